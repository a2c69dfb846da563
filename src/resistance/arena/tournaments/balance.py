"""What the rules do to the game: the tournaments that measure it, and their chart."""

import re
from collections.abc import Iterable
from typing import Final

import msgspec

from resistance.arena.outside.specs import BotSpec
from resistance.arena.tournaments.chart import BLUE, INK, RED, Panel, chart
from resistance.arena.tournaments.tally import Rate, Tally
from resistance.arena.tournaments.tournament import Tournament
from resistance.bots.balance import BASE, VARIANTS, Balance, Measure, same_game, variants
from resistance.game import Side
from resistance.wording import Words

_COLOURS: Final = {Side.RESISTANCE: BLUE, Side.SPIES: RED, None: INK}


def plan(
    bot: BotSpec, sizes: Iterable[int], games: int, seed: int, named_setups: bool = False
) -> dict[Tournament, list[tuple[int, str]]]:
    """The tournaments to play, and for which numbers of players and variants each one stands."""
    planned: dict[Tournament, list[tuple[int, str]]] = {}
    for players in sizes:
        for name, rules in variants(players, named_setups=named_setups).items():
            if same_game(rules, VARIANTS[BASE], players):
                rules = VARIANTS[BASE]
            each = Tournament(bots=(bot,), games=games, seed=seed, players=players, rules=rules)
            planned.setdefault(each, []).append((players, name))
    return planned


def measure(tally: Tally) -> Measure | None:
    rate = tally.resistance_rate()
    games = tally.resistance_wins + tally.spy_wins
    return rate and Measure(games, tally.resistance_wins, *(round(each, 4) for each in rate))


def to_json(balance: Balance) -> str:
    """A line for each measure, so that a new run gives a readable diff."""
    compact = msgspec.json.encode(balance).decode()
    return re.sub(r'(},|"\d+":{)', "\\1\n", compact) + "\n"


def lean(balance: Balance, players: int, variant: str) -> Side | None:
    """Whom a variant favours, beside the basic rules."""
    measures = balance.measures[players]
    return measures[variant].favours(measures[rows(balance)[0]])


def rows(balance: Balance) -> list[str]:
    """The variants' names, the plain game first."""
    return list(dict.fromkeys(name for size in balance.measures.values() for name in size))


def caption(words: Words, balance: Balance) -> str:
    games = max(each.games for size in balance.measures.values() for each in size.values())
    return words.gettext(
        "Bot: {bot}. Games for each figure: {games}. Seed: {seed}.",
        bot=balance.bot,
        games=games,
        seed=balance.seed,
    )


def balance_chart(words: Words, balance: Balance) -> str:
    names = rows(balance)
    groups = {
        words.gettext("Players: {players}", players=players): measures
        for players, measures in balance.measures.items()
    }
    if len(groups) > 1:
        groups[words.gettext("All sizes together")] = {v: balance.pooled(v) for v in names}
    panels = [
        Panel(
            title,
            INK,
            [Rate(each.rate, each.low, each.high) for each in map(measures.__getitem__, names)],
            reference=measures[names[0]].rate,
            colours=[_COLOURS[measures[name].favours(measures[names[0]])] for name in names],
        )
        for title, measures in groups.items()
    ]
    legend = words.gettext("Blue is clearly above the basic rules (dashed), and red clearly below.")
    note = " ".join([caption(words, balance), words.gettext("Whiskers are 95% intervals."), legend])
    heading = words.gettext("How often the resistance wins")
    return chart(heading, note, names, panels, abreast=min(len(panels), 2))
