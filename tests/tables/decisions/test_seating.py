"""Leaving and coming back, correcting a name, only watching, and being one too many."""

import pytest

from tests.support.api import Table, refusal


def names(view, field="players"):
    return [each["name"] for each in view[field]]


def player(seat):
    view = seat.view()
    return view["players"][view["you"]["seat"]]


@pytest.mark.parametrize("leaves", ["after the game", "in the lobby", "by the host's wish"])
@pytest.mark.parametrize("later", [False, True])
def test_whoever_comes_back_under_their_name_has_their_score(server, leaves, later):
    table = Table(server, 6).start()
    table.play_until("over", approve=False)
    before = player(table.seats[1])
    if leaves != "after the game":
        table.host.send("rematch")
    if leaves == "by the host's wish":
        assert "Bořek" in table.host.send("remove", player=before["id"])["chat"][-1]["text"]
    else:
        table.seats[1].send("leave")
    if later:
        del table.seats[1]
        if leaves == "after the game":
            table.host.send("rematch")
        table.start().play_until("over", approve=False)
        table.host.send("rematch")
    assert before["games"] == 1
    assert player(table.join("Bořek")) == before
    assert refusal(table.onlooker.post("/onlookers", {"name": "Bořek"})) == (409, "name_taken")


def test_a_name_can_be_corrected_but_not_in_mid_game(server):
    table = Table(server)
    borek = table.seats[1]
    assert refusal(borek.attempt("rename", name="Ada")) == (409, "name_taken")
    assert refusal(borek.attempt("rename", name=" "))[1] == "empty_name"
    view = borek.send("rename", name="BOŘEK")
    assert (names(view)[1], view["chat"][-1]["text"]) == ("BOŘEK", "Bořek is now called: BOŘEK")
    assert table.host.send("start")["record"]["players"][1] == "BOŘEK"
    assert refusal(borek.attempt("rename", name="Bob")) == (409, "name_in_play")


def test_whoever_only_watches_is_never_dealt_in_until_they_ask(server):
    table = Table(server)
    karel = table.enter("/onlookers", {"name": "Karel", "watching": True})
    table.start().play_until("over", approve=False)
    assert names(table.host.send("rematch", deal=True), "onlookers") == ["Karel"]
    assert karel.send("watch", watching=False)["onlookers"][0]["next_game"]
    table.play_until("over", approve=False)
    assert names(table.host.send("rematch"))[-1] == "Karel"


def test_a_player_can_stand_up_to_watch_and_sit_down_with_their_score(server):
    table = Table(server).start()
    table.play_until("over", approve=False)
    table.host.send("rematch")
    before, view = player(table.host), table.host.send("watch")
    assert (view["you"], names(view, "onlookers")) == (None, ["Ada"])
    table.host.send("watch", watching=False)
    assert player(table.host) == before


def test_only_those_for_whom_there_is_a_seat_are_promised_one(server):
    table = Table(server, 9, bots=1).start()
    for number in range(11):
        view = table.join(f"Guest {number}", "/onlookers").view()
    assert [each["next_game"] for each in view["onlookers"]] == [True] * 10 + [False]


def test_a_person_takes_a_bots_seat_in_a_full_lobby(server):
    view = Table(server, 1, bots=9).join("Karel", "/onlookers").view()
    assert (view["you"]["seat"], view["onlookers"]) == (9, [])
    assert view["chat"][-1]["text"].startswith("Karel takes the seat of a bot")
