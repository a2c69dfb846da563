"""The evening's score, by side and game by game."""

from msgspec import Struct

from resistance.game import Side
from resistance.standings import Count
from resistance.tables.state import Person, Played, Table


class Score(Struct, frozen=True):
    """`sides` count wins of games. `form` has a win, a loss or None for each of the last games."""

    person: Person
    sides: dict[Side, Count]
    form: tuple[bool | None, ...]


def scores(table: Table, last_games: int = 5) -> list[Score]:
    """Everyone here who has played, seated or not, the most wins first. It holds no key."""
    rows = [
        Score(
            Person(p.id, p.name, bot=p.bot, wins=p.wins, games=p.games, face=p.face or 0),
            {side: _on_side(table, p, side) for side in Side},
            tuple(_won(game, p) for game in table.played[-last_games:]),
        )
        for p in table.people
        if p.games
    ]
    return sorted(rows, key=lambda row: (-row.person.wins, row.person.games))


def _on_side(table: Table, person: Person, side: Side) -> Count:
    games = [game for game in table.played if game.side_of(person.id) is side]
    return Count.among(bool(_won(game, person)) for game in games)


def _won(game: Played, person: Person) -> bool | None:
    side = game.side_of(person.id)
    return side is game.outcome.winner if side and game.outcome else None
