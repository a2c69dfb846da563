"""`resistance play`."""

from contextlib import ExitStack
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from resistance.cli.console import LanguageOption, fail, words_in
from resistance.cli.rule_flags import require_fit, takes_rules
from resistance.cli.terminal.options import (
    BOT_SPECS,
    DELAY,
    TIME_LIMIT,
    DelayOption,
    TimeLimitOption,
)
from resistance.game import ResistanceError, Rules
from resistance.game.roles import parse_side
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS
from resistance.game.setups import AVALON
from resistance.wording import N_
from resistance.wording.errors.messages import error_message

if TYPE_CHECKING:
    from resistance.cli.terminal.screen import Screen


@takes_rules
def play(
    rules: Rules,
    avalon: bool,
    link: Annotated[
        str | None, typer.Argument(help="A served table's link, to join it.", metavar="LINK")
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="Yours. Repeat it to pass the keyboard round."),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="Bots fill up to this. Default: 5."),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot", metavar="BOT", help=f"Who to play: {BOT_SPECS}. Repeat it to mix several."
        ),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option("--side", metavar="SIDE", help="resistance or spies, when you play alone."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same game.")] = None,
    time_limit: TimeLimitOption = TIME_LIMIT,
    delay: DelayOption = None,
    language: LanguageOption = None,
) -> None:
    """Play in the terminal: against bots, passing the keyboard, or at a served table."""
    from resistance.cli.terminal.screen import Screen, leaving_cleanly

    words, names = words_in(language, avalon=avalon), names or []
    screen = Screen(words)
    with leaving_cleanly(screen):
        if link is None:
            _play_here(screen, rules, names, players, bots or [], side, seed, time_limit, delay)
            return
        own_game = players or bots or side or seed is not None or len(names) > 1
        if own_game or rules != (AVALON if avalon else Rules()):
            line = N_("With a link, the host sets up the game. Give only one --name.")
            fail(words.gettext(line), 2)
        _join(screen, link, names[0] if names else None)


def _play_here(
    screen: "Screen",
    rules: Rules,
    typed_names: list[str],
    players: int | None,
    specs: list[str],
    typed_side: str | None,
    seed: int | None,
    time_limit: float,
    delay: float | None,
) -> None:
    from resistance.cli.terminal.dealing import deal, seat_names
    from resistance.cli.terminal.local import LocalGame
    from resistance.cli.terminal.served.seated_bot import load_bots
    from resistance.cli.terminal.served.tempo import Tempo

    words, people = screen.words, max(1, len(typed_names))
    needed = people + len(specs)
    players = players or max(MIN_PLAYERS, needed)
    require_fit(rules, players, words)
    if needed > players:
        line = N_("The names and bots need {needed} seats, but --players is {players}.")
        fail(words.gettext(line, needed=needed, players=players), 2)
    try:
        if typed_side and people > 1:
            raise ResistanceError("side_needs_solo")
        side = parse_side(typed_side) if typed_side else None
        names = seat_names(words, typed_names, players)
    except ResistanceError as error:
        fail(error_message(words, error), 2)
    if people > 1 and not screen.can_hide:
        line = N_(
            "Several people need a terminal that can hide their roles, and this one cannot. "
            "Use another, give one --name, or play on phones: resistance serve"
        )
        fail(words.gettext(line), 2)
    if delay is None:
        delay = DELAY if screen.out.is_terminal else 0
    # Long, so that no bot can try them all and work out the deal.
    seed = SystemRandom().getrandbits(63) if seed is None else seed
    dice = Random(seed)
    game = deal(names, rules, side, dice)
    with ExitStack() as stack:
        bots = load_bots(screen, specs, time_limit, stack)
        tempo = Tempo(screen, bots, delay)
        for bot in bots:
            bot.reseed(dice.getrandbits(63))
        seated = {seat: bots[(seat - people) % len(bots)] for seat in range(people, players)}
        if specs:
            listed = ", ".join(f"{names[seat]} = {bot.name}" for seat, bot in seated.items())
            screen.say(words.gettext("Bots: {names}", names=listed))
        try:
            LocalGame(screen, game, seated, tempo, dice).play()
        except (EOFError, KeyboardInterrupt):
            screen.warn(words.gettext("The game is left unfinished."))
            raise
    screen.say(words.gettext("For the same deal again, add: --seed {seed}", seed=seed), "dim")
    if any(bot.failures for bot in bots):
        raise typer.Exit(1)


def _join(screen: "Screen", typed_link: str, name: str | None) -> None:
    from resistance.cli.terminal.served.remote import RemoteGame, join
    from resistance.cli.terminal.served.seating import PERSON, parse_link, seat_at

    link = parse_link(screen, typed_link)
    with seat_at(screen, link, PERSON, name, lambda api: join(screen, api, name)) as connection:
        RemoteGame(screen, connection).play()
