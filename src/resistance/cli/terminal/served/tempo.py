"""When bots move: at a time fixed before they think, so that a delay shows nothing of a role."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Final

from resistance.bots import Talk
from resistance.bots.hasty import HastyBot
from resistance.cli.terminal.screen import Screen
from resistance.cli.terminal.served.seated_bot import SeatedBot
from resistance.game import Answer, Deal, Game, Role, View
from resistance.work import Crew

# A move is given this many times the longest thought seen before its game.
_MARGIN: Final = 2
_SPY, _LOYAL = 0, 2

Thought = tuple[Answer, Talk | None]


class Tempo:
    """With no `delay`, each move comes as soon as it is ready."""

    def __init__(self, screen: Screen, bots: Iterable[SeatedBot], delay: float) -> None:
        self._screen, self._delay = screen, delay
        # A bot takes one call at a time, also while it finishes a thought that came too late.
        self._crew = Crew("thought", threads=1)
        self._late = 0
        self._longest = max((bot.rehearse(_practice()) for bot in bots if delay), default=0.0)
        self._allowed = _MARGIN * self._longest

    def think(self, asked: Sequence[tuple[SeatedBot, View]]) -> list[Thought]:
        """All of them together. One that is not ready in time gets a hasty move."""
        if not (self._delay and asked):
            return [self._timed(*each) for each in asked]
        thoughts = [self._crew.start(partial(self._timed, *each)) for each in asked]
        time.sleep(max(self._delay, self._allowed * len(asked)))
        ready = [each.result() if each.done() else None for each in thoughts]
        for each in thoughts:
            each.cancel()
        self._late += ready.count(None)
        pairs = zip(ready, asked, strict=True)
        return [
            thought or (view.checked(HastyBot().decide(view)), None) for thought, (_, view) in pairs
        ]

    def game_over(self, told: Iterable[tuple[SeatedBot, View]]) -> None:
        """Only now that the roles are out may the pace follow how long the bots thought."""
        for bot, view in told:
            self._crew.start(partial(bot.game_over, view)).result()
        self._allowed = _MARGIN * self._longest
        if self._late:
            line = self._screen.words.gettext(
                "Moves that were not ready in time, and were made in haste: {number}. "
                "A longer --bot-delay gives more time.",
                number=self._late,
            )
            self._screen.warn(line)
        self._late = 0

    def _timed(self, bot: SeatedBot, view: View) -> Thought:
        began, move = time.monotonic(), bot.decide(view)
        self._longest = max(self._longest, time.monotonic() - began)
        return move, bot.talk


def _practice() -> Iterator[View]:
    """A team, a vote and a card, as a spy and as a loyal player."""
    roles = (Role.SPY,) * 2 + (Role.RESISTANCE,) * 3
    for seat in (_SPY, _LOYAL):
        game, others = Game.start("ABCDE", Deal(roles, seat)), HastyBot(Random(0))
        while not game.board.missions_played:
            view = game.view(game.waiting_for[0])
            if game.turn and game.waiting_for[0] == seat:
                yield view
            game = game.play(game.waiting_for[0], others.decide(view))
