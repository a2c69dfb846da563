"""The plain game, sentence by sentence."""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from resistance import Board, Choice, Deal, Outcome, Play, Propose, Ready, Rules, Shoot, Vote
from resistance.game.rules import OPTIONS
from tests.game.playing import (
    NAMES,
    dealt,
    everyone,
    propose,
    refused,
    reject,
    run_mission,
    run_missions,
    started,
    vote,
)


@pytest.mark.parametrize(
    ("players", "resistance", "spies", "teams"),
    [
        (5, 3, 2, [2, 3, 2, 3, 3]),
        (6, 4, 2, [2, 3, 4, 3, 4]),
        (7, 4, 3, [2, 3, 3, 4, 4]),
        (8, 5, 3, [3, 4, 4, 5, 5]),
        (9, 6, 3, [3, 4, 4, 5, 5]),
        (10, 6, 4, [3, 4, 4, 5, 5]),
    ],
)
def test_sides_and_teams(players, resistance, spies, teams):
    assert Counter(Deal.draw(players, Random(0)).roles) == {"resistance": resistance, "spy": spies}
    game = run_missions(started(players), "SFSFS")
    assert [len(proposal.team) for proposal in game.board.proposals] == teams


@pytest.mark.parametrize("players", [0, 4, 11])
def test_five_to_ten_play(players):
    with refused("wrong_player_count", got=players):
        Deal.draw(players, Random(0))


def test_every_deal_and_first_leader_is_about_as_likely():
    dice = Random(1)
    deals = Counter(Deal.draw(5, dice) for _ in range(5000))
    assert len(deals) == 10 * 5
    assert min(deals.values()) > 60 and max(deals.values()) < 140


def test_a_table_may_name_the_first_leader():
    assert {Deal.draw(5, Random(seed), first_leader=3).first_leader for seed in range(9)} == {3}
    assert started(first_leader=3).waiting_for == (3,)


@pytest.mark.parametrize(
    ("isolated", "known"), [(False, [(), (1, 3), (), (1, 3), ()]), (True, [(), (1,), (), (3,), ()])]
)
def test_spies_learn_who_the_others_are_unless_isolated(isolated, known):
    game = dealt("resistance spy resistance spy resistance", isolated_spies=isolated)
    assert [game.view(seat).you.known_spies for seat in range(5)] == known


def test_the_briefing_waits_for_everyone():
    game = dealt().play(2, Ready())
    assert (game.view().phase, game.turn, game.waiting_for) == ("briefing", 0, (0, 1, 3, 4))
    game = everyone(game, lambda seat: Ready())
    assert (game.view().phase, game.turn, game.waiting_for) == ("proposal", 1, (0,))


def test_the_leader_may_be_on_the_team_or_not_and_votes_too():
    assert propose(started(), (4, 0)).board.team == (0, 4)
    game = propose(started(), (3, 4))
    assert (game.board.team, game.waiting_for) == ((3, 4), (0, 1, 2, 3, 4))


def test_votes_are_shown_together_by_name():
    game = propose(started())
    for seat in (4, 2, 0, 1):
        game = game.play(seat, Vote(seat != 1))
        assert game.view(3).board.proposals == ()
    assert game.play(3, Vote(False)).view().board.proposals[0].approve == (0, 2, 4)


@pytest.mark.parametrize(
    ("players", "basic", "published"),
    [(5, 3, 3), (6, 3, 4), (7, 4, 4), (8, 4, 5), (9, 5, 5), (10, 5, 6)],
)
def test_more_than_half_approves_and_by_default_so_does_half(players, basic, published):
    for preset, needed in (("basic", basic), ("published", published)):
        game = propose(started(players, preset=preset))
        phases = [vote(game, range(yes)).view().phase for yes in range(players + 1)]
        assert phases == ["proposal"] * needed + ["mission"] * (players + 1 - needed)


def test_a_rejection_passes_the_lead_to_the_next_seat_for_the_same_mission():
    game = reject(started(first_leader=3), 4)
    assert [proposal.leader for proposal in game.board.proposals] == [3, 4, 0, 1]
    assert (game.board.leader, game.board.mission, game.board.rejections) == (2, 1, 4)


def test_the_fifth_proposal_is_voted_on_and_its_rejection_wins_for_the_spies():
    assert started(first_leader=2).board.last_chance_leader == 1
    assert not reject(started(), 3).board.last_chance
    game = propose(reject(started(), 4))
    assert game.board.last_chance and game.view().phase == "vote"
    game = vote(game, yes=(0, 1))
    assert game.outcome == Outcome("spies", "five_rejections")
    assert game.waiting_for == ()


def test_an_approval_resets_the_rejections():
    game = vote(propose(reject(started(), 4)))
    assert game.board.rejections == 0
    game = reject(everyone(game, lambda seat: Play(False)))
    assert (game.board.rejections, game.outcome) == (1, None)


@pytest.mark.parametrize(("saboteurs", "result"), [((), True), ((1,), False), ((0, 1), False)])
def test_one_fail_fails_the_mission_and_the_marker_and_lead_move_on(saboteurs, result):
    board = run_mission(started(), saboteurs).board
    assert board.results == (result, None, None, None, None)
    assert (board.proposals[0].fails, board.mission, board.leader) == (len(saboteurs), 2, 1)


@pytest.mark.parametrize(
    ("results", "winner", "reason"),
    [
        ("SSS", "resistance", "three_successes"),
        ("SFSS", "resistance", "three_successes"),
        ("FFSSS", "resistance", "three_successes"),
        ("FFF", "spies", "three_failures"),
        ("SSFFF", "spies", "three_failures"),
    ],
)
def test_three_missions_win(results, winner, reason):
    assert run_missions(started(), results[:-1]).outcome is None
    assert run_missions(started(), results).outcome == Outcome(winner, reason)


def test_presets():
    assert OPTIONS == (
        "tie_approves",
        "anyone_may_sabotage",
        "two_fails_on_mission_four",
        "leader_keeps_role",
        "targeting",
        "isolated_spies",
    )
    assert Rules() == Rules("basic", True, True, False, False, False, False, False)
    assert Rules("published") == Rules("published", False, False, True, False, False, False, False)


@pytest.mark.parametrize("preset", ["basic", "published"])
def test_any_option_goes_on_top_of_either_preset(preset):
    for option in OPTIONS:
        flipped = not getattr(Rules(preset), option)
        rules = Rules.from_dict({"preset": preset, option: flipped})
        assert getattr(rules, option) is flipped
        assert rules.to_dict() == {"preset": preset, option: flipped}


def test_a_fail_from_the_resistance_counts_under_basic():
    game = run_mission(started(), saboteurs=(4,), team=(3, 4))
    assert game.board.results[0] is False
    assert game.record().proposals[0].saboteurs == (4,)


def test_a_fail_from_the_resistance_leaves_no_trace_under_published():
    game = vote(propose(started(preset="published"), (0, 4)))
    assert game.play(4, Play(True)) == game.play(4, Play(False))
    assert [game.counted(seat, Play(True)).option for seat in (4, 0)] == ["success", "fail"]
    assert game.view(4).legal_moves() == (Play(False),)
    assert game.view(0).legal_moves() == (Play(False), Play(True))


@pytest.mark.parametrize(
    ("players", "option", "saboteurs", "result"),
    [
        (6, True, (0,), False),
        (7, True, (0,), True),
        (7, True, (0, 1), False),
        (10, True, (0,), True),
        (7, False, (0,), False),
    ],
)
def test_two_fails_on_mission_four(players, option, saboteurs, result):
    game = run_missions(started(players, two_fails_on_mission_four=option), "SFF")
    assert game.board.results[:3] == (True, False, False)
    assert run_mission(game, saboteurs).board.results[3] is result


def test_mission_five_needs_only_one_fail():
    assert run_missions(started(7, preset="published"), "SFFSF").outcome.winner == "spies"


def test_a_leader_who_keeps_the_role_loses_it_only_to_a_rejection():
    game = run_missions(started(leader_keeps_role=True), "SF")
    assert game.board.leader == 0
    assert reject(game).board.leader == 1


def test_the_targeted_mission_sets_the_size():
    game = started(6, targeting=True)
    assert game.board.choices == (Choice(1, 2), Choice(2, 3), Choice(3, 4), Choice(4, 3))
    assert game.board.mission is None
    with refused("mission_required"):
        game.play(0, Propose((0, 1)))
    with refused("wrong_team_size", mission=3, expected=4, got=2):
        game.play(0, Propose((0, 1), 3))
    assert run_mission(game, mission=3).board.results == (None, None, True, None, None)


@pytest.mark.parametrize("saboteurs", [(), (0,)])
def test_a_targeted_mission_is_played_once_even_if_it_fails(saboteurs):
    game = run_mission(started(targeting=True), saboteurs, mission=2)
    with refused("mission_already_played", mission=2):
        propose(game, mission=2)


def test_mission_five_opens_after_two_successes():
    game = run_mission(run_mission(started(targeting=True), mission=4), (0,), mission=1)
    with refused("mission_locked"):
        propose(game, mission=5)
    assert run_mission(game, mission=2).board.choices == (Choice(3, 2), Choice(5, 3))


def test_targeting_cannot_jam():
    start = Board.start(NAMES[:5], Rules(targeting=True))
    for order, fails in product(permutations((1, 2, 3, 4)), set(permutations((0, 0, 1, 1)))):
        board = start
        for mission, count in zip(order, fails, strict=True):
            board = board.propose(range(board.team_size(mission)), mission)
            board = board.count_votes(range(5)).finish_mission(count)
        assert board.choices == (Choice(5, 3),)


def test_another_target_does_not_reset_the_rejections():
    game = reject(reject(started(targeting=True), 3, mission=1), 2, mission=4)
    assert game.outcome == Outcome("spies", "five_rejections")


def test_two_fails_belong_to_space_four_whenever_it_is_played():
    game = started(7, preset="published", targeting=True)
    for mission, saboteurs in ((4, (0,)), (1, (0,)), (2, ()), (3, (0,))):
        game = run_mission(game, saboteurs, mission=mission)
    assert game.board.results == (False, True, False, True, None)


PROPOSING = started()
VOTING = propose(PROPOSING).play(1, Vote(True))
ON_MISSION = vote(VOTING).play(1, Play(True))


@pytest.mark.parametrize(
    ("game", "seat", "move", "code"),
    [
        (dealt(), 0, Propose((0, 1)), "wrong_phase"),
        (dealt().play(0, Ready()), 0, Ready(), "already_answered"),
        (PROPOSING, 1, Propose((0, 1)), "not_leader"),
        (PROPOSING, 5, Propose((0, 1)), "no_such_seat"),
        (PROPOSING, 0, Propose((0,)), "wrong_team_size"),
        (PROPOSING, 0, Propose((0, 1, 2)), "wrong_team_size"),
        (PROPOSING, 0, Propose((1, 1)), "repeated_seat"),
        (PROPOSING, 0, Propose((0, -1)), "no_such_seat"),
        (PROPOSING, 0, Propose((0, 1), 3), "mission_not_due"),
        (PROPOSING, 0, Propose((0, 1), 6), "no_such_mission"),
        (PROPOSING, 0, Propose(None), "malformed"),
        (PROPOSING, 0, Vote(True), "wrong_phase"),
        (PROPOSING, 0, Shoot(1), "wrong_phase"),
        (PROPOSING, 0, "propose", "malformed"),
        (VOTING, 1, Vote(False), "already_answered"),
        (VOTING, 0, Vote("no"), "malformed"),
        (VOTING, 0, Propose((0, 1)), "wrong_phase"),
        (ON_MISSION, 2, Play(False), "not_on_team"),
        (ON_MISSION, 1, Play(False), "already_answered"),
        (ON_MISSION, 0, Play(None), "malformed"),
        (run_missions(PROPOSING, "SSS"), 3, Propose((0, 1, 2)), "game_over"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(game, seat, move, code):
    with refused(code):
        game.play(seat, move)


@pytest.mark.parametrize("seat", [-1, 5])
def test_there_is_no_view_from_outside_the_table(seat):
    with refused("no_such_seat"):
        dealt().view(seat)


def test_a_team_is_the_same_move_in_any_order_and_any_container():
    legal = set(PROPOSING.view(0).legal_moves())
    assert all(Propose(team, 1) in legal for team in ((1, 0), [1, 0], {0, 1}, range(2)))
