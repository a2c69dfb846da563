"""A record's players in the terms that the templates of a live table take."""

from collections.abc import Iterable, Sequence

from resistance.game.rules import MAX_PLAYERS
from resistance.tables.view import Sitter


def members(
    names: Iterable[str], bots: Iterable[str | None], faces: Sequence[int] = range(MAX_PLAYERS)
) -> list[Sitter]:
    return [
        Sitter(seat, seat, name, bot, face=faces[seat])
        for seat, (name, bot) in enumerate(zip(names, bots, strict=True))
    ]
