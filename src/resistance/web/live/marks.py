"""Most moves only change a mark at a seat: who is still awaited, or who is on the leader's draft.

Regions are drawn without the marks, and `board/marks.js` puts them in. So such a move sends
everyone the same few bytes, and draws nothing.
"""

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.seats import Seats
from resistance.tables.state import Table


class Marks(Struct, frozen=True, omit_defaults=True):
    awaited: Seats = ()
    drafted: Seats = ()

    @staticmethod
    def of(table: Table) -> "Marks":
        return Marks(table.game.waiting_for if table.game else (), table.draft.team)


def only_marks_differ(before: Table, after: Table) -> bool:
    """Every other field is compared, so one that is added later counts as news."""
    if before.game is None or after.game is None or before.game.board != after.game.board:
        return False
    draft = replace(before.draft, team=after.draft.team)
    return after == replace(
        before, game=after.game, draft=draft, version=after.version, stirred_at=after.stirred_at
    )
