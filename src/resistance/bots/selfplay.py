"""Whole games among bots."""

from collections import deque
from collections.abc import Iterator, Sequence

from resistance.bots.bot import Bot
from resistance.game import Game


def play_out(game: Game, bots: Bot | Sequence[Bot]) -> Game:
    """The game at its end. `bots` is one bot for every seat, or one for each."""
    return deque(play_phases(game, bots), maxlen=1)[0]


def play_phases(game: Game, bots: Bot | Sequence[Bot]) -> Iterator[Game]:
    """The game as given, then at the start of each later phase."""
    players = len(game.board.players)
    seated = [bots] * players if isinstance(bots, Bot) else bots
    if len(seated) != players:
        raise ValueError(f"{players} seats need {players} bots, not {len(seated)}")
    yield game
    while game.waiting_for:
        for seat in game.waiting_for:
            game = game.play(seat, seated[seat].decide(game.view(seat)))
        yield game
