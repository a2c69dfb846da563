"""Two tables into one again."""

import pytest

from resistance.tables.hosting import reunion
from tests.support.api import NAMES, Seat, Table, refusal


def scores(seat):
    view = seat.view()
    return {each["name"]: each["games"] for each in view["players"] + view["onlookers"]}


@pytest.fixture
def halves(server):
    """After a game together."""
    first, second = Table(server, people=10), Table(server, people=1)
    first.start().play_until("over", approve=False)
    first.host.move("split")
    gone = [each for each in first.seats if each.view()["moved_to"]]
    second.code = gone[0].view()["moved_to"]
    second.seats = [Seat(server, second.code, each.token) for each in gone]
    second.host, second.onlooker = second.seats[0], Seat(server, second.code)
    return first, second


def come_back(server, first, seat, name):
    headers = {"cookie": f"resistance_device={seat.token}"}
    return server.http.post(f"/t/{first.code}/join", json={"name": name}, headers=headers)


def test_whoever_comes_back_leaves_the_other_table_and_brings_their_score(server, halves):
    first, second = halves
    name, seat = [*scores(second.host)][1], second.seats[1]
    second.start()
    assert refusal(come_back(server, first, seat, name)) == (409, "playing_at_other_table")
    second.play_until("over", approve=False)
    for _ in range(2):
        come_back(server, first, seat, name).raise_for_status()
    second.host.send("rematch")
    assert (scores(first.host)[name], name in scores(second.host)) == (2, False)
    assert (len(scores(first.host)), seat.view()["moved_to"]) == (6, first.code)


def test_a_score_comes_back_after_leaving_too(server, halves):
    first, second = halves
    name = [*scores(second.host)][1]
    second.start().play_until("over", approve=False)
    second.seats[1].send("leave")
    assert scores(first.join(name))[name] == 2


def test_the_host_brings_everyone_back_with_their_games(server, halves):
    first, second = halves
    moved, karel, lida = scores(second.host), second.join("Karel"), first.join("Lída")
    second.seats.append(karel)
    turn = first.host.view()["turn"]
    assert refusal(lida.attempt("reunite", turn=turn)) == (403, "not_host")
    assert refusal(second.host.attempt("reunite", turn=second.host.view()["turn"])) == (
        409,
        "reunite_at_first",
    )
    second.start()
    assert refusal(first.host.attempt("reunite", turn=turn)) == (409, "playing_at_other_table")
    second.play_until("over", approve=False)
    for _ in range(2):
        view = first.host.send("reunite", turn=turn)
    expected = {name: 1 + (name in moved) for name in NAMES} | {"Karel": 1, "Lída": 0}
    assert (scores(first.host), len(view["players"])) == (expected, 10)
    assert (scores(second.onlooker), karel.view()["moved_to"]) == ({}, first.code)
    names = {each["id"]: each["name"] for each in view["players"] + view["onlookers"]}
    _, game = first.host.get("/games").json()
    assert {names[each] for each in game["resistance"] + game["spies"]} == {*moved, "Karel"}


def test_two_of_one_name_stop_it_before_anyone_moves(halves):
    first, second = halves
    first.join("Karel"), second.join("Karel")
    refused = first.host.attempt("reunite", turn=first.host.view()["turn"])
    assert (refusal(refused), len(scores(second.host))) == ((409, "name_taken"), 6)


def test_a_move_that_was_cut_off_is_finished_by_the_next_tap(halves, monkeypatch):
    first, second = halves
    with monkeypatch.context() as cut:
        cut.setattr(reunion.reuniting, "arrive", lambda *_, **__: [])
        come_back(first.server, first, second.seats[1], "Anyone").raise_for_status()
    assert len(scores(first.host) | scores(second.host)) == 9
    first.host.move("reunite")
    assert scores(first.host) == dict.fromkeys(NAMES, 1)
