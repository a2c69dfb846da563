"""A tournament's outcome so far: the bots in order, as rows, JSON or CSV."""

import csv
import io
from typing import Any, Final, NamedTuple

from resistance.arena.tournaments.ratings import Rating, Ratings
from resistance.arena.tournaments.referee import Report
from resistance.arena.tournaments.tally import BotTally, Rate, Tally, Wins
from resistance.arena.tournaments.tournament import Tournament

COLUMNS: Final = ("overall", "resistance", "spies")


class Row(NamedTuple):
    rank: int
    name: str
    rating: Rating
    tally: BotTally

    @property
    def wins(self) -> dict[str, Wins]:
        return {column: getattr(self.tally, column) for column in COLUMNS}


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.tally = Tally.empty(len(tournament.bots))
        self._ratings = Ratings(len(tournament.bots))

    def add(self, report: Report) -> None:
        """Reports must come in the order of their games."""
        self.tally.add(report.tally)
        for result in report.rated:
            self._ratings.count(result)

    def rows(self) -> list[Row]:
        """Best first, by the share of seats won: all have met the same opponents and deals."""
        tallies = self.tally.bots

        def share(bot: int) -> float:
            overall = tallies[bot].overall
            return overall.wins / overall.seats if overall.seats else 0.0

        order = sorted(range(len(tallies)), key=lambda bot: (-share(bot), tallies[bot].forfeits))
        return [
            Row(rank, self.tournament.bots[bot].name, self._ratings[bot], tallies[bot])
            for rank, bot in enumerate(order, 1)
        ]

    def to_dict(self) -> dict[str, Any]:
        tournament, tally = self.tournament, self.tally
        return {
            "games": tally.games,
            "complete": tally.games == tournament.games,
            "seed": tournament.seed,
            "players": tournament.players,
            "rules": tournament.rules.to_dict(),
            "lineup": tournament.lineup.value,
            "resistance_wins": tally.resistance_wins,
            "spy_wins": tally.spy_wins,
            "forfeits": sum(each.forfeits for each in tally.bots),
            "bots": [_fields(row) for row in self.rows()],
        }

    def to_csv(self) -> str:
        rows = [_flat(_fields(row)) | {"name": _as_text(row.name)} for row in self.rows()]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()


def _fields(row: Row) -> dict[str, Any]:
    return {
        "rank": row.rank,
        "name": row.name,
        "games": row.tally.overall.games,
        "forfeits": row.tally.forfeits,
        "rating": {"mu": round(row.rating.mu, 3), "sigma": round(row.rating.sigma, 3)},
        **{column: _wins(wins) for column, wins in row.wins.items()},
        "defaults": sum(row.tally.defaults.values()),
    }


def _wins(wins: Wins) -> dict[str, Any]:
    rate = wins.rate()
    shares = [round(each, 5) for each in rate] if rate else [None] * len(Rate._fields)
    return {"seats": wins.seats, "wins": wins.wins, **dict(zip(Rate._fields, shares, strict=True))}


def _flat(fields: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in fields.items():
        if isinstance(value, dict):
            flat |= {f"{name}_{part}": each for part, each in value.items()}
        else:
            flat[name] = value
    return flat


def _as_text(name: str) -> str:
    """A spreadsheet would run `=…` as a formula, and turn `007` or `1-2` into something else."""
    name = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)
    return name if name[:1].isalpha() and name.lower() not in ("true", "false") else f"'{name}"
