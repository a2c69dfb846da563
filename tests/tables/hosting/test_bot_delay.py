"""When a bot moves tells nothing of its role, however long that role makes it think."""

import threading

import pytest

from resistance import Deal, Role
from resistance.bots import SimpleBot
from resistance.tables.decisions import chores
from resistance.tables.events import Entry, Moved
from tests.support.api import Table
from tests.support.clock import HandClock
from tests.support.postgres import sql
from tests.support.servers import eventually, server_thread

R, S = Role.RESISTANCE, Role.SPY
DELAY = 2


@pytest.fixture
def moves_when(database, monkeypatch):
    """For a deal, the seconds after which the two bots got ready, and the seats of each entry."""
    clock, decide = HandClock(), SimpleBot.decide

    def slow_as_a_spy(self, view):
        clock.advance(0.25 if view.you.role is S else 0)
        return decide(self, view)

    monkeypatch.setattr(SimpleBot, "decide", slow_as_a_spy)

    def play(roles):
        monkeypatch.setattr(Deal, "draw", lambda *_, **__: Deal(roles, 0, None))
        table, began = Table(server, 3, bots=2).start(), clock.now()

        def bots_are_ready():
            # Time passes only in thinking, or up to the moment that the table waits for.
            if alarms := [moment for moment in clock.alarms if moment < began + 2 * DELAY]:
                clock.advance(alarms[0] - clock.now())
            return table.onlooker.view()["waiting_for"] == [0, 1, 2]

        eventually(bots_are_ready)
        rows = sql(database, "SELECT body FROM log WHERE code = :code", code=table.code)
        return [
            (entry.at - began, seats)
            for entry in (Entry.decode(body) for (body,) in rows)
            if (seats := [event.seat for event in entry.events if isinstance(event, Moved)])
        ]

    with server_thread(database, clock=clock, bot_delay=DELAY) as server:
        yield play


def delay_tells_nothing(moves_when):
    return moves_when((S, S, R, R, R)) == moves_when((R, R, R, S, S)) == [(DELAY, [3, 4])]


def test_bots_move_together_at_a_time_fixed_when_the_phase_began(moves_when):
    assert delay_tells_nothing(moves_when)


def test_a_thought_that_never_ends_delays_no_move(moves_when, monkeypatch):
    over, decide = threading.Event(), SimpleBot.decide

    def endless_as_a_spy(self, view):
        if view.you.role is S:
            over.wait()
        return decide(self, view)

    monkeypatch.setattr(SimpleBot, "decide", endless_as_a_spy)
    try:
        assert delay_tells_nothing(moves_when)
    finally:
        over.set()


def test_that_fails_if_bots_think_only_once_their_move_is_due(moves_when, monkeypatch):
    monkeypatch.setattr(chores, "THINKING_TIME", 0)
    monkeypatch.setattr(chores, "in_haste", chores.think)
    assert not delay_tells_nothing(moves_when)
    assert moves_when((S, S, R, R, R)) == [(DELAY, [3, 4])], "loyal bots are still on time"


def test_that_fails_if_a_spys_move_is_due_later(moves_when, monkeypatch):
    def later_for_a_spy(table, pace, due_at=chores.due_at):
        due = due_at(table, pace)
        return due and due + 0.125 * (table.game.deal.roles[4] is S)

    monkeypatch.setattr(chores, "due_at", later_for_a_spy)
    assert not delay_tells_nothing(moves_when)
    assert moves_when((S, S, R, R, R)) == [(DELAY, [3, 4])], "loyal bots are still on time"
