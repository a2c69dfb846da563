"""The telling of a game, held to the record that it speaks of."""

from random import Random

import pytest
from msgspec.structs import replace

from resistance import Reason, Rules, Side, Stance, Statement
from resistance.deduction.analysis import analyze
from resistance.game.records.rerun import turns
from resistance.report.telling import tell
from resistance.wording import words_for
from resistance.wording.events import event_line
from tests.game.playing import random_game
from tests.support.whole_box import PLAYERS, WHOLE_BOX

EN = words_for("en")


def told(record, words=EN):
    return tell(words, [game.views() for game in turns(record)], analyze(record))


def endings(rules, players=5, games=150):
    for seed in range(games):
        yield [*random_game(players, rules, Random(seed))][-1][0]


@pytest.mark.parametrize("game", [*endings(WHOLE_BOX, PLAYERS, 6)], ids=range(6))
def test_each_event_is_told_once_and_in_its_round(game):
    board, telling = game.board, told(game.record())
    assert [beat.event for beat in telling.beats if beat.event] == [
        each for each in board.events if event_line(EN, board, each)
    ]
    for played, beats in enumerate(telling.rounds):
        assert {beat.board.missions_played for beat in beats[:-1]} == {played}
    summary = [line for beat in telling.beats if beat.notable for line in beat.secrets]
    assert sum("The check shows" in line for line in summary) == sum(
        len(you.findings) for you in game.knowledge
    )
    assert sum(" sees: " in line for line in summary) == sum(len(y.seen) for y in game.knowledge)
    assert sum(beat.turning_point for beat in telling.beats) == 1
    assert telling.finale[-1].board.outcome == board.outcome
    czech = told(game.record(), words_for("cs")).beats
    assert not {line for beat in czech for line in beat.secrets} & {*summary}


def test_a_swap_is_said_to_decide_a_mission_only_if_it_did():
    verdicts = set()
    for game in endings(Rules("published", sergeant=True), games=25):
        record = game.record()
        telling = told(record)
        for beat in (each for each in telling.beats if each.event and each.event.kind == "swap"):
            went = record.proposals[beat.moment - 1]
            turned = bool(went.saboteurs) != bool(went.fails)
            verb, side = ("sinks", Side.SPIES) if went.fails else ("saves", Side.RESISTANCE)
            assert (f"That {verb} mission {went.mission}." in beat.secrets) == turned
            if turned and beat.moment == len(record.proposals):
                assert telling.finale[-2] == beat
                verdicts.add(side)
    assert Side.SPIES in verdicts


def test_a_no_confidence_that_ends_the_game_is_its_finale():
    game = next(
        each
        for each in endings(Rules(plot_cards=True), 7, 400)
        if each.outcome.reason is Reason.FIVE_REJECTIONS
        and each.board.overturned(each.board.proposals[-1])
    )
    last = told(game.record()).finale[-1]
    assert "plays No Confidence" in last.line
    assert "team" in last.secrets[0]


@pytest.mark.parametrize("lying", [False, True])
def test_a_lie_about_a_check_is_told_with_it(lying):
    game = next(each for each in endings(Rules(inquisitor=True)) if each.board.namings)
    check = game.board.namings[0]
    is_spy = game.deal.roles[check.seats[0]].side is Side.SPIES
    stance = Stance.SAW_SPY if is_spy != lying else Stance.SAW_LOYAL
    said = Statement(check.after, check.actor, check.seats[0], stance)
    beats = told(replace(game.record(), statements=(said,))).beats
    (beat,) = (each for each in beats if each.event == check)
    assert (f"{game.board.players[check.actor]} then lies about it." in beat.secrets) == lying
