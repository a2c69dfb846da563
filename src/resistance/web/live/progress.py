"""Most moves are progress within a phase: a sealed choice, or a tap on the leader's draft.

Pages show those in a seat and in the dock, so the painter need not look at their other regions.
"""

from msgspec import Struct
from msgspec.structs import replace

from resistance.game import View
from resistance.game.seats import Seats
from resistance.tables.view import DeviceView, PublicTable


class Progress(Struct, frozen=True):
    """`answered` are the seats that are no longer awaited; `touched` adds those of the draft."""

    before: PublicTable
    game: View
    draft: Seats
    answered: set[int]
    touched: list[int]

    def is_all_between(self, old: DeviceView, new: DeviceView) -> bool:
        """Whether a device has missed no change, and has no news of its own."""
        return old.table is self.before and old == replace(
            new, table=old.table, version=old.version
        )


def progress_between(before: PublicTable, after: PublicTable) -> Progress | None:
    """None if anything else has changed, or if another region shows this change too."""
    if before.game is None or after.game is None:
        return None
    game = replace(before.game, waiting_for=after.game.waiting_for)
    draft = replace(before.draft, team=after.draft.team)
    if replace(before, version=after.version, game=game, draft=draft) != after:
        return None
    answered = {*before.game.waiting_for} ^ {*game.waiting_for}
    drafted = {*before.draft.team} ^ {*draft.team}
    # The hints weigh the draft, and a notice names whoever is awaited but not connected.
    if (drafted and after.settings.hints) or not all(after.players[s].online for s in answered):
        return None
    return Progress(before, after.game, draft.team, answered, sorted(answered | drafted))
