"""The chances under modules."""

import pytest
from msgspec.structs import replace

from resistance import Rules
from resistance.deduction import believe, set_history
from resistance.game.sightings import looks
from tests.deduction.games import played
from tests.support.whole_box import eventful_game


def test_conduct_counts_for_less_where_cards_can_change():
    plain = played(([0, 1], [0, 1], None), ([0, 1], [0, 1], None), rules=Rules("published"))
    twisted = replace(plain, rules=Rules("published", plot_cards=True))
    usual, wary = (believe(board).seats - 0.4 for board in (plain, twisted))
    assert 0 < abs(wary).sum() < 0.8 * abs(usual).sum()
    assert usual @ wary > 0


def test_a_row_is_what_an_onlooker_believed_then():
    boards = [game.board for game in eventful_game() if game.view().phase == "vote"]
    rows = set_history(eventful_game()[-1].board)
    for board in boards:
        assert believe(board).chances == pytest.approx(rows[len(board.proposals)], abs=1e-6)


def test_a_declared_card_is_weighed_among_roles_that_play_differently():
    then = next(each.board for each in eventful_game() if each.board.missions_played)
    look = next(each for each in looks(then, then.proposals[-1].leader) if each.kind == "trap")
    said = then.state(look.actor, look.seats[0], "saw_fail")
    assert believe(said).seats[look.seats[0]] > believe(then).seats[look.seats[0]]
