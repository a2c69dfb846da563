"""The API's view of a table, and the engine's view of the game rebuilt from it."""

from typing import Any

import msgspec
from msgspec import Struct

from resistance.bots.protocol import Request, read_request
from resistance.client.errors import ClientError
from resistance.game import Knowledge, Record, ResistanceError, Rules, View, replay_steps
from resistance.game.phases import takes_a_turn
from resistance.game.seats import Seats


class Person(Struct, frozen=True):
    name: str
    id: int
    bot: bool = False
    stand_in: bool = False
    wins: int = 0
    games: int = 0


class Onlooker(Person, frozen=True):
    watching: bool = False
    host: bool = False
    you: bool = False


class ChatLine(Struct, frozen=True):
    name: str
    text: str
    kind: str
    heard: str = ""


class Draft(Struct, frozen=True):
    team: Seats = ()
    mission: int | None = None


class Hands(Struct, frozen=True):
    approve: Seats
    counts_at: float | None = None


class Claim(Struct, frozen=True):
    """A request for a seat. `part` is `owner` or `judge` where this device has a say."""

    id: int
    name: str
    part: str | None = None


class AbandonVote(Struct, frozen=True):
    agreed: int
    needed: int


class _Sent(Struct, frozen=True, kw_only=True):
    """The fields that we use; a newer server may send more."""

    version: int
    turn: int
    phase: str
    host: int | None
    rules: dict[str, Any]
    players: tuple[Person, ...]
    you: dict[str, Any] | None
    waiting_for: Seats = ()
    mission: int | None = None
    team: Seats | None = None
    record: dict[str, Any] | None = None
    draft: Draft | None = None
    deadline: float | None = None
    onlookers: tuple[Onlooker, ...] = ()
    claims: tuple[Claim, ...] = ()
    abandon_vote: AbandonVote | None = None
    chat: tuple[ChatLine, ...] = ()
    game_id: str | None = None
    hands: Hands | None = None
    moved_to: str | None = None


class Snapshot(Struct, frozen=True):
    """`seat` is None for an onlooker, and `game` is None in the lobby."""

    sent: _Sent
    rules: Rules
    seat: int | None
    game: View | None

    @staticmethod
    def from_json(text: str | bytes) -> "Snapshot":
        try:
            sent = msgspec.json.decode(text, type=_Sent)
            seat = range(len(sent.players)).index(sent.you["seat"]) if sent.you else None
            game = None if sent.phase == "lobby" else _game(sent)
            return Snapshot(sent, Rules.from_dict(sent.rules), seat, game)
        except (msgspec.MsgspecError, ResistanceError, LookupError, ValueError) as error:
            raise ClientError("unreadable_view", detail=str(error)) from None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.sent.players)

    @property
    def me(self) -> Person | None:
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


def _game(sent: _Sent) -> View:
    record = Record.from_dict(sent.record)
    boards = list(replay_steps(record))
    if sent.phase == "vote" and not record.underway:
        boards.append(boards[-1].propose(sent.team or (), sent.mission))
    you = msgspec.convert(sent.you, Knowledge) if sent.you else None
    revealed = None
    if record.roles:
        revealed = read_request(Request("game_over", 0, record.roles[0], record.to_dict())).revealed
    turn = 0 if sent.phase == "briefing" else sum(takes_a_turn(each.phase) for each in boards)
    view = View(boards[-1], turn, sent.waiting_for, you, revealed)
    if view.phase != sent.phase:
        raise ValueError(f"phase {sent.phase}")
    return view
