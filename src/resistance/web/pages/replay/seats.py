"""A record's players in the terms that the templates of a live table take."""

from collections.abc import Iterable

from resistance.tables.view import Member


def members(names: Iterable[str], bots: Iterable[str | None]) -> list[Member]:
    return [
        Member(seat, seat, name, bot, online=True, stand_in=False, reclaimed=False, wins=0, games=0)
        for seat, (name, bot) in enumerate(zip(names, bots, strict=True))
    ]
