"""What every region is drawn from."""

from typing import Any

from msgspec.structs import replace
from starlette.requests import HTTPConnection

from resistance.game import Board, View
from resistance.game.phases import Proposing, Voting
from resistance.tables.view import DeviceView, Member
from resistance.web.site import Site

Inputs = dict[str, Any]


class Scene:
    """A device's view, with what many regions ask of it.

    `me` speaks for the device: the host if they are on it. `acting` is its next awaited player.
    """

    def __init__(
        self, code: str, view: DeviceView, screen: bool, site: Site, connection: HTTPConnection
    ) -> None:
        self.code, self.view, self.screen = code, view, screen
        self.site, self.connection = site, connection
        self.table = table = view.table
        self.game = game = table.game
        self.seated = tuple([each for each in view.mine if each.seat is not None])
        self.hosting = table.host in self.seated
        self.me = table.host if self.hosting else view.mine[0] if view.mine else None
        self.running = game is not None and bool(game.waiting_for)
        awaited = game.waiting_for if game else ()
        self.acting: Member | None = next(
            (each for each in self.seated if each.seat in awaited and not each.stand_in), None
        )


def settled(game: View) -> Board:
    """The board without the team that is being voted on, for regions that show only the past."""
    board = game.board
    return replace(board, phase=Proposing()) if isinstance(board.phase, Voting) else board
