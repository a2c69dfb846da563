"""What every region is drawn from."""

from typing import Any

from msgspec.structs import replace
from starlette.requests import HTTPConnection

from resistance.game import Board, View
from resistance.game.phases import Proposing, Voting
from resistance.game.position import Token
from resistance.game.seats import Seats
from resistance.tables.view import DeviceView, Sitter
from resistance.web.site import Site

Inputs = dict[str, Any]


class Scene:
    """A device's view, with what many regions ask of it.

    `me` speaks for the device: the host if they are on it.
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

    def awaits(self, player: Sitter) -> bool:
        return self.game is not None and player.seat in self.game.waiting_for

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


def settled(game: View) -> Board:
    """The board without the team that is being voted on, for regions that show only the past."""
    board = game.board
    return replace(board, phase=Proposing()) if isinstance(board.phase, Voting) else board
