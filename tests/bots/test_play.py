"""Every bot, under every option and role."""

from functools import cache
from random import Random

import pytest

from resistance import Deal, Game, Side, replay
from resistance.bots import BOTS, DEFAULT_BOT, LEVELS
from resistance.bots.explanation import explain_moves
from resistance.bots.selfplay import play_out
from resistance.game.acts.moves import CARDS, VOTES
from resistance.game.records.record import card_played
from resistance.wording import words_for
from resistance.wording.talk import EXPLANATIONS, worded
from tests.game.strategies import any_rules


def random_game(dice):
    players = dice.randint(5, 10)
    rules = any_rules(players, dice)
    return Game.start(
        [f"P{seat}" for seat in range(players)], Deal.draw(players, dice, rules), rules
    )


@cache
def games_of(name):
    """The bot holds the even seats. Beside it, anything goes, loyal saboteurs included."""

    class Vandal(BOTS["random"]):
        def sabotage(self, view, you):
            return self.dice.random() < 0.2

    dice, records = Random(name), []
    for _ in range(8):
        game = random_game(dice)
        bots = [(Vandal if seat % 2 else BOTS[name])(dice) for seat in range(len(game.knowledge))]
        records.append(play_out(game, bots).record())
    return records


@pytest.mark.parametrize("name", [name for name in BOTS if name != "random"])
def test_a_loyal_bot_never_throws_the_game(name):
    cards = 0
    for record in games_of(name):
        board, streak = replay(record), 0
        for number, proposal in enumerate(record.proposals, 1):
            sides = map(board.at_vote(number).side_of, record.roles)
            loyal = {s for s, side in enumerate(sides) if side is Side.RESISTANCE and s % 2 == 0}
            assert loyal.isdisjoint(proposal.saboteurs or ())
            assert streak < 4 or loyal <= set(proposal.approve)
            streak = streak + 1 if proposal.fails is None else 0
            cards += proposal.fails is not None and bool(loyal & set(proposal.team))
    assert cards > 5


@pytest.mark.parametrize("name", BOTS)
def test_every_move_is_explained_in_both_languages(name):
    for record in games_of(name)[:4]:
        explained = explain_moves(record, [name, *[None] * 9])
        votes = {each.proposal: each.move for each in explained if each.phase == "vote"}
        assert votes == {n: VOTES[0 in record.proposals[n - 1].approve] for n in votes}
        early = sum(each.phase == "opinion_maker" for each in explained)
        assert len(votes) + early == len(record.proposals)
        cards = [each.move for each in explained if each.phase == "mission"]
        went = [each for each in record.proposals if each.fails is not None and 0 in each.team]
        assert cards == [CARDS[card_played(each, 0)] for each in went]
        for each in explained:
            assert each.remark.code in EXPLANATIONS.keys() - {"move_unexplained"}
            english, czech = (
                worded(words_for(x), record.players, each.remark) for x in ("en", "cs")
            )
            assert english != czech
            assert all(str(figure) in czech for figure in each.remark.numbers)


def test_a_public_record_explains_nothing():
    game = random_game(Random(1))
    assert explain_moves(game.view().record(), ["expert"] * 10) == []


def test_a_bot_from_outside_is_not_given_reasons_it_never_had():
    explained = explain_moves(games_of("simple")[0], ["somebody's own"] * 10)
    assert {each.remark.code for each in explained} == {"move_unexplained"}


@pytest.mark.parametrize("name", LEVELS)
def test_the_same_dice_give_the_same_game(name):
    game = random_game(Random(7))
    first, again = (play_out(game, BOTS[name](Random(1))).record() for _ in range(2))
    assert first == again


def test_the_default_is_the_top_level():
    assert LEVELS == ("simple", "medium", "expert")
    assert DEFAULT_BOT == "expert"
