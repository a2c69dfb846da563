"""Games for the tests of deduction and analysis."""

from random import Random

from resistance.game import Board, Deal, Game, Play, Rules, Vote
from resistance.game.roles import SPY_ROLES
from tests.game.strategies import any_rules

NAMES = ("Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita", "Hynek", "Iva", "Jan")


def random_game(seed, players=None, rules=None):
    """Every state of one game, at the start of each phase."""
    dice = Random(seed)
    players = players or dice.randint(5, 10)
    rules = rules or any_rules(players, dice)
    states = [game := Game.start(NAMES[:players], Deal.draw(players, dice, rules), rules)]
    while not game.outcome:
        for seat in game.waiting_for:
            moves = game.view(seat).legal_moves()
            if Vote(True) in moves:
                moves = (Vote(dice.random() < 0.65),)
            elif Play(False) in moves and dice.random() < 0.4:
                moves = (Play(False),)
            game = game.play(seat, dice.choice(moves))
        states.append(game)
    return states


def played(*steps, players=5, rules=None):
    """The board after each `(team, approve, fails)`; `fails` is None for a rejected team."""
    board = Board.start(NAMES[:players], rules or Rules("published"))
    for team, approve, fails in steps:
        board = board.propose(team).count_votes(approve)
        if fails is not None:
            board = board.finish_mission(fails)
    return board


def true_spies(roles):
    return tuple(seat for seat, role in enumerate(roles) if role in SPY_ROLES)


# Dana goes on three missions, and all fail.
ALL_FAIL = played(([0, 3], [0, 3, 4], 1), ([1, 2, 3], [1, 2, 3, 4], 1), ([2, 3], [2, 3, 4], 1))
