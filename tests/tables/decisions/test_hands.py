"""Voting by a show of hands."""

import dataclasses
from random import Random

import pytest
from msgspec.structs import replace

from resistance import Deal, Game, RandomBot, Rules
from resistance.bots.selfplay import play_phases
from resistance.tables import commands as c
from resistance.tables.decisions.hands import count_hands
from tests.support.api import Table, refusal
from tests.support.clock import HandClock
from tests.support.group import Group
from tests.support.servers import eventually, server_thread


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
def voting(database, clock):
    with server_thread(database, clock=clock) as server:

        def table(**settings):
            table = Table(server, show_of_hands=True, **settings).start()
            while (view := table.onlooker.view())["phase"] != "vote":
                table.answer(view)
            return table

        yield table


def first_vote(table):
    return eventually(lambda: table.onlooker.view()["record"]["proposals"])[0]["approve"]


def test_one_device_enters_the_vote_and_everyone_sees_it_before_it_counts(voting, clock):
    table = voting()
    table.seats[3].move("hands", approve=[4, 0, 1])
    view = table.onlooker.view()
    assert (view["phase"], view["hands"]["approve"], view["hands"]["reject"]) == (
        "vote",
        [0, 1, 4],
        [2, 3],
    )
    clock.advance(4)
    assert first_vote(table) == [0, 1, 4]
    assert table.onlooker.view()["hands"] is None
    assert refusal(table.host.attempt("hands", turn=view["turn"], approve=[])) == (
        409,
        "stale_turn",
    )


def test_a_slip_is_corrected_with_the_bots_votes_still_sealed_and_time_to_do_it(voting, clock):
    table = voting(people=3, bots=2, timers={"vote": 2})
    eventually(lambda: table.onlooker.view()["waiting_for"] == [0, 1, 2])
    table.host.move("hands", approve=[0, 1, 2])
    clock.advance(3)
    table.seats[1].move("hands", approve=None)
    clock.advance(15)
    view = table.host.move("hands", approve=[2])
    assert (view["record"]["proposals"], view["hands"]["reject"]) == ([], [0, 1])
    clock.advance(5)
    assert [seat for seat in first_vote(table) if seat < 3] == [2]
    assert not any("Time is up" in line["text"] for line in table.host.view()["chat"])


def test_a_seats_own_vote_holds(voting, clock):
    table = voting()
    table.seats[1].move("vote", approve=False)
    table.host.move("hands", approve=[0, 1, 2])
    table.seats[4].move("vote", approve=True)
    clock.advance(4)
    assert first_vote(table) == [0, 2, 4]


def test_an_entry_that_cannot_be_names_the_cause(voting):
    table = voting(people=4, bots=1)
    turn = table.host.view()["turn"]

    def refused(seat, approve):
        return refusal(seat.attempt("hands", turn=turn, approve=approve))[1]

    assert refused(table.host, [4]) == "is_a_bot"
    assert refused(table.host, [5]) == "no_such_seat"
    assert refused(table.join("Karel", "/onlookers"), [0]) == "not_a_player"
    table.host.send("configure", show_of_hands=False)
    assert refused(table.host, [0]) == "no_show_of_hands"


def test_a_vote_that_a_module_has_made_open_is_not_asked_again():
    rules, dice = Rules(plot_cards=True), Random(1)
    names = [f"Guest {n}" for n in range(5)]
    games = (Game.start(names, Deal.draw(5, dice, rules), rules) for _ in range(50))
    phases = (each for game in games for each in play_phases(game, RandomBot(dice)))
    game = next(each for each in phases if getattr(each.board.phase, "cast", ()))
    ((seat, approves),) = game.board.phase.cast
    group = Group(5)
    group.send(c.Configure(show_of_hands=True))
    group.table = replace(group.table, game=game)
    group.send(c.ShowHands(turn=game.turn, approve=() if approves else (seat,)))
    assert seat not in group.table.hands.approve + group.table.hands.reject
    group.apply(count_hands(dataclasses.replace(group.situation(), now=2000)))
    assert group.table.game.board.proposals[-1].approve == (seat,) * approves
