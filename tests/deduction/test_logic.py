from itertools import permutations

import pytest
from msgspec.structs import replace

from resistance.deduction.logic import certainties, possible, revealed_assassin, spy_sets
from resistance.game import Deal, Knowledge, Reason, Role, Rules
from resistance.game.roles import SPY_ROLES
from tests.deduction.games import played, random_game, true_spies

ALL = range(5)


def sets_of(board, you=None, **options):
    mask = possible(board, you, **options)
    return {spies for spies, ok in zip(spy_sets(len(board.players)).seats, mask, strict=True) if ok}


def by_trying_every_deal(board, you):
    rules = board.rules
    return {
        true_spies(roles)
        for roles in set(permutations(rules.roles(len(board.players))))
        if fits_board(board, roles, you) and (you is None or fits_knowledge(rules, roles, you))
    }


def fits_board(board, roles, you):
    rules = board.rules
    for proposal in board.proposals:
        able = {seat for seat in proposal.team if rules.may_sabotage(roles[seat])}
        if you and proposal.mission not in you.sabotaged:
            able.discard(you.seat)
        if (proposal.fails or 0) > len(able):
            return False
    assassin = revealed_assassin(board)
    if assassin is not None and (
        roles[assassin] not in SPY_ROLES or rules.assassin_role not in (None, roles[assassin])
    ):
        return False
    reason = board.outcome and board.outcome.reason
    if reason in (Reason.SHOT_HIT, Reason.SHOT_MISSED):
        return (roles[board.namings[-1].target] is Role.COMMANDER) == (reason is Reason.SHOT_HIT)
    return True


def fits_knowledge(rules, roles, you):
    told = Deal(roles).briefing(you.seat, rules)
    same = told.role is you.role and told.commanders == you.commanders
    found = all(roles[finding.seat].side is finding.side for finding in you.findings)
    return same and found and told.known_spies == you.briefed_spies


@pytest.mark.parametrize("seed", range(40))
def test_the_sets_are_exactly_those_that_some_deal_explains(seed):
    states = random_game(seed, players=(5, 5, 6, 6, 5, 7)[seed % 6])
    for game in (states[len(states) // 2], states[-1]):
        for you in (None, *game.knowledge[:4]):
            assert sets_of(game.board, you) == by_trying_every_deal(game.board, you)


@pytest.mark.parametrize("seed", range(12))
def test_the_truth_is_never_ruled_out(seed):
    for game in random_game(seed, players=8 + seed % 3)[::3]:
        for you in (None, *game.knowledge):
            assert true_spies(game.deal.roles) in sets_of(game.board, you)


def test_two_fails_on_a_team_of_two_prove_every_side():
    assert certainties(5, possible(played(([0, 1], ALL, 2)))) == ((0, 1), (2, 3, 4))


def test_where_anyone_may_sabotage_a_fail_proves_nothing():
    assert possible(played(([0, 1], ALL, 2), rules=Rules("basic"))).all()


def test_a_commander_knows_that_one_unseen_player_is_in_deep_cover():
    board = played(rules=Rules("published", special_roles=("commander", "deep_cover")))
    assert sets_of(board, Knowledge(0, Role.COMMANDER, (1,))) == {(1, 2), (1, 3), (1, 4)}


def test_an_isolated_spy_learns_from_a_fail_that_is_not_its_own():
    board = played(([0, 1], ALL, 1), rules=Rules("published", isolated_spies=True))
    you = Knowledge(0, Role.SPY, (0,))
    assert sets_of(board, you) == {(0, 1)}
    assert len(sets_of(board, replace(you, sabotaged=(1,)))) == 4
    assert len(sets_of(board, you, own_cards=False)) == 4


def test_a_history_that_no_deal_explains_proves_nothing():
    mask = possible(played(([0, 1], ALL, 2), ([2, 3, 4], ALL, 1)))
    assert not mask.any()
    assert certainties(5, mask) == ((), ())
