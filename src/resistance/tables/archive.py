"""A finished game, kept under its own id so that its link outlives the table."""

import msgspec
from msgspec import Raw, Struct

from resistance.game import Record
from resistance.storage import Archived
from resistance.tables.state import Table


class _Stored(Struct):
    record: Raw
    bots: tuple[str | None, ...]


class FinishedGame(Struct, frozen=True):
    """`bots` gives, for each seat, the name of the bot that played it, or None for a person."""

    record: Record
    bots: tuple[str | None, ...]

    @staticmethod
    def decode(body: str) -> "FinishedGame":
        stored = msgspec.json.decode(body, type=_Stored)
        return FinishedGame(Record.from_json(bytes(stored.record)), stored.bots)


def archive(table: Table) -> Archived:
    assert table.game_id
    record = Raw(table.record().to_json())
    stored = _Stored(record, tuple(player.bot for player in table.players))
    return Archived(table.game_id, msgspec.json.encode(stored).decode())
