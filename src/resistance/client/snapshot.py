"""The API's view of a table, and the engine's view of the game rebuilt from it."""

import msgspec
from msgspec import Struct

from resistance.client.errors import ClientError
from resistance.game import Knowledge, Record, ResistanceError, View, replay_steps
from resistance.game.phases import takes_a_turn
from resistance.game.records.record import secrets_of
from resistance.tables.api_view import Player, TableView


class Snapshot(Struct, frozen=True):
    """`seat` is None for an onlooker, and `game` is None in the lobby."""

    sent: TableView
    seat: int | None
    game: View | None

    @staticmethod
    def from_json(text: str | bytes) -> "Snapshot":
        try:
            sent = msgspec.json.decode(text, type=TableView)
            seat = range(len(sent.players)).index(sent.you.seat) if sent.you else None
            game = None if sent.phase == "lobby" else _game(sent)
            return Snapshot(sent, seat, game)
        except (msgspec.MsgspecError, ResistanceError, LookupError, ValueError) as error:
            raise ClientError("unreadable_view", detail=str(error)) from None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.sent.players)

    @property
    def me(self) -> Player | None:
        return None if self.seat is None else self.sent.players[self.seat]

    @property
    def hosting(self) -> bool:
        if self.seat is None:
            return any(each.you and each.host for each in self.sent.onlookers)
        return self.seat == self.sent.host

    @property
    def awaited(self) -> bool:
        return self.seat in self.sent.waiting_for

    def continues(self, earlier: "Snapshot") -> bool:
        """Whether both show one game. A reader that was away may have missed a whole lobby."""
        if self.game is None or earlier.game is None:
            return False
        if self.sent.turn == earlier.sent.turn:
            return True
        old, new = earlier.game, self.game
        return (
            not old.board.outcome
            and self.sent.turn - earlier.sent.turn == new.turn - old.turn
            and old.board.players == new.board.players
        )


def _game(sent: TableView) -> View:
    record = Record.from_dict(sent.record)
    boards = list(replay_steps(record))
    if sent.phase == "vote" and not record.underway:
        boards.append(boards[-1].propose(sent.team or (), sent.mission))
    you = msgspec.convert(sent.you, Knowledge, from_attributes=True) if sent.you else None
    turn = 0 if sent.phase == "briefing" else sum(takes_a_turn(each.phase) for each in boards)
    view = View(boards[-1], turn, sent.waiting_for, you, secrets_of(record))
    if view.phase != sent.phase:
        raise ValueError(f"phase {sent.phase}")
    return view
