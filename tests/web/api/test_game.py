"""Whole games through the public API, held to the contract."""

import json

import pytest

from resistance import Record, replay
from tests.support.api import NAMES, Table, refusal
from tests.support.servers import eventually

AVALON = {"preset": "published", "special_roles": ["commander", "bodyguard", "false_commander"]}


def part(view, *fields):
    return tuple(view[field] for field in fields)


def roles(table):
    return [seat.view()["you"]["role"] for seat in table.seats]


def test_the_lobby_view_has_null_for_what_does_not_apply_yet(server):
    view = (
        Table(server, 2, bots=1, rules={"preset": "published", "targeting": True}).seats[1].view()
    )
    assert part(view, "phase", "host", "waiting_for") == ("lobby", 0, [])
    assert [(each["name"], each["bot"]) for each in view["players"]] == [
        ("Ada", False),
        ("Bořek", False),
        ("Atlas", True),
    ]
    assert part(view["you"], "seat", "role", "known_spies") == (1, None, None)
    for field in ("leader", "mission", "size", "team", "choices", "winner", "record"):
        assert view[field] is None, field
    assert view["rules"] == {
        "preset": "published",
        "tie_approves": False,
        "anyone_may_sabotage": False,
        "two_fails_on_mission_four": True,
        "leader_keeps_role": False,
        "targeting": True,
        "isolated_spies": False,
        "inquisitor": False,
        "special_roles": [],
        "assassin_role": None,
        "plot_cards": False,
        "trapper": False,
        "sergeant": False,
    }


def test_a_round_step_by_step(server):
    table = Table(server).start()
    spies = [seat for seat, role in enumerate(roles(table)) if role == "spy"]
    assert len(spies) == 2
    for seat, player in enumerate(table.seats):
        assert player.view()["you"]["known_spies"] == (spies if seat in spies else [])
    assert part(table.onlooker.view(), "phase", "you") == ("briefing", None)

    view = table.play_until("proposal")
    assert part(view, "leader", "mission", "size", "team", "waiting_for") == (0, 1, 2, None, [0])
    assert view["choices"] == [{"mission": 1, "size": 2}]

    view = table.host.move("propose", team=[3, 0])
    assert part(view, "phase", "team", "choices") == ("vote", [0, 3], None)
    for seat in (0, 2, 3):
        view = table.seats[seat].move("vote", approve=True)
    assert (view["waiting_for"], view["record"]["proposals"]) == ([1, 4], [])
    table.answer(approve=False)

    table.seats[3].move("play", sabotage=True)
    view = table.host.move("play", sabotage=False)
    assert part(view, "phase", "leader", "mission", "size") == ("proposal", 1, 2, 3)
    assert view["record"] == table.onlooker.get("/record").json()
    assert view["record"] == {
        "format": "resistance/1",
        "rules": {"preset": "basic"},
        "players": NAMES[:5],
        "first_leader": 0,
        "proposals": [
            {"leader": 0, "mission": 1, "team": [0, 3], "approve": [0, 2, 3], "fails": 1}
        ],
    }


def test_five_rejections_end_the_game_and_unmask_everyone(server):
    table = Table(server).start()
    dealt = roles(table)
    view = table.play_until("over", approve=False)
    assert part(view, "winner", "reason", "rejections") == ("spies", "five_rejections", 5)
    assert view["record"]["roles"] == dealt
    assert replay(Record.from_dict(view["record"])).outcome.winner == "spies"
    assert refusal(table.host.attempt("vote", turn=view["turn"], approve=True)) == (
        409,
        "game_over",
    )


def test_under_targeting_the_leader_names_the_mission(server):
    table = Table(server, rules={"targeting": True}).start()
    view = table.play_until("proposal")
    assert part(view, "mission", "size") == (None, None)
    assert [each["mission"] for each in view["choices"]] == [1, 2, 3, 4]
    for mission, code in ((None, "mission_required"), (5, "mission_locked")):
        attempt = table.host.attempt("propose", turn=view["turn"], team=[0, 1, 2], mission=mission)
        assert refusal(attempt) == (409, code)
    assert part(table.host.move("propose", team=[0, 1, 2], mission=4), "mission", "size") == (4, 3)


def test_a_fail_from_the_resistance_is_stored_as_success_under_the_boxed_rules(server):
    table = Table(server, rules={"preset": "published"}).start()
    loyal = [seat for seat, role in enumerate(roles(table)) if role == "resistance"][:2]
    table.play_until("proposal")
    table.host.move("propose", team=loyal)
    table.answer()
    table.answer(sabotage=True)
    assert table.seats[loyal[0]].view()["you"]["sabotaged"] == []
    first = table.play_until("over")["record"]["proposals"][0]
    assert (first["fails"], first["saboteurs"]) == (0, [])


def test_the_check_and_the_shot(server):
    table = Table(server, rules=AVALON | {"inquisitor": True}).start()
    dealt = roles(table)
    view = table.play_until("check")
    assert part(view, "waiting_for", "inquisitor", "candidates") == ([4], 4, [0, 1, 2, 3])
    assert refusal(table.host.attempt("check", turn=view["turn"], target=1)) == (
        403,
        "not_your_choice",
    )
    view = table.seats[4].move("check", target=2)
    side = "spies" if dealt[2] in ("spy", "false_commander") else "resistance"
    assert [(each["seat"], each["side"]) for each in view["you"]["findings"]] == [(2, side)]
    assert table.seats[2].view()["you"]["findings"] == []
    assert "assassin" not in view["record"]

    view = table.play_until("shot")
    assassin = dealt.index("spy")
    assert (view["waiting_for"], view["record"]["assassin"]) == ([assassin], assassin)
    assert "roles" not in view["record"]
    view = table.seats[assassin].move("shoot", target=dealt.index("commander"))
    assert part(view, "winner", "reason") == ("spies", "shot_hit")


@pytest.mark.parametrize("players", [5, 10])
@pytest.mark.parametrize(
    "rules", [{}, AVALON | {"targeting": True, "isolated_spies": True, "inquisitor": True}]
)
def test_one_person_and_bots_finish_a_game(server, players, rules):
    table = Table(server, 1, rules=rules)
    for level in (["random", "simple", "medium", "expert"] * 3)[: players - 1]:
        table.host.send("add_bot", bot=level)
    view = table.start().play_until("over")
    assert replay(Record.from_dict(view["record"])).outcome.winner == view["winner"]


def test_a_rematch_keeps_the_table_and_the_score_and_never_repeats_a_turn(server):
    table = Table(server, rules={"leader_keeps_role": True}).start()
    assert refusal(table.host.attempt("rematch")) == (409, "not_over")
    over = table.play_until("over", approve=False)
    assert refusal(table.seats[1].attempt("rematch")) == (403, "not_host")
    lobby = table.host.send("rematch")
    assert (lobby["phase"], lobby["rules"]["leader_keeps_role"]) == ("lobby", True)
    assert [(each["wins"], each["games"]) for each in lobby["players"]] == [
        (int(role == "spy"), 1) for role in over["record"]["roles"]
    ]
    assert table.onlooker.get("/record").json() == over["record"]
    table.host.send("configure", rules={"preset": "published"})
    again = table.host.send("start")
    assert over["turn"] < lobby["turn"] < again["turn"]
    assert (again["record"]["proposals"], again["game_id"]) == ([], None)
    assert "roles" not in again["record"]


def test_the_socket_tells_the_view_at_once_and_after_changes(server):
    table = Table(server)
    with table.seats[1].socket() as player, table.onlooker.socket() as onlooker:
        player.send(json.dumps({"token": table.seats[1].token}))
        onlooker.send(json.dumps({"token": None}))
        assert json.loads(player.recv(10)) == table.seats[1].view()
        assert json.loads(onlooker.recv(10)) == table.onlooker.view()
        table.start().play_until("vote")
        for socket, seat in ((player, table.seats[1]), (onlooker, table.onlooker)):
            latest, versions = seat.view(), [0]
            while versions[-1] < latest["version"]:
                view = json.loads(socket.recv(10))
                assert view["version"] > versions[-1]
                versions.append(view["version"])
            assert view == latest


@pytest.mark.parametrize(
    ("hello", "code"),
    [('{"token": "nobody"}', "unknown_token"), ("{", "hello_expected"), ("[]", "hello_expected")],
)
def test_the_socket_sends_an_error_before_it_closes(server, hello, code):
    with Table(server, 1).host.socket() as socket:
        socket.send(hello)
        assert [json.loads(message)["error"]["code"] for message in _until_closed(socket)] == [code]


def test_a_removed_player_loses_the_socket(server):
    table = Table(server, 2)
    with table.seats[1].socket() as socket:
        socket.send(json.dumps({"token": table.seats[1].token}))
        socket.recv(10)
        table.host.send("remove", player=table.seats[1].id)
        assert json.loads(_until_closed(socket)[-1])["error"]["code"] == "unknown_token"


def test_a_lone_player_may_choose_a_side(server):
    for side, role in [("spies", "spy"), ("resistance", "resistance")] * 4:
        view = Table(server, 1).host.send("start", fill=True, side=side)
        assert (len(view["players"]), view["you"]["role"]) == (5, role)
    assert refusal(Table(server).host.attempt("start", side="spies")) == (409, "side_needs_solo")


def test_bots_say_why_they_propose_and_answer_when_asked(server):
    table = Table(server, 1, bots=4)
    atlas = table.host.view()["players"][1]["id"]
    table.host.send("configure", first_leader=atlas)
    table.start().play_until("vote")

    def said():
        return [line["name"] for line in table.host.view()["chat"] if line["kind"] == "bot"]

    eventually(lambda: said() == ["Atlas"])
    table.host.send("ask", player=atlas + 1)
    eventually(lambda: said() == ["Atlas", "Echo"])
    assert refusal(table.host.attempt("ask", player=table.host.id)) == (409, "not_a_bot")


def _until_closed(socket):
    messages = []
    with pytest.raises(Exception, match="received 4"):
        while True:
            messages.append(socket.recv(10))
    return messages
