"""Games with every module."""

from functools import cache
from random import Random

from resistance import Rules
from tests.game.playing import random_game

PLAYERS = 8
ROLES = ("commander", "defector", "spy_defector", "reverser", "spy_reverser", "troublemaker")
WHOLE_BOX = Rules(
    inquisitor=True, plot_cards=True, trapper=True, sergeant=True, special_roles=ROLES
)


@cache
def eventful_game():
    """Every state of a game with a swap, a Reverse and a check, whose defectors end up switched."""
    for seed in range(200):
        games = [game for game, _, _ in random_game(PLAYERS, WHOLE_BOX, Random(seed))]
        board = games[-1].board
        if (
            board.options_of("allegiance").count("switch") == 1
            and any(each.reverses for each in board.proposals)
            and any(each.kind == "swap" and each.seats for each in board.events)
            and {"check", "opinion_maker", "strong_leader"} <= {each.kind for each in board.events}
        ):
            return games
    raise AssertionError("no such game")
