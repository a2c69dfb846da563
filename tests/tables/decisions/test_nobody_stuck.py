"""Lost devices, absent players, timers and abandoned games."""

import json
import time

import pytest

from resistance.web.browser import TOKEN_COOKIE
from tests.support.api import Table, refusal
from tests.support.servers import eventually, server_thread

WAIT = 1.0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('stuck') / 'tables.db'}"
    with server_thread(database, claim_wait=WAIT, claim_expiry=600) as running:
        yield running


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


def test_a_move_code_expires(database):
    with server_thread(database, offer_expiry=0) as server:
        table = Table(server, 1)
        late = table.onlooker.post("/offers/accept", table.host.post("/offers").json())
        assert refusal(late) == (404, "unknown_move_code")


def test_a_lost_seat_comes_back_after_the_wait_when_most_other_devices_agree(server):
    table = Table(server).start()
    secrets = table.seats[2].view()["you"]
    asked_at = time.time()
    asker, request = claim(table, 2)
    assert table.onlooker.view()["claims"][0]["name"] == "Cyril"
    assert refusal(asker.attempt("answer_claim", claim=request, agree=True))[0] == 401
    for seat in (0, 1, 3):
        assert asker.view()["you"] is None
        table.seats[seat].send("answer_claim", claim=request, agree=True)
    assert eventually(lambda: asker.view()["you"]) == secrets
    assert time.time() - asked_at >= WAIT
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
    time.sleep(WAIT + 0.2)
    assert asker.view()["you"] is None
    for seat in (3, 4):
        table.seats[seat].send("answer_claim", claim=request, agree=False)
    eventually(lambda: asker.get().status_code == 401)
    assert table.seats[2].view()["you"]["seat"] == 2


def test_the_seats_own_device_can_veto_whatever_the_others_say(database):
    with server_thread(database, claim_wait=600) as server:
        table = Table(server).start()
        asker, request = claim(table, 2)
        for seat in (0, 1, 3, 4):
            table.seats[seat].send("answer_claim", claim=request, agree=True)
        assert table.seats[2].send("answer_claim", claim=request, agree=False)["claims"] == []
        assert refusal(asker.get()) == (401, "unknown_token")


def test_a_request_that_nobody_answers_expires(database):
    with server_thread(database, claim_wait=0, claim_expiry=0.1) as server:
        table = Table(server).start()
        table.enter("/claims", {"player": table.host.id})
        eventually(lambda: len(notices(table)) == 2)
        assert notices(table)[1] == "The table has not agreed to hand over this seat: Ada"


def test_a_bots_seat_cannot_be_asked_for(server):
    table = Table(server, 1, bots=4).start()
    assert refusal(table.onlooker.post("/claims", {"player": 2})) == (409, "is_a_bot")


def test_a_bot_finishes_for_a_player_who_vanished_on_a_mission_even_with_no_host(database):
    with server_thread(database, away_after=0.3) as server:
        table = Table(server).start()
        host, friend, friend_id = table.host.id, table.seats[1], table.seats[1].id
        table.play_until("mission")
        with friend.socket() as socket:
            socket.send(json.dumps({"token": friend.token}))
            socket.recv(10)
            friend.move("play", sabotage=False)
            eventually(lambda: table.seats[2].attempt("hand_to_bot", player=host).is_success)
            present = table.seats[2].attempt("hand_to_bot", player=friend_id)
            assert refusal(present) == (409, "player_present")
        eventually(lambda: table.onlooker.view()["phase"] == "proposal")
        assert friend.send("make_host", player=friend_id)["host"] == 1
        assert table.host.view()["players"][0]["stand_in"]
        assert not table.host.send("take_back")["players"][0]["stand_in"]
        assert table.play_until("over")["winner"]


def test_a_connected_player_who_keeps_the_table_waiting_counts_as_away(database):
    with server_thread(database, idle_after=0, claim_wait=WAIT) as server:
        table = Table(server).start()
        table.play_until("proposal")
        not_awaited = table.host.attempt("hand_to_bot", player=table.seats[1].id)
        assert refusal(not_awaited) == (409, "player_present")
        table.host.send("pause")
        paused = table.seats[1].attempt("hand_to_bot", player=table.host.id)
        assert refusal(paused) == (409, "player_present")
        table.host.send("pause", paused=False)
        handed_at = time.time()
        table.seats[1].send("hand_to_bot", player=table.host.id)
        eventually(lambda: table.onlooker.view()["phase"] == "vote")
        assert time.time() - handed_at >= WAIT


def test_a_connected_host_who_does_nothing_can_be_replaced_in_the_lobby(database):
    with server_thread(database, idle_after=0) as server:
        friend = Table(server).seats[2]
        assert friend.send("make_host", player=friend.id)["host"] == 2


def test_handing_everyone_to_bots_does_not_take_away_their_say(database):
    with server_thread(database, idle_after=0, claim_wait=600) as server:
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
    cookie = {"Cookie": f"{TOKEN_COOKIE}={table.seats[3].token}"}
    server.http.post(f"/t/{table.code}/claims", json={"player": table.host.id}, headers=cookie)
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
    with server_thread(database, bot_delay=600) as server:
        table = Table(server, 1, bots=4).start()
        table.host.send("hand_to_bot", player=table.host.id)
        table.host.send("abandon")
        assert not table.host.send("start")["players"][0]["stand_in"]


def test_a_vote_to_abandon_lapses_once_half_want_to_play_on(server):
    table = Table(server).start()
    for seat, agree in ((0, True), (1, True), (2, False), (3, False), (4, False), (2, True)):
        assert table.seats[seat].send("abandon", agree=agree)["phase"] == "briefing"


def test_a_move_takes_the_seat_back_from_its_bot(database):
    with server_thread(database, bot_delay=600) as server:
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
    eventually(lambda: table.onlooker.view()["phase"] == "mission")
    assert time.time() >= view["deadline"]
    assert notices(table) == ["Time is up, so a bot decides for: Eliška"]
    assert not table.onlooker.view()["players"][4]["stand_in"]


def test_a_paused_timer_waits_and_then_goes_on(server):
    table = Table(server, timers={"briefing": 1}).start()
    view = table.seats[3].send("pause")
    assert (view["paused"], view["deadline"]) == (True, None)
    time.sleep(1.2)
    assert table.onlooker.view()["phase"] == "briefing"
    assert table.seats[1].send("pause", paused=False)["deadline"] <= time.time() + 1
    eventually(lambda: table.onlooker.view()["phase"] == "proposal")
