"""What bots say at the table is true, varied, and the same for a spy as for anyone."""

import inspect
from functools import cache
from random import Random

import msgspec
import pytest

from resistance import Board, Deal, Game, RandomBot, Rules, replay_steps
from resistance.bots import SimpleBot
from resistance.bots.remark import percent
from resistance.bots.selfplay import play_out
from resistance.bots.talk import Remark, suspicions, why_proposed, why_rejected
from resistance.wording import words_for
from resistance.wording.talk import TABLE_TALK, remark

NAMES = ("Ada", "Bořek", "Cyril", "Dana", "{a} <b>", "Filip", "Gita", "Hugo", "Iva", "Jan")


@cache
def everything_said():
    dice, said = Random(0), []
    for number in range(40):
        players = (5, 5, 7, 10)[number % 4]
        rules = Rules(dice.choice(["basic", "published"]), targeting=number % 5 == 0)
        game = Game.start(NAMES[:players], Deal.draw(players, dice, rules), rules)
        bots = [dice.choice([SimpleBot, RandomBot])(dice) for _ in range(players)]
        voted = 0
        for board in replay_steps(play_out(game, bots).record()):
            if board.phase.name == "vote":
                said.append((board, board.leader, why_proposed(board)))
            elif len(board.proposals) > voted:
                voted += 1
                against = set(range(players)) - set(board.proposals[-1].approve)
                said += [(board, seat, why_rejected(board, seat)) for seat in against]
            else:
                said.append((board, 0, suspicions(board, 0)))
    return said


def test_every_remark_comes_up_and_reads_in_both_languages():
    assert {said.code for *_, said in everything_said()} == set(TABLE_TALK)
    for board, speaker, said in everything_said():
        assert speaker not in said.seats
        assert msgspec.json.decode(msgspec.json.encode(said), type=Remark) == said
        for language in ("en", "cs"):
            text = remark(words_for(language), board.players, said)
            assert all(board.players[seat] in text for seat in said.seats)
            assert all(str(number) in text for number in said.numbers)


def test_the_facts_that_remarks_cite_are_true():
    for board, speaker, said in everything_said():
        played = {each.mission: each for each in board.proposals if each.fails is not None}
        team = set(board.proposals[-1].team if said.code.startswith("reject") else board.team or ())
        seats, cited = set(said.seats), played.get(said.numbers[0]) if said.numbers else None
        went = {seat for each in played.values() for seat in each.team}
        tainted = {seat for each in played.values() if each.fails for seat in each.team}
        match said.code:
            case "propose_same_team":
                assert (set(cited.team), cited.fails) == (team, 0)
            case "propose_good_record":
                assert seats <= team & went - tainted
            case "propose_no_failures":
                assert seats <= team - tainted
            case "propose_untried":
                assert seats <= team - went
            case "propose_leaves_out":
                assert seats.isdisjoint(team)
            case "reject_failed_team":
                assert cited.fails
                assert set(cited.team) <= team
            case "reject_failed_member":
                assert cited.fails
                assert seats <= team & set(cited.team)
            case "reject_needs_me" | "reject_counting":
                other_loyal = len(board.players) - board.spy_count - 1
                assert speaker not in team
                assert len(team) - other_loyal >= board.fails_needed(board.proposals[-1].mission)
            case "reject_own_probe" | "reject_own_wait":
                assert speaker == board.proposals[-1].leader
            case "reject_left_out" | "reject_not_vouching":
                assert speaker not in team


@pytest.mark.parametrize("speak", [why_proposed, why_rejected, suspicions])
def test_talk_is_given_nothing_secret(speak):
    assert set(inspect.signature(speak).parameters) <= {"board", "seat"}


def test_a_partner_on_a_failed_mission_is_the_main_suspect():
    board = Board.start(NAMES[:5], Rules("published")).propose([0, 3]).count_votes(range(5))
    said = suspicions(board.finish_mission(1), 0)
    assert (said.seats[0], said.numbers[0]) == (3, 99)


def test_a_speaker_proved_a_spy_accuses_nobody():
    board = Board.start(NAMES[:5], Rules("published")).propose([0, 3]).count_votes(range(5))
    assert suspicions(board.finish_mission(2), 0) == Remark("suspect_nobody")


def test_a_stored_remark_outlives_its_code():
    assert remark(words_for("cs"), NAMES, Remark("from_another_version")) == "…"


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (0.001, 1), (0.424, 42), (0.999, 99), (1, 100)]
)
def test_only_certainty_is_shown_as_certain(chance, shown):
    assert percent(chance) == shown
