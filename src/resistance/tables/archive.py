"""A finished game, kept under its own id so that its link outlives the table."""

import msgspec
from msgspec import Raw, Struct

from resistance.game import Record
from resistance.storage import Archived
from resistance.tables.state import Table


class Ties(Struct, frozen=True):
    """The member of this `club` to whom each seat was tied, if any."""

    club: str
    members: tuple[int | None, ...]


class _Stored(Struct):
    record: Raw
    bots: tuple[str | None, ...]
    faces: tuple[int, ...] = ()
    avalon_names: bool = False
    code: str | None = None
    ties: Ties | None = None
    practice: bool = False


class FinishedGame(Struct, frozen=True):
    """`bots` gives, for each seat, the name of the bot that played it, or None for a person.

    `code` is its table's, if known. The game's link is shared, so only that table may see it.
    A `practice` game is a second try, and counts for no rating.
    """

    record: Record
    bots: tuple[str | None, ...]
    faces: tuple[int, ...]
    avalon_names: bool = False
    code: str | None = None
    ties: Ties | None = None
    practice: bool = False

    @staticmethod
    def decode(body: str) -> "FinishedGame":
        stored = msgspec.json.decode(body, type=_Stored)
        faces = stored.faces or tuple(range(len(stored.bots)))
        record = Record.from_json(bytes(stored.record))
        return FinishedGame(
            record,
            stored.bots,
            faces,
            stored.avalon_names,
            stored.code,
            stored.ties,
            stored.practice,
        )

    def encode(self) -> str:
        record = Raw(self.record.to_json())
        stored = _Stored(
            record, self.bots, self.faces, self.avalon_names, self.code, self.ties, self.practice
        )
        return msgspec.json.encode(stored).decode()


def archive(table: Table, code: str) -> Archived:
    assert table.game_id
    bots = tuple(player.bot for player in table.players)
    faces = tuple(player.face or 0 for player in table.players)
    club = None if table.practice else table.club
    ties = Ties(club, tuple(each.member for each in table.players)) if club else None
    game = FinishedGame(
        table.record(), bots, faces, table.settings.avalon_names, code, ties, table.practice
    )
    keys = [player.key for player in table.players]
    devices = {key: [n for n, held in enumerate(keys) if held == key] for key in table.devices}
    return Archived(table.game_id, game.encode(), club, devices)
