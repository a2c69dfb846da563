"""The expert in positions whose right move is plain."""

import math
from itertools import combinations
from random import Random

import pytest

from resistance import Board, Deal, Finding, Game, Knowledge, Role, Rules, Side, View
from resistance.bots import BOTS, LEVELS
from resistance.bots.mind.policy import MOST_LEAN
from resistance.bots.selfplay import play_out
from resistance.deduction import believe
from resistance.game.acts.moves import VOTES

PUBLISHED = Rules("published")
LOYAL = Knowledge(0, Role.RESISTANCE, ())
EXPERT = BOTS["expert"](Random(0))


def after(*missions, rules=PUBLISHED, players=5, leader=0):
    """The board after these (team, fails), all approved, with `leader` next to lead."""
    board = Board.start("ABCDEFGHIJ"[:players], rules, (leader - len(missions)) % players)
    for team, fails in missions:
        board = board.propose(team).count_votes(range(players)).finish_mission(fails)
    return board


def view_of(board, you):
    return View(board, 1, (you.seat,), you, None)


def judged(board, you):
    return EXPERT._judge(view_of(board, you), you)


def sent(board, team):
    return board.propose(team).count_votes(range(len(board.players)))


@pytest.mark.parametrize("name", LEVELS)
def test_with_both_spies_exposed_it_takes_the_other_three(name):
    move = BOTS[name](Random(0)).decide(view_of(after(([1, 3], 2)), LOYAL))
    assert move.team == (0, 2, 4)


def test_it_rejects_a_team_that_must_hold_a_spy_unless_it_is_the_fifth():
    board = after(([1, 3], 2), leader=1)
    for _ in range(4):
        assert judged(board.propose([0, 1, 2]), LOYAL).vote() == 0
        board = board.propose([0, 1, 2]).count_votes([])
    assert judged(board.propose([0, 1, 2]), LOYAL).vote() == 1


def test_whoever_rejects_a_fifth_proposal_is_suspected():
    board = after(([0, 1], 0), leader=1)
    for _ in range(4):
        board = board.propose({board.leader, 0, 1 + board.leader % 4}).count_votes([board.leader])
    board = board.propose([0, 1, 2]).count_votes([0, 1, 2, 3]).finish_mission(0)
    assert believe(board, LOYAL).seats[4] > 0.75


def test_a_spy_always_takes_the_winning_fail():
    board = sent(after(([0, 1], 1), ([0, 1, 2], 1)), [0, 1])
    assert judged(board, Knowledge(0, Role.SPY, (0, 1))).card() == 1


def test_two_spies_seldom_both_fail():
    board = sent(after(([2, 3], 0)), [0, 1, 2])
    first, second = (judged(board, Knowledge(s, Role.SPY, (0, 1))).card() for s in (0, 1))
    assert first * second < 0.2


def test_a_lone_spy_does_not_waste_a_fail_where_two_are_needed():
    board = after(([1, 2], 0), ([0, 1, 2], 1), ([1, 2, 3], 0), players=7)
    spy = Knowledge(0, Role.SPY, (0, 5, 6))
    assert judged(sent(board, [0, 1, 2, 3]), spy).card() == 0


def test_a_history_that_no_deal_explains_still_gives_chances():
    board = after(([0, 1], 2), ([2, 3, 4], 3), rules=Rules())
    assert sum(judged(board, LOYAL).teams(0).values()) == pytest.approx(1)


def test_it_believes_its_own_check():
    rules = Rules("published", inquisitor=True)
    you = Knowledge(0, Role.RESISTANCE, (2,), findings=(Finding(2, Side.SPIES),))
    teams = judged(after(([0, 2], 0), rules=rules), you).teams(0)
    assert sum(chance for move, chance in teams.items() if 2 in move.team) < 0.1


def test_it_checks_a_seat_in_doubt():
    rules = Rules("published", inquisitor=True)
    board = after(([2, 3], 2), ([0, 1, 4], 0), rules=rules, players=7, leader=3)
    assert {EXPERT.decide(view_of(board, LOYAL)).target for _ in range(20)}.isdisjoint({2, 3})


def test_the_assassin_shoots_the_one_who_always_voted_rightly():
    rules = Rules("published", special_roles=("commander",))
    board = Board.start("ABCDE", rules, 0)
    for dirty, clean in (([0, 2], [2, 3]), ([1, 2, 3], [2, 3, 4]), ([0, 4], [3, 4])):
        board = board.propose(dirty).count_votes([2, 4])
        board = board.propose(clean).count_votes([2, 3, 4]).finish_mission(0)
    assert EXPERT.decide(view_of(board, Knowledge(0, Role.SPY, (0, 1), assassin=True))).target == 3


@pytest.mark.parametrize(("opposed", "backed"), [(3, 4), (4, 3)])
def test_a_bodyguard_suspects_whom_the_commander_opposes(opposed, backed):
    rules = Rules("published", special_roles=("commander", "bodyguard"))
    board = Board.start("ABCDE", rules, 0)
    for team, approve in (([0, opposed], []), ([1, backed], [1]), ([1, opposed], [])):
        board = board.propose(team).count_votes(approve)
    bodyguard = believe(board, Knowledge(0, Role.BODYGUARD, (), commanders=(1,))).seats
    # This seat knows as surely that seat 1 is loyal, but not that it sees the spies.
    checked = Knowledge(0, Role.RESISTANCE, (), findings=(Finding(1, Side.RESISTANCE),))
    other = believe(board, checked).seats
    assert bodyguard[opposed] - bodyguard[backed] > other[opposed] - other[backed] + 0.05


def test_a_commander_does_not_simply_vote_by_what_it_sees():
    rules = Rules("published", special_roles=("commander",))
    board = after(rules=rules, leader=1).propose([1, 2])
    assert judged(board, Knowledge(0, Role.COMMANDER, (2, 3))).vote() > 0.1


def test_its_first_team_cannot_be_foretold():
    assert len({EXPERT.decide(view_of(after(), LOYAL)) for _ in range(30)}) >= 3


def test_its_explanation_quotes_what_it_weighed():
    board = after(([1, 3], 2), leader=1).propose([0, 1, 2])
    said = EXPERT.explain(view_of(board, LOYAL), LOYAL, VOTES[False])
    assert (said.code, said.numbers) == ("vote_safer_team", (0, 100))


def test_three_loyal_experts_beat_two_simple_spies():
    dice, wins = Random(0), 0
    for _ in range(40):
        deal = Deal.draw(5, dice)
        bots = [BOTS["simple" if role is Role.SPY else "expert"](dice) for role in deal.roles]
        wins += play_out(Game.start("ABCDE", deal, PUBLISHED), bots).outcome.winner == "resistance"
    assert wins >= 24


@pytest.mark.parametrize("name", LEVELS)
def test_whoever_confesses_stays_at_home(name):
    board = after(([1, 2], 0)).state(1, 1, "saw_spy")
    bot = BOTS[name](Random(0))
    assert all(1 not in bot.decide(view_of(board, LOYAL)).team for _ in range(10))


@pytest.mark.parametrize("you", [LOYAL, Knowledge(0, Role.SPY, (0, 1))])
def test_it_keeps_to_its_word(you):
    teams = judged(after().state(0, 1, "suspect"), you).teams(0)
    assert sum(chance for move, chance in teams.items() if 1 in move.team) == 0
    assert judged(after(leader=2).state(0, 1, "saw_spy").propose([0, 1]), you).vote() == 0


def test_it_may_wait_for_another_vote_only_while_the_best_team_is_a_gamble():
    assert judged(after(leader=1).propose([0, 1]), LOYAL).vote() == 1
    assert judged(after(([1, 3], 2), leader=2).propose([0, 2, 4]), LOYAL).vote() == 1
    board = after(([0, 1], 0), leader=1)
    assert max(judged(board.propose([0, 1, third]), LOYAL).vote() for third in (2, 3, 4)) < 1


@pytest.mark.parametrize(
    "you",
    [
        Knowledge(0, Role.SPY, (0, 1)),
        Knowledge(0, Role.COMMANDER, (1, 2)),
        Knowledge(0, Role.BODYGUARD, (), commanders=(3,)),
    ],
)
def test_on_the_first_mission_only_a_spys_vote_leans_and_only_a_little(you):
    board = after(rules=Rules("published", special_roles=("commander", "bodyguard")))
    for _ in range(5):
        assert judged(board, you).teams(0) == pytest.approx(judged(board, LOYAL).teams(0), abs=1e-5)
        for team in combinations(range(5), 2):
            vote, usual = (judged(board.propose(team), each).vote() for each in (you, LOYAL))
            most = math.exp(MOST_LEAN if you.role is Role.SPY else 0) + 1e-3
            assert vote <= most * usual
            assert 1 - vote <= most * (1 - usual) + 1e-6
        if not board.last_chance:
            board = board.propose([board.leader, 4]).count_votes([board.leader, 4])


def test_a_first_leader_sometimes_stays_at_home():
    teams = judged(after(), LOYAL).teams(0)
    assert 0.05 < sum(chance for move, chance in teams.items() if 0 not in move.team) < 0.25


def test_it_goes_along_with_a_table_that_rejects_first_teams():
    easy = wary = after(leader=1)
    for team in ([1, 2], [2, 3]):
        wary = wary.propose(team).count_votes(team)
        easy = easy.propose(team).count_votes([seat for seat in (1, 3, 4) if seat not in team])
    assert judged(wary.propose([3, 4]), LOYAL).vote() < 0.25
    assert judged(easy.propose([3, 4]), LOYAL).vote() > 0.7


def test_only_fresh_talk_turns_it_against_its_own_team():
    board = after().propose([0, 1])
    assert judged(board, LOYAL).vote() == 1
    assert judged(board.state(1, 1, "saw_spy"), LOYAL).vote() == 0


def test_a_spy_drops_its_cover_for_the_team_that_decides():
    spy = Knowledge(0, Role.SPY, (0, 1))
    assert judged(after(([2, 3], 0), ([2, 3, 4], 0), leader=2).propose([2, 3]), spy).vote() == 0
    assert judged(after(([0, 2], 1), ([1, 3, 4], 1), leader=2).propose([1, 2]), spy).vote() == 1
