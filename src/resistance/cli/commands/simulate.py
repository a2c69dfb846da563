"""`resistance simulate`."""

import json
from time import perf_counter
from typing import Annotated

import typer

from resistance.cli.console import LanguageOption, fail, until_the_reader_leaves, words_in
from resistance.cli.rule_flags import PlayersOption, require_fit, takes_rules
from resistance.game import Rules
from resistance.wording import N_


@takes_rules
def simulate(
    rules: Rules,
    players: PlayersOption = 5,
    games: Annotated[int, typer.Option(min=0, help="How many games to play.")] = 1_000_000,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    language: LanguageOption = None,
) -> None:
    """Play millions of random games: any team, and a coin for each vote and each spy's card."""
    from resistance.arena.batch.lookups import tables
    from resistance.arena.batch.simulation import random_games
    from resistance.arena.errors import ArenaError
    from resistance.arena.tournaments.tally import wilson
    from resistance.cli.tournaments.running import INTERRUPTED, interruptible, progress_bar
    from resistance.wording.arena import percent
    from resistance.wording.errors.messages import error_message

    words = words_in(language)
    require_fit(rules, players, words)
    try:
        tables(players, rules)
    except ArenaError as error:
        fail(error_message(words, error), 2)
    played = wins = 0
    with interruptible() as stopped, progress_bar(words, games) as advance:
        started = perf_counter()
        # NumPy takes no negative seed.
        for more, won in random_games(games, players, rules, seed and seed % (1 << 128)):
            played, wins = played + more, wins + won
            advance(more)
            if stopped():
                break
        seconds = perf_counter() - started
    with until_the_reader_leaves():
        if as_json:
            fields = {"games": played, "resistance_wins": wins, "seconds": round(seconds, 6)}
            print(json.dumps(fields))
        elif played:
            rate, low, high = (percent(words, each, 2) for each in wilson(wins / played, played))
            line = N_(
                "The resistance wins {wins} of {games}: {rate} (95% interval: {low} to {high})."
            )
            print(words.gettext(line, wins=wins, games=played, rate=rate, low=low, high=high))
            print(words.gettext("Games a second: {speed}", speed=round(played / seconds)))
    if played < games:
        raise typer.Exit(INTERRUPTED)
