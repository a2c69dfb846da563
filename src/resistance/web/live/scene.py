"""What every region is drawn from."""

from typing import Any

from msgspec.structs import replace
from starlette.requests import HTTPConnection

from resistance.game import Board, View
from resistance.game.phases import Proposing, Voting
from resistance.game.position import Token
from resistance.game.seats import Seats
from resistance.tables.view import DeviceView, Sitter
from resistance.web.live.marks import Marks
from resistance.web.site import Site

Inputs = dict[str, Any]


class Scene:
    """A device's view, with what many regions ask of it.

    `me` speaks for the device: the host if they are on it.

    A scene outlives the moves that change only marks. So a region learns who is awaited or drafted
    from `awaits`, `acting`, `raising_hands` and `drafted` alone, and is then asked again when the
    answer changes.
    """

    def __init__(
        self, code: str, view: DeviceView, screen: bool, site: Site, connection: HTTPConnection
    ) -> None:
        self.code, self.view, self.screen = code, view, screen
        self.site, self.connection = site, connection
        self.table = table = view.table
        self.game = game = table.game
        self.seated = tuple([each for each in view.mine if each.seat is not None])
        # Someone who sits this game out may be holding the device too.
        self.shared = len(view.mine) > 1
        self.hosting = table.host in view.mine
        self.me = table.host if self.hosting else view.mine[0] if view.mine else None
        self.running = game is not None and bool(game.waiting_for)
        self.read_marks = False
        self._marks = Marks(game.waiting_for if game else (), table.draft.team)
        self._asked_about: dict[int | None, bool] = {}
        self._asked_for_draft = False

    def awaits(self, player: Sitter) -> bool:
        self.read_marks = True
        awaited = self._asked_about[player.seat] = player.seat in self._marks.awaited
        return awaited

    @property
    def acting(self) -> Sitter | None:
        """This device's next awaited player."""
        for each in self.seated:
            if not each.stand_in and self.awaits(each) and not self._passes(each):
                return each
        return None

    def _passes(self, player: Sitter) -> bool:
        return bool(self.view.passing) and Token(self.table.phase, player.seat) in self.view.passing

    @property
    def round(self) -> int:
        """Tells this game from the table's others."""
        return self.table.turn - (self.game.turn if self.game else 0)

    @property
    def raising_hands(self) -> Seats:
        """In a vote by a show of hands, the people who have yet to vote."""
        if not (self.table.settings.show_of_hands and self.table.phase == Voting.name):
            return ()
        people = [each for each in self.table.players if not (each.bot or each.stand_in)]
        return tuple([each.seat for each in people if each.seat is not None and self.awaits(each)])

    @property
    def drafted(self) -> Seats:
        self.read_marks = self._asked_for_draft = True
        return self._marks.drafted

    def take(self, marks: Marks) -> bool:
        """Returns whether they change any answer that a region has had."""
        before, self._marks = self._marks, marks
        for seat, awaited in self._asked_about.items():
            if awaited != (seat in marks.awaited):
                self._asked_about.clear()
                return True
        return self._asked_for_draft and marks.drafted != before.drafted


def settled(game: View) -> Board:
    """The board without the team that is being voted on, for regions that show only the past."""
    board = game.board
    return replace(board, phase=Proposing()) if isinstance(board.phase, Voting) else board
