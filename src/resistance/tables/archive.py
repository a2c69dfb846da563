"""A finished game, kept under its own id so that its link outlives the table."""

import msgspec
from msgspec import Raw, Struct

from resistance.game import Record
from resistance.storage import Archived
from resistance.tables.state import Table


class _Stored(Struct):
    record: Raw
    bots: tuple[str | None, ...]
    faces: tuple[int, ...] = ()


class FinishedGame(Struct, frozen=True):
    """`bots` gives, for each seat, the name of the bot that played it, or None for a person."""

    record: Record
    bots: tuple[str | None, ...]
    faces: tuple[int, ...]

    @staticmethod
    def decode(body: str) -> "FinishedGame":
        stored = msgspec.json.decode(body, type=_Stored)
        faces = stored.faces or tuple(range(len(stored.bots)))
        return FinishedGame(Record.from_json(bytes(stored.record)), stored.bots, faces)


def archive(table: Table) -> Archived:
    assert table.game_id
    record = Raw(table.record().to_json())
    bots = tuple(player.bot for player in table.players)
    stored = _Stored(record, bots, tuple(player.face or 0 for player in table.players))
    return Archived(table.game_id, msgspec.json.encode(stored).decode())
