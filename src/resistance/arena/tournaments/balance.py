"""What the rules do to the game: the tournaments that measure it, and their chart."""

from collections.abc import Iterable
from typing import Final

import msgspec

from resistance.arena.outside.specs import BotSpec
from resistance.arena.tournaments.chart import BLUE, INK, RED, Panel, chart
from resistance.arena.tournaments.tally import Rate, Tally
from resistance.arena.tournaments.tournament import Tournament
from resistance.bots.balance import BASE, VARIANTS, Balance, Measure, same_game
from resistance.game import Side
from resistance.wording import Words

_COLOURS: Final = {Side.RESISTANCE: BLUE, Side.SPIES: RED, None: INK}


def plan(
    bot: BotSpec, sizes: Iterable[int], games: int, seed: int
) -> dict[Tournament, list[tuple[int, str]]]:
    """The tournaments to play, and for which numbers of players and variants each one stands."""
    planned: dict[Tournament, list[tuple[int, str]]] = {}
    for players in sizes:
        for name, rules in VARIANTS.items():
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
    return compact.replace(':{"basic"', ':{\n"basic"').replace("},", "},\n") + "\n"


def lean(balance: Balance, players: int, variant: str) -> Side | None:
    """Whom a variant favours, beside the basic rules."""
    return balance.measures[players][variant].favours(balance.measures[players][BASE])


def caption(words: Words, balance: Balance) -> str:
    games = max(each.games for size in balance.measures.values() for each in size.values())
    return words.gettext(
        "Bot: {bot}. Games for each figure: {games}. Seed: {seed}.",
        bot=balance.bot,
        games=games,
        seed=balance.seed,
    )


def balance_chart(words: Words, balance: Balance) -> str:
    groups = {
        words.gettext("Players: {players}", players=players): measures
        for players, measures in balance.measures.items()
    }
    if len(groups) > 1:
        groups[words.gettext("All sizes together")] = {v: balance.pooled(v) for v in VARIANTS}
    panels = [
        Panel(
            title,
            INK,
            [Rate(each.rate, each.low, each.high) for each in map(measures.__getitem__, VARIANTS)],
            reference=measures[BASE].rate,
            colours=[_COLOURS[measures[name].favours(measures[BASE])] for name in VARIANTS],
        )
        for title, measures in groups.items()
    ]
    legend = words.gettext("Blue is clearly above the basic rules (dashed), and red clearly below.")
    note = " ".join([caption(words, balance), words.gettext("Whiskers are 95% intervals."), legend])
    heading = words.gettext("How often the resistance wins")
    return chart(heading, note, list(VARIANTS), panels, abreast=min(len(panels), 2))
