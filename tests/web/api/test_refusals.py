"""Bad input gets an error in the contract's form, and changes nothing."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Seat, Table, refusal


@pytest.fixture(scope="module")
def proposing(server):
    table = Table(server).start()
    table.play_until("proposal")
    return table


@pytest.fixture(scope="module")
def lobby(server):
    table = Table(server, 4)
    table.join("Jana")
    return table


@pytest.mark.parametrize(
    ("seat", "command", "expected"),
    [
        (1, {"type": "propose", "team": [0, 1]}, (403, "not_leader")),
        (0, {"type": "propose", "team": [0]}, (409, "wrong_team_size")),
        (0, {"type": "propose", "team": [0, 0]}, (409, "repeated_seat")),
        (0, {"type": "propose", "team": [0, 5]}, (409, "no_such_seat")),
        (0, {"type": "propose", "team": [-1, 10**30]}, (409, "no_such_seat")),
        (0, {"type": "propose", "team": [0, 1], "mission": 3}, (409, "mission_not_due")),
        (0, {"type": "propose", "team": [0, 1], "turn": 0}, (409, "stale_turn")),
        (0, {"type": "propose", "team": [0, 1], "turn": 99}, (409, "stale_turn")),
        (0, {"type": "propose", "team": [0, 1], "turn": None}, (422, "malformed")),
        (0, {"type": "propose", "team": [0, True]}, (422, "malformed")),
        (0, {"type": "propose", "team": "01"}, (422, "malformed")),
        (0, {"type": "propose"}, (422, "malformed")),
        (0, {"type": "vote", "approve": True}, (409, "wrong_phase")),
        (0, {"type": "vote", "approve": "no"}, (422, "malformed")),
        (0, {"type": "shoot", "target": 1}, (409, "wrong_phase")),
        (1, {"type": "draft", "team": [1]}, (403, "not_leader")),
        (0, {"type": "draft", "team": [7]}, (409, "no_such_seat")),
        (0, {"type": "draft", "team": [], "mission": 9}, (409, "no_such_mission")),
        (0, {"type": "dance"}, (422, "malformed")),
        (0, {"type": "start"}, (409, "already_started")),
        (0, {"type": "add_bot"}, (409, "already_started")),
        (1, {"type": "leave"}, (409, "already_started")),
        (0, {"type": "remove", "player": 2}, (409, "already_started")),
        (0, {"type": "configure", "hints": True}, (409, "already_started")),
        (0, {"type": "say", "text": " "}, (422, "empty_line")),
        (0, {"type": "say", "text": "x" * 301}, (422, "line_too_long")),
        (0, {"type": "say", "text": "\x1b[2J"}, (422, "hidden_character")),
        (0, {"type": "answer_claim", "claim": 1, "agree": True}, (409, "claim_closed")),
        (None, {"type": "propose", "team": [0, 1]}, (403, "not_a_player")),
    ],
)
def test_in_a_game(proposing, seat, command, expected):
    before = proposing.host.view()
    turn = {} if command["type"] == "configure" else {"turn": before["turn"]}
    sender = proposing.onlooker if seat is None else proposing.seats[seat]
    assert refusal(sender.post("/commands", turn | command)) == expected
    assert proposing.host.view() == before


@pytest.mark.parametrize(
    ("seat", "command", "expected"),
    [
        (1, {"type": "start"}, (403, "not_host")),
        (1, {"type": "add_bot"}, (403, "not_host")),
        (1, {"type": "remove", "player": 1}, (403, "not_host")),
        (1, {"type": "configure", "locked": True}, (403, "not_host")),
        (1, {"type": "make_host", "player": 2}, (403, "host_present")),
        (0, {"type": "configure", "timer": {"vote": 5}}, (422, "malformed")),
        (0, {"type": "ready", "turn": 0}, (409, "not_started")),
        (0, {"type": "rematch"}, (409, "not_started")),
        (0, {"type": "add_bot", "bot": "genius"}, (422, "unknown_bot_level")),
        (0, {"type": "remove", "player": 77}, (409, "no_such_player")),
        (0, {"type": "arrange", "order": [1, 1, 2, 3, 4]}, (409, "order_mismatch")),
        (0, {"type": "configure", "first_leader": 77}, (409, "no_such_player")),
        (0, {"type": "configure", "rules": {"targetting": True}}, (422, "unknown_option")),
        (0, {"type": "configure", "rules": {"targeting": 1}}, (422, "option_not_boolean")),
        (0, {"type": "configure", "timers": {"vote": 0}}, (422, "malformed")),
        (0, {"type": "configure", "timers": {"votes": 30}}, (422, "malformed")),
        (
            0,
            {"type": "configure", "rules": {"special_roles": ["deep_cover"] * 5}},
            (409, "too_many_spy_roles"),
        ),
    ],
)
def test_in_the_lobby(lobby, seat, command, expected):
    before = lobby.host.view()
    assert refusal(lobby.seats[seat].post("/commands", command)) == expected
    assert lobby.host.view() == before


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("", (422, "empty_name")),
        (" \t\n", (422, "empty_name")),
        ("\u3164\u2800\u200d", (422, "empty_name")),
        ("x" * 21, (422, "name_too_long")),
        ("Jo\u202eab", (422, "hidden_character")),
        ("Jo\x00", (422, "hidden_character")),
        ("Ja\u200bna", (409, "name_taken")),
        ("Z" + "\u0336" * 9, (422, "stacked_accents")),
        (None, (422, "malformed")),
        ("Jana", (409, "name_taken")),
        ("  JANA ", (409, "name_taken")),
        ("J\u0430n\u0430", (409, "name_taken")),
        ("\u0408ana", (409, "name_taken")),
        ("Ｊａｎａ", (409, "name_taken")),
        ("Ja\u200dna", (409, "name_taken")),
        ("Bor\u030cek", (409, "name_taken")),
        ("CyriI", (409, "name_taken")),
        ("Cyri1", (409, "name_taken")),
    ],
)
def test_names(lobby, name, expected):
    before = lobby.host.view()
    assert refusal(lobby.onlooker.post("/players", {"name": name})) == expected
    assert lobby.host.view() == before


def test_unusual_names_stay_intact(server):
    names = ["Přemysl Žluťoučký", "<b>Jo</b>", "李雷", "👩‍🚀", "O'Neil; --", "{name} %s", "Αθηνά"]
    table = Table(server, 1)
    for name in names:
        table.join(name)
    assert [each["name"] for each in table.host.view()["players"]] == ["Ada", *names]


@pytest.mark.parametrize("route", ["/commands", "/players", "/claims", "/offers/accept", None])
@pytest.mark.parametrize(
    ("body", "statuses"),
    [
        (b"", {400}),
        (b'{"name": ', {400}),
        (b"\xff\xfe\x00", {400}),
        (b'{"name": "\\ud800"}', {400, 422}),
        (b"[" * 8000, {400}),
        (b"[]", {422}),
        (b"null", {422}),
        (b'{"name": "' + b"x" * 100_000 + b'"}', {413}),
    ],
    ids=range(8),
)
def test_malformed_and_oversized_bodies(lobby, route, body, statuses):
    path = lobby.host.path + route if route else "/api/tables"
    response = lobby.server.http.post(path, content=body, headers=lobby.host.headers)
    assert refusal(response)[0] in statuses


def test_an_oversized_body_of_unstated_length(server):
    chunks = iter([b" " * 10_000] * 3)
    assert refusal(server.http.post("/api/tables", content=chunks)) == (413, "body_too_large")


def test_unknown_things(server, lobby):
    assert refusal(Seat(server, "BBBBB").get()) == (404, "no_such_table")
    assert refusal(Seat(server, "%00%20'").get()) == (404, "no_such_table")
    assert refusal(server.http.get("/api/nothing")) == (404, "no_such_route")
    assert refusal(server.http.delete(lobby.host.path)) == (405, "method_not_allowed")
    assert refusal(lobby.host.get("/record")) == (404, "no_game_yet")
    stranger = Seat(server, lobby.code, Table(server, 1).host.token)
    for response in (stranger.get(), stranger.get("/record"), stranger.attempt("leave")):
        assert refusal(response) == (401, "unknown_token")


def test_errors_follow_the_language_asked_for(server):
    headers = {"Accept-Language": "zu, en;q=0.5, cs-CZ;q=0.8"}
    response = server.http.post("/api/tables", json={"name": ""}, headers=headers)
    assert response.json()["error"]["message"] == "Nejdřív napiš jméno."


def test_a_table_that_is_short_full_started_or_does_not_fit_its_roles(server, proposing):
    assert refusal(Table(server, 4).host.attempt("start")) == (409, "wrong_player_count")
    full = Table(server, 1, bots=9)
    assert refusal(full.onlooker.post("/players", {"name": "Jo"})) == (409, "table_full")
    assert refusal(full.host.attempt("add_bot")) == (409, "table_full")
    assert refusal(proposing.onlooker.post("/players", {"name": "Jo"})) == (409, "already_started")
    crowded = Table(server, rules={"special_roles": ["false_commander", "deep_cover", "blind_spy"]})
    assert refusal(crowded.host.attempt("start")) == (409, "too_many_spy_roles")


def test_of_proposals_sent_at_once_exactly_one_stands(server):
    table = Table(server).start()
    turn = table.play_until("proposal")["turn"]
    with ThreadPoolExecutor() as pool:
        teams = [[0, other] for other in range(1, 5)]
        answers = list(pool.map(lambda t: table.host.attempt("propose", turn=turn, team=t), teams))
    (winner,) = [team for team, answer in zip(teams, answers, strict=True) if answer.is_success]
    assert {refusal(each) for each in answers if each.is_error} == {(409, "stale_turn")}
    view = table.host.view()
    assert (view["turn"], view["team"]) == (turn + 1, winner)


def test_a_second_answer_is_refused_and_the_first_stands(server):
    table = Table(server).start()
    turn = table.play_until("vote")["turn"]
    table.host.send("vote", turn=turn, approve=False)
    assert refusal(table.host.attempt("vote", turn=turn, approve=True)) == (409, "already_answered")
    table.answer()
    view = table.host.view()
    assert view["record"]["proposals"][0]["approve"] == [1, 2, 3, 4]
    outsider = table.seats[4].attempt("play", turn=view["turn"], sabotage=True)
    assert refusal(outsider) == (403, "not_on_team")


def test_a_command_whose_id_was_accepted_does_nothing_again(server):
    table = Table(server, 3)
    first = table.host.send("add_bot", id="a")
    assert table.host.send("add_bot", id="a") == first
    # Each sender has ids of its own, and a refused command does not use one up.
    assert refusal(table.seats[1].attempt("start", id="a")) == (403, "not_host")
    assert len(table.seats[1].send("leave", id="a")["players"]) == 3
    assert len(table.seats[1].send("leave", id="a")["players"]) == 3
    turn = table.host.send("start", fill=True)["turn"]
    for _ in range(2):
        assert 0 not in table.host.send("ready", turn=turn, id=7)["waiting_for"]
    assert table.host.send("add_bot", id="a")["phase"] == "briefing"


@pytest.mark.parametrize("chosen", [0, "", 1798172400.25, 2**100])
def test_an_id_is_any_text_or_number(server, chosen):
    host = Table(server, 1).host
    assert host.send("add_bot", id=chosen) == host.send("add_bot", id=chosen)
