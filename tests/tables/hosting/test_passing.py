"""A held card that is set to pass, and what a timer does with one that is not."""

import pytest

from tests.support.api import Seat, Table, refusal
from tests.support.box import stacked
from tests.support.clock import HandClock
from tests.support.servers import eventually, server_thread

CARD = "no_confidence"


def holding(server, **settings):
    """Bořek holds No Confidence, and the first team is up for the vote."""
    with stacked(plot=[CARD, "take_responsibility"]):
        table = Table(server, rules={"plot_cards": True}, **settings).start()
    table.play_until("vote")
    return table, table.seats[1]


def test_a_card_that_is_set_to_pass_does_so_after_a_fixed_moment_even_after_a_restart(database):
    clock = HandClock()
    with server_thread(database, clock=clock, bot_delay=2) as server:
        table, borek = holding(server)
        assert borek.send("set_to_pass", card=CARD)["you"]["passing"] == [CARD]
        assert table.host.view()["you"]["passing"] == []
    with server_thread(database, clock=clock, bot_delay=2) as server:
        seats = [Seat(server, table.code, each.token) for each in table.seats]
        for seat in seats:
            seat.move("vote", approve=True)
        clock.advance(0.75)
        assert seats[1].view()["phase"] == CARD
        clock.advance(0.25)
        eventually(lambda: seats[1].view()["phase"] == "mission")
        view = seats[1].view()
        assert (view["tokens"], view["you"]["passing"]) == ([{"kind": CARD, "seat": 1}], [CARD])


def test_the_setting_can_be_taken_back_and_ends_with_the_card(server):
    table, borek = holding(server)
    borek.send("set_to_pass", card=CARD)
    assert borek.send("set_to_pass", card=CARD, passing=False)["you"]["passing"] == []
    table.answer()
    assert borek.view()["waiting_for"] == [1]
    borek.send("set_to_pass", card=CARD)
    eventually(lambda: borek.view()["phase"] == "mission")
    table.play_until("take_responsibility")
    table.answer()
    view = borek.view()
    assert (view["tokens"], view["you"]["passing"]) == ([{"kind": CARD, "seat": 0}], [])
    assert table.host.view()["you"]["passing"] == []


@pytest.mark.parametrize(("seat", "card"), [(0, CARD), (1, "strong_leader"), (1, "vote")])
def test_only_a_card_of_ones_own_can_be_set(server, seat, card):
    table, _ = holding(server)
    assert refusal(table.seats[seat].attempt("set_to_pass", card=card)) == (409, "no_card_to_pass")


def test_a_timer_passes_even_where_a_bot_would_play(database, monkeypatch):
    monkeypatch.setattr(
        "resistance.tables.decisions.chores._decide",
        lambda game, seat, _level: game.view(seat).legal_moves()[-1],
    )
    with server_thread(database, clock=(clock := HandClock())) as server:
        table, borek = holding(server, timers={"other": 30})
        table.answer()
        clock.advance(30)
        eventually(lambda: borek.view()["phase"] != CARD)
        view = borek.view()
    assert (view["phase"], view["tokens"]) == ("mission", [{"kind": CARD, "seat": 1}])
    assert view["chat"][-1]["text"] == "Time is up, so Bořek passes."
