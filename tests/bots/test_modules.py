"""The built-in bots with each module: what they pick, and what they say they saw."""

from collections import Counter
from random import Random

import pytest

from resistance import Answer, ExpertBot, MediumBot, Play, RandomBot, Rules, SimpleBot, Stance
from resistance.bots import talk
from resistance.bots.modules import ADVISERS
from resistance.bots.speech import secrets
from resistance.bots.speech.cues import Cue, Occasion
from resistance.bots.speech.opinion import Opinion
from resistance.game.modules import MODULES
from resistance.game.sightings import checks
from tests.game.playing import (
    answer,
    cards,
    propose,
    reject,
    run_mission,
    run_missions,
    started,
    vote,
)
from tests.support.evening import Evening

FIVE = "spy spy resistance resistance resistance"
levels = pytest.mark.parametrize("bot", [SimpleBot, MediumBot, ExpertBot])


def move(bot, game, seat=None):
    return bot(Random(0)).decide(game.view(game.waiting_for[0] if seat is None else seat))


def exposed(roles=FIVE, **rules):
    """Seats 0 and 1 have both failed the first mission, and seat 2 leads."""
    game = started(roles, preset="published", first_leader=1, **rules)
    while game.board.step:
        game = game.play(game.waiting_for[0], Answer((4,)))
    game = propose(game, (0, 1))
    game = cards(vote(answer(game, 0) if game.board.step else game), fail=[0, 1])
    while game.board.step and game.board.step.optional:
        game = answer(game)
    return game


def test_every_question_has_an_adviser():
    asked = {step.name for module in MODULES for step in module.steps if not step.by_deal}
    assert asked - ADVISERS.keys() == {"check", "shot", "opinion_maker"}


@levels
def test_a_loyal_trapper_takes_out_the_spy_and_a_spy_leaves_its_fail_in(bot):
    roles = "spy spy commander resistance resistance"
    game = cards(vote(propose(started(roles, assassin=0, trapper=True, first_leader=2), (0, 2, 3))))
    assert move(bot, game) == Answer((0,))
    game = cards(vote(propose(started(trapper=True), (0, 2, 3))), fail=[0])
    assert move(bot, game) in (Answer((2,)), Answer((3,)))


@levels
def test_a_sergeant_swaps_only_what_helps_its_side(bot):
    game = propose(exposed(sergeant=True), (0, 2, 3))
    assert move(bot, game) == Answer((3,))
    assert move(bot, cards(vote(answer(game, 3)))) == Answer((0,))
    assert move(bot, cards(vote(answer(game, 0)), fail=[0])) == Answer()
    assert move(bot, cards(vote(answer(game, 0)))).seats in ((2,), (3,))
    clean = propose(exposed(sergeant=True), (2, 3, 4))
    assert move(bot, cards(vote(answer(clean, 3)))) == Answer()


@levels
def test_a_loyal_reverser_reverses_only_a_mission_that_would_fail(bot):
    game = exposed("spy spy reverser resistance resistance")
    assert move(bot, vote(propose(game, (0, 2, 3))), 2) == Answer(option="reverse")
    assert move(bot, vote(propose(game, (2, 3, 4))), 2) == Play(False)


@levels
def test_a_spy_and_its_reverser_do_not_cancel_each_other(bot):
    game = started("spy spy_reverser resistance resistance resistance")
    both = vote(propose(game, (0, 1)))
    assert [move(bot, both, seat) for seat in (0, 1)] == [Play(True), Play(False)]
    assert move(bot, vote(propose(game, (1, 2))), 1) == Answer(option="reverse")


@levels
def test_a_defector_plays_for_the_side_that_it_is_on_now(bot):
    game = started("spy spy_defector defector resistance resistance", top="switch")
    game = vote(propose(run_missions(game, "FF"), (1, 2)))
    assert [move(bot, game, seat) for seat in (1, 2)] == [Play(False), Play(True)]


@levels
def test_good_cards_go_to_the_loyal_and_no_confidence_stops_a_doomed_team(bot):
    game = exposed(plot_cards=True, top="close_eye no_confidence")
    assert move(bot, game).seats in ((3,), (4,))
    game = answer(game, 3)
    assert move(bot, vote(propose(game, (0, 2, 3)))) == Answer(option="play")
    assert move(bot, vote(propose(game, (2, 3, 4)))) == Answer()


@levels
@pytest.mark.parametrize(("holder", "expected"), [(1, "play"), (2, None)])
def test_only_a_spy_overturns_the_fifth_proposal(bot, holder, expected):
    game = reject(answer(started(plot_cards=True, top="no_confidence"), holder), 4)
    assert move(bot, vote(propose(game))) == Answer(option=expected)


@levels
def test_a_spy_in_the_spotlight_holds_back(bot):
    game = answer(answer(started(7, plot_cards=True, top="spotlight close_eye"), 4), 5)
    game = answer(vote(propose(game, (0, 4))), 0)
    assert {bot(Random(seed)).decide(game.view(0)) for seed in range(10)} == {Play(False)}


def test_a_bot_that_knows_no_module_casts_its_open_vote_as_any_other():
    class Naysayer(RandomBot):
        def vote(self, view, you):
            return view.phase != "vote"

    game = propose(answer(started(plot_cards=True, top="opinion_maker"), 1))
    assert {Naysayer().decide(game.view(1)) for _ in range(10)} == {Answer(option="reject")}


def said_of(game, seat, target):
    me, you = Opinion(game.board, seat), game.knowledge[seat]
    return Counter(secrets.declared_card(me, you, target, Random(seed)) for seed in range(40))


def test_a_loyal_bot_declares_what_it_saw_and_explains_a_swap():
    game = propose(started(trapper=True, sergeant=True, first_leader=4), (0, 2, 3))
    game = answer(answer(cards(vote(answer(game, 2)), fail=[0]), 0), 0)
    assert (said_of(game, 2, 0), said_of(game, 4, 0)) == ({"fail": 40}, {"success": 40})
    speech = talk.speak(game.view(4), Cue(4, Occasion.SAW_CARD, 0), (), Random(0))
    assert (speech.phrase.code, speech.statements) == ("saw_success_changed", ((0, "saw_success"),))
    assert Opinion(game.state(4, 0, "saw_success").board, 4).stands_against(0)


def test_a_spy_covers_and_frames_but_tells_no_lie_that_the_count_gives_away():
    game = vote(propose(started(trapper=True), (0, 1, 2)))
    assert said_of(answer(cards(game, fail=[1]), 1), 0, 1)["success"] > 25
    assert 0 < said_of(answer(cards(game), 2), 0, 2)["fail"] < 30
    watched = run_mission(answer(started(plot_cards=True, top="close_eye"), 1), team=(2, 3))
    assert said_of(answer(watched, 2), 1, 2) == {"success": 40}


@pytest.mark.parametrize("seed", range(2))
def test_at_a_table_bots_declare_every_side_and_card_that_they_see(seed, caplog):
    rules = Rules(plot_cards=True, trapper=True, special_roles=("trickster",)[:seed])
    evening = Evening(7, seed, rules=rules)
    while evening.table.running:
        evening.step()
    board = evening.game.board
    said = [(line.seat, line.phrase) for line in evening.lines if line.phrase]
    told = {(seat, *each.seats) for seat, each in said if each.code.startswith("saw_")}
    last = len(board.proposals)
    traps = [(e.actor, *e.seats) for e in board.events if e.kind == "trap" and e.after < last]
    seen = [(viewer, subject) for _, viewer, subject in checks(board)] + traps
    assert {(viewer, subject) for viewer, subject in seen if viewer not in (0, subject)} <= told
    assert traps and any(each.stance is Stance.SAW_LOYAL for each in board.statements)
    assert any(each.code.endswith("_maybe") for _, each in said) == bool(seed)
    assert not caplog.records
