from functools import cache
from itertools import pairwise, permutations, product

import pytest
from msgspec.structs import replace

from resistance.deduction import believe, set_history
from resistance.deduction.analysis import analyze
from resistance.deduction.facts import Code
from resistance.deduction.logic import certainties, possible, spy_sets
from resistance.game import Deal, Knowledge, Reason, Role, Rules, Side
from resistance.game.roles import SPY_ROLES
from tests.deduction.games import played, random_game
from tests.game.playing import answer, cards, propose, run_missions, started, vote

ALL = range(5)


def sets_of(board, you=None, **options):
    mask = possible(board, you, **options)
    return {spies for spies, ok in zip(spy_sets(len(board.players)).seats, mask, strict=True) if ok}


def spies_now(board, roles):
    return tuple(seat for seat, role in enumerate(roles) if board.side_of(role) is Side.SPIES)


def by_trying_every_deal(states, you):
    """`states` are the game so far, of which only the boards and what `you` saw are used."""
    board = states[-1].board
    missions = [
        (before.board, proposal)
        for before in states
        if before.view().phase == "mission"
        and (proposal := board.proposals[len(before.board.proposals) - 1]).fails is not None
    ]
    found = you and [
        (before.board, finding)
        for before, after in pairwise(states)
        for finding in after.knowledge[you.seat].findings[
            len(before.knowledge[you.seat].findings) :
        ]
    ]

    @cache
    def fits_count(number, crew):
        then, proposal = missions[number]
        hands = product(*map(then.cards_of, crew))
        dealt = (dict(zip(proposal.team, hand, strict=True)) for hand in hands)
        return any(fits_cards(board, len(then.proposals), cards, you) for cards in dealt)

    return {
        spies_now(board, roles)
        for roles in set(permutations(board.rules.roles(len(board.players))))
        if (you is None or fits_knowledge(board.rules, roles, you, found))
        and fits_shot(board, roles)
        and all(
            fits_count(n, tuple(roles[s] for s in each.team))
            for n, (_, each) in enumerate(missions)
        )
    }


def fits_cards(board, number, cards, you):
    """The modules' rules are written out again here."""
    proposal = board.proposals[number - 1]
    if you and you.seat in cards:
        own = "fail" if proposal.mission in you.sabotaged else "success"
        if cards[you.seat] != ("reverse" if proposal.mission in you.reversed else own):
            return False
    seen = {
        (each.kind, each.seats): each.option
        for each in (you.seen if you else ())
        if each.after == number
    }
    for event in (each for each in board.events if each.after == number):
        if event.kind == "spotlit" and cards[event.actor] != event.option:
            return False
        for seat in event.seats if event.kind in ("close_eye", "swap", "trap") else ():
            if seen.get((event.kind, event.seats), cards[seat]) != cards[seat]:
                return False
            if event.kind == "swap":
                cards[seat] = {"fail": "success", "success": "fail"}.get(cards[seat], "reverse")
            elif event.kind == "trap":
                del cards[seat]
    counted = list(cards.values())
    return (counted.count("fail"), counted.count("reverse")) == (proposal.fails, proposal.reverses)


def fits_shot(board, roles):
    assassin = board.shooter
    if assassin is not None and (
        roles[assassin] not in SPY_ROLES - {Role.SPY_DEFECTOR}
        or board.rules.assassin_role not in (None, roles[assassin])
    ):
        return False
    reason = board.outcome and board.outcome.reason
    if reason in (Reason.SHOT_HIT, Reason.SHOT_MISSED):
        return (roles[board.events[-1].seats[0]] is Role.COMMANDER) == (reason is Reason.SHOT_HIT)
    return True


def fits_knowledge(rules, roles, you, found):
    if roles[you.seat] is not you.role:
        return False
    told = Deal(roles).briefing(you.seat, rules)
    return (told.known_spies, told.commanders, told.defectors) == (
        you.briefed_spies,
        you.commanders,
        you.defectors,
    ) and all(then.shown_by_check(roles[each.seat]) is each.side for then, each in found)


@pytest.mark.parametrize("seed", range(60))
def test_the_sets_are_exactly_those_that_some_deal_explains(seed):
    states = random_game(seed, players=(5, 5, 6, 6, 5, 7)[seed % 6])
    # A card that is seen counts as evidence once its mission is over.
    half = next(n for n in range(len(states) // 2, len(states)) if states[n].board.team is None)
    for so_far in (states[: half + 1], states):
        for you in (None, *so_far[-1].knowledge[:4]):
            assert sets_of(so_far[-1].board, you) == by_trying_every_deal(so_far, you)


@pytest.mark.parametrize("seed", range(30))
def test_the_true_spies_never_get_a_chance_of_zero(seed):
    states = random_game(seed, players=5 + seed % 6)
    roles = states[0].deal.roles
    position = spy_sets(len(roles)).position
    for game in (*states[::9], states[-1]):
        truth = position[spies_now(game.board, roles)]
        for you in (None, *game.knowledge):
            belief = believe(game.board, you)
            assert belief.possible[truth] and belief.chances[truth] > 0
            assert belief.chances.sum() == pytest.approx(1)
            assert ((belief.chances > 0) == belief.possible).all()
    board = states[-1].board
    for after, row in enumerate(set_history(board)):
        assert row[position[spies_now(board.at_vote(after + 1), roles)]] > 0
    for fact in analyze(states[-1].record()).certain:
        if fact.code is Code.SPIES_ON_TEAM:
            number = next(
                n
                for n, p in enumerate(board.proposals, 1)
                if p.approved and (p.mission,) == fact.missions
            )
            assert len({*fact.seats} & {*spies_now(board.at_vote(number), roles)}) >= fact.count


def test_a_swapped_fail_proves_nobody_and_a_reverse_proves_a_reverser():
    game = vote(answer(propose(started(preset="published", sergeant=True), (2, 3)), 3))
    game = answer(cards(game), 2)
    assert (game.board.proposals[0].fails, len(sets_of(game.board))) == (1, 10)
    game = cards(
        vote(propose(started("spy_reverser spy" + " resistance" * 3), (0, 2))), reverse=[0]
    )
    assert sets_of(game.board, game.knowledge[2]) == {(0, 1), (0, 3), (0, 4)}


def test_a_finding_that_may_be_false_is_evidence_but_no_proof():
    game = run_missions(
        started("spy spy resistance troublemaker resistance", inquisitor=True), "SS"
    )
    before, after = (believe(each.board, each.knowledge[4]) for each in (game, answer(game, 3)))
    assert before.seats[3] < after.seats[3] < 0.99
    assert after.certain.spies == ()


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
