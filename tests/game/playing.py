"""Short ways to bring a game to a given point, by real moves."""

from contextlib import contextmanager

import pytest

from resistance import Answer, Deal, Game, Play, Propose, Ready, ResistanceError, Rules, Vote
from resistance.game.deal import decks_for
from resistance.game.roles import parse_roles, special_among

NAMES = ("Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita", "Hugo", "Iva", "Jan")
SPIES = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}


def dealt(table=5, *, first_leader=0, assassin=None, top="", **rules):
    """A game in its briefing. `table` is the roles, or a size: the first seats are then spies.

    `top` names the cards that lie on top of the decks.
    """
    if isinstance(table, int):
        table = "spy " * SPIES[table] + "resistance " * (table - SPIES[table])
    roles = parse_roles(table.split())
    rules = Rules(special_roles=special_among(roles), **rules)
    decks = tuple((name, stacked(deck, top.split())) for name, deck in decks_for(rules, len(roles)))
    return Game.start(NAMES[: len(roles)], Deal(roles, first_leader, assassin, decks), rules)


def stacked(deck, top):
    top, rest = [card for card in top if card in deck], list(deck)
    for card in top:
        rest.remove(card)
    return (*top, *rest)


def answer(game, *seats, option=None):
    """The answer of the one seat that is asked."""
    (asked,) = game.waiting_for
    return game.play(asked, Answer(seats, option))


def cards(game, **played):
    """`fail=[0]` and `reverse=[1]`; everyone else plays success."""
    card = {seat: name for name, seats in played.items() for seat in seats}
    return everyone(game, lambda seat: Answer(option=card.get(seat, "success")))


def started(table=5, **set_up):
    return everyone(dealt(table, **set_up), lambda seat: Ready())


def everyone(game, move_of):
    for seat in game.waiting_for:
        game = game.play(seat, move_of(seat))
    return game


def propose(game, team=None, mission=None):
    size = game.board.team_size(mission or game.board.mission)
    return game.play(game.board.leader, Propose(team or tuple(range(size)), mission))


def vote(game, yes=range(10)):
    return everyone(game, lambda seat: Vote(seat in yes))


def reject(game, times=1, mission=None):
    for _ in range(times):
        game = vote(propose(game, mission=mission), yes=())
    return game


def run_mission(game, saboteurs=(), team=None, mission=None):
    game = vote(propose(game, team, mission))
    return everyone(game, lambda seat: Play(seat in saboteurs))


def run_missions(game, results):
    """`results` has an S for each success, and an F for each mission that seat 0 fails."""
    for result in results:
        game = run_mission(game, (0,) if result == "F" else ())
    return game


def random_game(players, rules, dice):
    """Every state of a game of random legal moves, with the move that led to it."""
    game = Game.start(NAMES[:players], Deal.draw(players, dice, rules), rules)
    yield game, None, None
    while game.waiting_for:
        seat = dice.choice(game.waiting_for)
        moves = game.view(seat).legal_moves()
        # Leaning to yes and to success makes games long enough to reach every phase.
        move = moves[0] if len(moves) == 2 and dice.random() < 0.3 else dice.choice(moves)
        game = game.play(seat, move)
        yield game, seat, move


@contextmanager
def refused(code, **params):
    with pytest.raises(ResistanceError) as caught:
        yield caught
    assert caught.value.code == code
    assert {name: caught.value.params[name] for name in params} == params
