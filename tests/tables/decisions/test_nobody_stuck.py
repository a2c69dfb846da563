"""Lost devices, absent players, timers and abandoned games."""

import pytest

from resistance.tables.decisions.situation import Pace
from resistance.tables.state import ABANDON_VOTE_SECONDS
from resistance.web.browser import TOKEN_COOKIE
from tests.support.api import Table, refusal
from tests.support.clock import HandClock
from tests.support.servers import eventually, server_thread
from tests.support.watching import watching

CLOCK, PACE = HandClock(), Pace()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Here a device stays connected for ten minutes after its last request."""
    database = f"sqlite:///{tmp_path_factory.mktemp('stuck') / 'tables.db'}"
    with server_thread(database, clock=CLOCK, rate_limits=False) as running:
        yield running


def leave_only(table, *seats):
    """The devices of all the other seats go away."""
    room = table.server.site.hall._rooms[table.code]
    CLOCK.advance(400)
    for seat in seats:
        table.seats[seat].view()
    CLOCK.advance(200)
    eventually(lambda: room.presence.online == {room.key(table.seats[s].token) for s in seats})


def cookie(token):
    return {"Cookie": f"{TOKEN_COOKIE}={token}"}


def claim(table, seat):
    asker = table.enter("/claims", {"player": table.seats[seat].id})
    return asker, asker.view()["claims"][0]["id"]


def notices(table):
    return [line["text"] for line in table.onlooker.view()["chat"] if line["kind"] == "notice"]


def test_a_player_moves_their_own_seat_once(server):
    table = Table(server).start()
    old, before = table.seats[2], table.seats[2].view()["you"]
    move_code = old.post("/offers").json()["move_code"]
    wrong = table.onlooker.post("/offers/accept", {"move_code": "BBBBBBBB"})
    assert refusal(wrong) == (404, "unknown_move_code")
    assert move_code not in table.onlooker.get().text
    new = table.enter("/offers/accept", {"move_code": f"{move_code[:4]}-{move_code[4:]}".lower()})
    assert new.view()["you"] == before
    assert refusal(old.get()) == (401, "unknown_token")
    again = table.onlooker.post("/offers/accept", {"move_code": move_code})
    assert refusal(again) == (404, "unknown_move_code")
    assert notices(table) == ["Cyril moves to another device."]


def test_a_move_code_expires(server):
    table = Table(server, 1)
    offer = table.host.post("/offers").json()
    CLOCK.advance(PACE.offer_expiry)
    assert refusal(table.onlooker.post("/offers/accept", offer)) == (404, "unknown_move_code")


def test_a_lost_seat_comes_back_after_the_wait_when_most_other_devices_agree(server):
    table = Table(server).start()
    secrets = table.seats[2].view()["you"]
    asker, request = claim(table, 2)
    assert table.onlooker.view()["claims"][0]["name"] == "Cyril"
    assert refusal(asker.attempt("answer_claim", claim=request, agree=True))[0] == 401
    for seat in (0, 1, 3):
        assert asker.view()["you"] is None
        table.seats[seat].send("answer_claim", claim=request, agree=True)
    CLOCK.advance(PACE.claim_wait - 1)
    assert asker.view()["you"] is None
    CLOCK.advance(1)
    assert eventually(lambda: asker.view()["you"]) == secrets
    assert refusal(table.seats[2].get()) == (401, "unknown_token")
    table.seats[2] = asker
    marks = [each["reclaimed"] for each in table.play_until("over", approve=False)["players"]]
    assert marks == [False, False, True, False, False]
    assert not table.host.send("rematch")["players"][2]["reclaimed"]


def test_the_host_and_half_of_the_others_are_not_enough(server):
    table = Table(server).start()
    asker, request = claim(table, 2)
    for seat in (0, 1):
        table.seats[seat].send("answer_claim", claim=request, agree=True)
    twice = table.host.attempt("answer_claim", claim=request, agree=True)
    assert refusal(twice) == (409, "already_answered")
    rival = table.onlooker.post("/claims", {"player": table.seats[2].id})
    assert refusal(rival) == (409, "already_claimed")
    CLOCK.advance(PACE.claim_wait)
    assert asker.view()["you"] is None
    for seat in (3, 4):
        table.seats[seat].send("answer_claim", claim=request, agree=False)
    eventually(lambda: asker.get().status_code == 401)
    assert table.seats[2].view()["you"]["seat"] == 2


def test_the_seats_own_device_can_veto_whatever_the_others_say(server):
    table = Table(server).start()
    asker, request = claim(table, 2)
    for seat in (0, 1, 3, 4):
        table.seats[seat].send("answer_claim", claim=request, agree=True)
    assert table.seats[2].send("answer_claim", claim=request, agree=False)["claims"] == []
    assert refusal(asker.get()) == (401, "unknown_token")


def test_a_request_that_nobody_answers_expires(server):
    table = Table(server).start()
    claim(table, 0)
    CLOCK.advance(PACE.claim_expiry)
    eventually(lambda: len(notices(table)) == 2)
    assert notices(table)[1] == "The table has not agreed to hand over this seat: Ada"


def test_a_request_can_be_taken_back_by_whoever_made_it(server):
    table = Table(server).start()
    asker, _ = claim(table, 2)
    assert len(table.host.post("/claims/cancel").json()["claims"]) == 1
    assert asker.post("/claims/cancel").json()["claims"] == []
    assert notices(table)[-1] == "The request for this seat is taken back: Cyril"


def test_a_device_that_has_gone_blocks_no_request(server):
    table = Table(server, 3, bots=2).start()
    lost = table.seats[2].id
    table.seats[1].send("hand_to_bot", player=table.seats[1].id)
    leave_only(table, 0)
    asker = table.enter("/claims", {"player": lost})
    (request,) = asker.view()["claims"]
    assert (request["needed"], request["awaited"]) == (1, ["Ada"])
    table.host.send("answer_claim", claim=request["id"], agree=True)
    CLOCK.advance(PACE.claim_wait)
    assert eventually(lambda: asker.view()["you"])["seat"] == 2


def test_those_awaited_follow_who_goes_and_comes_while_a_request_is_open(server):
    table = Table(server).start()
    lost = table.seats[2].id
    CLOCK.advance(590)
    asker = table.enter("/claims", {"player": lost})

    def awaited():
        (request,) = table.host.view()["claims"]
        return request["needed"], request["awaited"]

    assert awaited() == (3, ["Ada", "Bořek", "Dana", "Eliška"])
    CLOCK.advance(10)
    eventually(lambda: awaited() == (1, ["Ada"]))
    table.seats[3].view()
    eventually(lambda: awaited() == (2, ["Ada", "Dana"]))
    assert asker.view()["you"] is None


def test_with_every_other_device_gone_a_request_is_granted_only_at_its_end(server):
    table = Table(server).start()
    lost = table.host.id
    leave_only(table)
    asker = table.enter("/claims", {"player": lost})
    assert asker.view()["claims"][0]["wait_ends"] == CLOCK.now() + PACE.claim_expiry
    CLOCK.advance(PACE.claim_expiry)
    assert eventually(lambda: asker.view()["you"])["seat"] == 0


def test_answers_go_with_a_player_to_another_device(server):
    table = Table(server).start()
    _, request = claim(table, 2)
    table.host.send("answer_claim", claim=request, agree=True)
    table.host.send("abandon")
    view = table.enter("/offers/accept", table.host.post("/offers").json()).view()
    assert (view["claims"][0]["agreed"], view["claims"][0]["part"]) == (1, None)
    assert view["abandon_vote"]["agreed"] == 1


def test_an_onlooker_who_lends_their_phone_keeps_their_place(server):
    table = Table(server).start()
    karel, offer = table.join("Karel", "/onlookers"), table.host.post("/offers").json()
    server.http.post(f"/t/{table.code}/offers/accept", json=offer, headers=cookie(karel.token))
    view = karel.view()
    assert (view["you"]["seat"], [each["name"] for each in view["onlookers"]]) == (0, ["Karel"])


def test_an_onlooker_on_a_players_phone_sees_their_own_lines_and_no_other_onlookers(server):
    table = Table(server).start()
    karel, lida = (table.join(name, "/onlookers") for name in ("Karel", "Lída"))
    karel.send("say", text="Hello")
    lida.send("say", text="Cyril is a spy")
    offer = table.host.post("/offers").json()
    server.http.post(f"/t/{table.code}/offers/accept", json=offer, headers=cookie(karel.token))
    for seat, expected in ((karel, ["Hello"]), (table.seats[1], [])):
        assert [line["text"] for line in seat.view()["chat"] if line["name"] != "Ada"] == expected


def test_an_onlooker_whose_device_has_gone_gets_their_place_back_at_once(server):
    table = Table(server).start()
    asked = {"player": table.join("Karel", "/onlookers").view()["onlookers"][0]["id"]}
    assert refusal(table.onlooker.post("/claims", asked)) == (409, "no_such_player")
    leave_only(table)
    assert table.enter("/claims", asked).send("say", text="Back")["chat"][-1]["name"] == "Karel"


def test_a_bots_seat_cannot_be_asked_for(server):
    table = Table(server, 1, bots=4).start()
    assert refusal(table.onlooker.post("/claims", {"player": 2})) == (409, "is_a_bot")


def test_a_bot_finishes_for_a_player_who_vanished_on_a_mission_even_with_no_host(server):
    table = Table(server).start()
    host, friend, friend_id = table.host.id, table.seats[1], table.seats[1].id
    table.play_until("mission")
    friend.move("play", sabotage=False)
    with watching(friend):
        leave_only(table, 1, 2)
        present = table.seats[2].attempt("hand_to_bot", player=friend_id)
        assert refusal(present) == (409, "player_present")
        table.seats[2].send("hand_to_bot", player=host)
    eventually(lambda: table.onlooker.view()["phase"] == "proposal")
    assert friend.send("make_host", player=friend_id)["host"] == 1
    assert table.host.view()["players"][0]["stand_in"]
    assert not table.host.send("take_back")["players"][0]["stand_in"]
    assert table.play_until("over")["winner"]


def test_a_connected_player_who_keeps_the_table_waiting_counts_as_away(server):
    table = Table(server).start()
    table.play_until("proposal")
    CLOCK.advance(PACE.idle_after)
    not_awaited = table.host.attempt("hand_to_bot", player=table.seats[1].id)
    assert refusal(not_awaited) == (409, "player_present")
    table.host.send("pause")
    paused = table.seats[1].attempt("hand_to_bot", player=table.host.id)
    assert refusal(paused) == (409, "player_present")
    table.host.send("pause", paused=False)
    table.seats[1].send("hand_to_bot", player=table.host.id)
    CLOCK.advance(PACE.claim_wait - 1)
    eventually(lambda: CLOCK.now() + 1 in CLOCK.alarms)
    assert table.onlooker.view()["phase"] == "proposal"
    CLOCK.advance(1)
    eventually(lambda: table.onlooker.view()["phase"] == "vote")


def test_a_connected_host_who_does_nothing_can_be_replaced_in_the_lobby(server):
    friend = Table(server).seats[2]
    assert refusal(friend.attempt("make_host", player=friend.id)) == (403, "host_present")
    CLOCK.advance(PACE.idle_after)
    assert friend.send("make_host", player=friend.id)["host"] == 2


def test_handing_everyone_to_bots_does_not_take_away_their_say(database):
    with server_thread(database, clock=CLOCK, idle_after=0) as server:
        table = Table(server).start()
        for seat in table.seats[1:]:
            table.host.send("hand_to_bot", player=seat.id)
        assert table.host.send("abandon")["phase"] == "briefing"
        asker, request = claim(table, 1)
        assert (
            table.host.send("answer_claim", claim=request, agree=True)["claims"][0]["needed"] == 3
        )
        for seat in (2, 3):
            table.seats[seat].send("answer_claim", claim=request, agree=False)
        eventually(lambda: asker.get().status_code == 401)


def test_a_request_from_a_seated_device_names_who_asks(server):
    table = Table(server).start()
    dana = cookie(table.seats[3].token)
    server.http.post(f"/t/{table.code}/claims", json={"player": table.host.id}, headers=dana)
    assert table.onlooker.view()["claims"][0]["asker"] == "Dana"
    assert notices(table) == ["Dana already has a seat, and asks to hold this one too: Ada"]


def test_a_locked_table_takes_no_request_for_a_seat_that_is_connected(server):
    table = Table(server, locked=True)
    asked = table.onlooker.post("/claims", {"player": table.host.id})
    assert refusal(asked) == (409, "table_locked")


def test_players_can_leave_after_a_game_and_the_last_one_opens_the_lobby(server):
    table = Table(server, 3, bots=2).start()
    over = table.play_until("over", approve=False)
    view = table.host.send("leave")
    assert (view["record"], view["host"], len(view["players"])) == (over["record"], 1, 5)
    assert refusal(table.host.get()) == (401, "unknown_token")
    view = table.seats[1].send("rematch")
    assert [each["name"] for each in view["players"]] == ["Bořek", "Cyril", "Atlas", "Echo"]

    alone = Table(server, 1, bots=4).start()
    alone.play_until("over", approve=False)
    assert alone.host.send("leave")["phase"] == "lobby"


def test_a_new_game_starts_with_connected_players_in_their_own_seats(database):
    with server_thread(database, clock=CLOCK, bot_delay=1) as server:
        table = Table(server, 1, bots=4).start()
        table.host.send("hand_to_bot", player=table.host.id)
        table.host.send("abandon")
        assert not table.host.send("start")["players"][0]["stand_in"]


def test_a_vote_to_abandon_lapses_once_half_want_to_play_on(server):
    table = Table(server).start()
    for seat, agree in ((0, True), (1, True), (2, False), (3, False), (4, False), (2, True)):
        assert table.seats[seat].send("abandon", agree=agree)["phase"] == "briefing"


def test_a_vote_to_abandon_is_a_count_and_names_nobody(server):
    table = Table(server).start()
    assert table.host.view()["abandon_vote"] is None
    table.seats[1].send("abandon")
    vote = {"agreed": 1, "needed": 3, "ends": CLOCK.now() + ABANDON_VOTE_SECONDS}
    assert table.onlooker.view()["abandon_vote"] == vote
    assert table.seats[1].view() | {"you": None} == table.onlooker.view()
    table.seats[2].send("abandon")
    assert [line["name"] for line in table.seats[3].send("abandon")["chat"]] == [""]


@pytest.mark.parametrize("ending", ["a minute", "a mission"])
def test_a_vote_to_abandon_lapses_after(server, ending):
    table = Table(server).start()
    for seat in (0, 1):
        table.seats[seat].send("abandon")
    table.play_until("mission")
    assert table.host.view()["abandon_vote"]["agreed"] == 2
    if ending == "a minute":
        CLOCK.advance(ABANDON_VOTE_SECONDS)
    else:
        table.answer()
    eventually(lambda: notices(table) == ["The vote to abandon is over, and the game goes on."])
    assert table.seats[2].send("abandon")["abandon_vote"]["agreed"] == 1


def test_the_votes_of_those_who_have_left_do_not_count(server):
    table = Table(server).start()
    CLOCK.advance(590)
    table.seats[2].view()
    room = server.site.hall._rooms[table.code]
    for seat in (0, 1):
        table.seats[seat].send("abandon")
        room.presence._leases[room.key(table.seats[seat].token)] = CLOCK.now()
    CLOCK.advance(10)
    eventually(lambda: table.onlooker.view()["abandon_vote"]["agreed"] == 0)
    assert table.seats[2].send("abandon")["phase"] == "briefing"


def test_devices_that_have_gone_hold_up_abandoning_only_until_the_vote_ends(server):
    table = Table(server).start()
    leave_only(table, 0)
    assert table.host.send("abandon")["phase"] == "briefing"
    CLOCK.advance(ABANDON_VOTE_SECONDS)
    eventually(lambda: table.onlooker.view()["phase"] == "lobby")


def test_abandoning_keeps_the_link_to_the_game_before(server):
    table = Table(server).start()
    game_id = table.play_until("over", approve=False)["game_id"]
    table.host.send("rematch", deal=True)
    for seat in table.seats[:3]:
        view = seat.send("abandon")
    assert (view["phase"], view["game_id"]) == ("lobby", game_id)


def test_a_move_takes_the_seat_back_from_its_bot(database):
    with server_thread(database, clock=CLOCK, bot_delay=1) as server:
        table = Table(server).start()
        assert table.host.send("hand_to_bot", player=table.host.id)["players"][0]["stand_in"]
        assert not table.host.move("ready")["players"][0]["stand_in"]


def test_most_of_the_table_can_abandon_a_game_and_roles_stay_secret(server):
    table = Table(server).start()
    for seat, agree in ((0, True), (0, True), (1, True), (1, False), (2, True)):
        assert table.seats[seat].send("abandon", agree=agree)["phase"] == "briefing"
    view = table.seats[3].send("abandon")
    assert (view["phase"], view["game_id"], view["players"][0]["games"]) == ("lobby", None, 0)
    assert not {"roles", "winner"} & view["record"].keys()
    assert table.host.send("start")["phase"] == "briefing"


def test_when_time_is_up_a_bot_decides_for_those_who_are_late(server):
    table = Table(server, timers={"vote": 2}).start()
    assert table.play_until("proposal")["deadline"] is None
    view = table.host.move("propose", team=[0, 1])
    for seat in table.seats[:4]:
        seat.send("vote", turn=view["turn"], approve=True)
    assert view["deadline"] == CLOCK.now() + 2
    CLOCK.advance(2)
    eventually(lambda: table.onlooker.view()["phase"] == "mission")
    assert notices(table) == ["Time is up, so a bot decides for: Eliška"]
    assert not table.onlooker.view()["players"][4]["stand_in"]
    assert "A bot voted" not in server.http.get(f"/t/{table.code}").text
    marked = table.play_until("over")["record"]["stand_in_moves"]
    assert marked == [{"proposal": 1, "phase": "vote", "seat": 4}]
    assert server.http.get(f"/t/{table.code}").text.count("A bot voted") == 1


@pytest.mark.parametrize(
    ("rules", "draft", "mission", "size"),
    [
        ({}, {"team": [3, 4]}, 1, 2),
        ({}, {"team": [4]}, 1, 2),
        ({"targeting": True}, {"team": [2, 3, 4], "mission": 4}, 4, 3),
        ({"targeting": True}, {"team": [], "mission": 2}, 2, 3),
    ],
)
def test_when_time_is_up_the_leaders_draft_is_sent(server, rules, draft, mission, size):
    table = Table(server, rules=rules, timers={"proposal": 30}).start()
    table.play_until("proposal")
    table.host.move("draft", **draft)
    CLOCK.advance(30)
    view = eventually(lambda: (view := table.onlooker.view())["phase"] == "vote" and view)
    assert (view["mission"], len(view["team"])) == (mission, size)
    assert set(draft["team"]) <= set(view["team"])
    assert ("bot" in notices(table)[0]) == (len(draft["team"]) < size)


def test_a_paused_clock_shows_the_second_that_was_running(server):
    table = Table(server, timers={"briefing": 30}).start()
    CLOCK.advance(0.5)
    table.host.send("pause")
    CLOCK.advance(0.5)
    assert ">0:30<" in server.http.get(f"/t/{table.code}").text


def test_a_paused_timer_waits_and_then_goes_on(server):
    table = Table(server, timers={"briefing": 1}).start()
    view = table.seats[3].send("pause")
    assert (view["paused"], view["deadline"]) == (True, None)
    CLOCK.advance(5)
    assert table.onlooker.view()["phase"] == "briefing"
    assert table.seats[1].send("pause", paused=False)["deadline"] == CLOCK.now() + 1
    CLOCK.advance(1)
    eventually(lambda: table.onlooker.view()["phase"] == "proposal")
