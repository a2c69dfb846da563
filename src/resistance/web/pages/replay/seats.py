"""A record in the terms that the templates of a live table take."""

from collections.abc import Iterable

from resistance.game import Deal, Record
from resistance.game.records.record import Secrets
from resistance.tables.view import Member


def members(names: Iterable[str], bots: Iterable[str | None]) -> list[Member]:
    return [
        Member(seat, seat, name, bot, online=True, stand_in=False, reclaimed=False, wins=0, games=0)
        for seat, (name, bot) in enumerate(zip(names, bots, strict=True))
    ]


def secrets(record: Record) -> Secrets | None:
    """As much as the record tells: a notebook's has roles, but no saboteurs."""
    if record.roles is None:
        return None
    sabotaged = tuple(
        tuple(each.mission for each in record.proposals if seat in (each.saboteurs or ()))
        for seat in range(len(record.players))
    )
    return Secrets(Deal(record.roles, record.first_leader, record.assassin), sabotaged)
