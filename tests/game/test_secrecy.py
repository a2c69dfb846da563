"""Games that differ only in what a viewer may not know look the same to that viewer."""

from itertools import permutations
from random import Random

import pytest

from resistance import Check, Deal, Game, Play, Role, Rules, Shoot, Vote
from tests.game.playing import NAMES, propose, random_game, run_missions, started, vote

SPIES = {"spy", "false_commander", "deep_cover", "blind_spy"}
# Written out again here, so that a slip in the engine's table cannot excuse itself.
SEES = {
    "resistance": set(),
    "commander": {"spy", "false_commander", "blind_spy"},
    "bodyguard": {"commander", "false_commander"},
    "spy": {"spy", "false_commander", "deep_cover"},
    "false_commander": {"spy", "false_commander", "deep_cover"},
    "deep_cover": {"spy", "false_commander", "deep_cover"},
    "blind_spy": set(),
}
EVERY_ROLE = ("commander", "bodyguard", "false_commander", "deep_cover", "blind_spy")


def may_know(deal, viewer, rules, moves):
    """All that the rules let a viewer learn of a deal in the course of these moves."""
    if viewer is None:
        return None
    role = deal.roles[viewer]
    sees = set() if rules.isolated_spies and role in SPIES else SEES[role]
    checked = [move.target for seat, move in moves if seat == viewer and type(move) is Check]
    return (
        role,
        deal.assassin == viewer,
        [other in sees for other in deal.roles],
        [deal.roles[target] in SPIES for target in checked],
    )


def another_deal(deal, viewer, rules, moves, dice):
    """A deal that the viewer cannot tell from this one, and that allows the same public moves."""
    known = may_know(deal, viewer, rules, moves)
    while True:
        seats = list(range(len(deal.roles)))
        for _ in range(dice.randint(1, 4)):
            first, second = dice.sample(seats, 2)
            seats[first], seats[second] = seats[second], seats[first]
        roles = tuple(deal.roles[seat] for seat in seats)
        assassin = None if deal.assassin is None else seats.index(deal.assassin)
        other = Deal(roles, deal.first_leader, assassin)
        if roles != deal.roles and may_know(other, viewer, rules, moves) == known:
            return other


@pytest.mark.parametrize("isolated", [False, True])
@pytest.mark.parametrize("role", [None, *Role])
def test_another_deal_gives_the_same_views(role, isolated):
    rules = Rules(special_roles=EVERY_ROLE, inquisitor=True, isolated_spies=isolated)
    dice = Random(f"{role} {isolated}")
    phases = set()
    for _ in range(25):
        states = list(random_game(10, rules, dice))
        moves = [(seat, move) for _, seat, move in states[1:]]
        deal = states[0][0].deal
        viewer = deal.roles.index(role) if role else None
        twin = Game.start(NAMES, another_deal(deal, viewer, rules, moves, dice), rules)
        turn = None
        for game, seat, move in states:
            twin = twin.play(seat, move) if move else twin
            view = game.view(viewer)
            if view.phase == "over" or (
                view.phase == "shot" and twin.deal.assassin != deal.assassin
            ):
                # Only now may the difference show, and it must.
                assert twin.view(viewer) != view
                break
            assert twin.view(viewer) == view
            if turn != (turn := view.turn):
                assert twin.view(viewer).record().to_json() == view.record().to_json()
            phases.add(view.phase)
    assert phases >= {"briefing", "proposal", "vote", "mission", "check"}


def views(game, *viewers):
    return tuple((game.view(seat), game.view(seat).record().to_json()) for seat in (None, *viewers))


def test_an_open_vote_shows_who_is_missing_but_no_choices():
    game = propose(started())
    yes, no = game.play(2, Vote(True)), game.play(2, Vote(False))
    assert yes.view().waiting_for == (0, 1, 3, 4)
    assert views(yes, 0, 1, 3, 4) == views(no, 0, 1, 3, 4)


def test_a_mission_shows_only_its_count_whoever_sabotaged_and_in_whatever_order():
    out = vote(propose(run_missions(started(), "S"), (0, 1, 2)))
    assert views(out.play(0, Play(True)), 1, 2, 3) == views(out.play(0, Play(False)), 1, 2, 3)
    seen = set()
    for saboteur in (0, 1, 2):
        for order in permutations((0, 1, 2)):
            game = out
            for seat in order:
                game = game.play(seat, Play(seat == saboteur))
            assert [known.sabotaged for known in game.knowledge].count((2,)) == 1
            seen.add(views(game, 3, 4))
    assert len(seen) == 1
    assert game.view().board.proposals[-1].fails == 1


def test_a_spy_does_not_learn_who_else_sabotaged():
    out = vote(propose(run_missions(started(), "S"), (0, 1, 2))).play(0, Play(False))
    fellow = out.play(1, Play(True)).play(2, Play(False))
    stranger = out.play(1, Play(False)).play(2, Play(True))
    assert views(fellow, 0) == views(stranger, 0)


def test_a_finding_reaches_the_inquisitor_alone():
    spy, loyal = (
        run_missions(started(roles, inquisitor=True), "SS").play(4, Check(1))
        for roles in (
            "spy spy resistance resistance resistance",
            "spy resistance spy resistance resistance",
        )
    )
    assert views(spy, 3) == views(loyal, 3)
    assert spy.view(4) != loyal.view(4)
    assert spy.view(4).record() == loyal.view(4).record()


def test_the_open_shot_gives_the_assassin_no_hint():
    hit, miss = (
        run_missions(started(f"spy spy {loyal} resistance", assassin=0), "SSS")
        for loyal in ("commander resistance", "resistance commander")
    )
    assert views(hit, 0, 1, 4) == views(miss, 0, 1, 4)
    assert hit.view(0).legal_moves() == (Shoot(1), Shoot(2), Shoot(3), Shoot(4))


def test_the_record_is_public_until_the_end_and_then_whole():
    game = run_missions(started(), "FF")
    public = game.view(0).record().to_json()
    assert "roles" not in public and "saboteurs" not in public
    whole = run_missions(game, "F").view().record()
    assert whole.roles == ("spy", "spy", "resistance", "resistance", "resistance")
    assert [proposal.saboteurs for proposal in whole.proposals] == [(0,), (0,), (0,)]
