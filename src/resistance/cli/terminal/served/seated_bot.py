"""A bot whose failure is reported to its author and does not stop the game."""

import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from random import Random

import typer

from resistance.arena.errors import ArenaError, BadBot, BotFailure
from resistance.arena.outside.piped_players import open_bot
from resistance.arena.outside.specs import BotSpec, BuiltIn, parse_specs
from resistance.bots import BOTS, DEFAULT_BOT, Talk
from resistance.bots.speech.secrets import true_to_its_word
from resistance.cli.terminal.screen import Screen
from resistance.game import Answer, View
from resistance.wording.arena import forfeit_reason
from resistance.wording.notices import phase_name


class SeatedBot:
    def __init__(self, screen: Screen, spec: BotSpec, time_limit: float, stack: ExitStack) -> None:
        self.name = spec.name
        self.built_in = isinstance(spec, BuiltIn)
        self.failures = 0
        self._screen = screen
        self._player = stack.enter_context(open_bot(spec, time_limit or None))
        self._dice = Random()
        self._reported: set[str] = set()

    @property
    def talk(self) -> Talk | None:
        """What it said with its latest move."""
        return self._player.talk

    def reseed(self, seed: int) -> None:
        self._player.reseed(seed)
        self._dice.seed(seed)

    def rehearse(self, views: Iterable[View]) -> float:
        """Its longest thought in these, but for the first, in which it may still be starting."""
        seconds = []
        for view in views:
            began = time.monotonic()
            with suppress(BotFailure):
                self._player.decide(view)
            seconds.append(time.monotonic() - began)
        return max(seconds[1:])

    def decide(self, view: View) -> Answer:
        try:
            decide = self._player.decide
            return true_to_its_word(view, decide) if self.built_in else decide(view)
        except BotFailure as failure:
            words = self._screen.words
            headline = words.gettext(
                "The bot “{name}” fails ({step}), so “{other}” makes this move.",
                name=self.name,
                step=words.noun(phase_name(words, view.phase)),
                other=DEFAULT_BOT,
            )
            self._report(headline, failure)
            return view.checked(BOTS[DEFAULT_BOT](self._dice).decide(view))

    def game_over(self, view: View) -> None:
        try:
            self._player.game_over(view)
        except BotFailure as failure:
            words = self._screen.words
            headline = words.gettext("The bot “{name}” fails when told the roles.", name=self.name)
            self._report(headline, failure)

    def _report(self, headline: str, failure: BotFailure) -> None:
        self.failures += 1
        reason = forfeit_reason(self._screen.words, failure)
        self._screen.warn(f"{headline} {reason}")
        if failure.trace not in self._reported:
            self._reported.add(failure.trace)
            _trace(self._screen, failure)


def load_bots(
    screen: Screen, texts: list[str], time_limit: float, stack: ExitStack
) -> list[SeatedBot]:
    """Exits with the reason if one cannot be had: 2 for a wrong name, 1 if it does not load."""
    status = 2
    try:
        specs = parse_specs(texts or [DEFAULT_BOT])
        status = 1
        return [SeatedBot(screen, spec, time_limit, stack) for spec in specs]
    except BadBot as error:
        _trace(screen, error)
        screen.refuse(error)
        raise typer.Exit(status) from None


def _trace(screen: Screen, error: ArenaError) -> None:
    for line in error.trace.splitlines():
        screen.warn(line)
