"""The JSON view of the public API, which the server writes and the client reads.

Its docstrings and types are the OpenAPI document's.
"""

from typing import Any, Literal

from msgspec import Struct, defstruct
from msgspec.structs import fields

from resistance.game import (
    Choice,
    Knowledge,
    Question,
    Reason,
    Rules,
    Side,
)
from resistance.game.position import Token
from resistance.game.seats import Seats
from resistance.tables.state import Draft, Hands, Timers
from resistance.tables.view import AbandonVote, ClaimView


class Player(Struct, frozen=True):
    """`id` stays the same when seats are reordered. `stand_in`: a bot plays the seat for now.
    `reclaimed`: the seat was asked back from a new browser during this game.
    `face` is the number of a portrait; bots and people each have a set of their own.
    `watching`: will sit out from the next game on.
    """

    name: str
    bot: bool
    id: int
    level: str | None
    stand_in: bool
    reclaimed: bool
    wins: int
    games: int
    face: int
    watching: bool


class Onlooker(Struct, frozen=True):
    """`watching`: wants no seat. `next_game`: the next game has a seat for them.
    `host`: the host keeps the role while sitting out, and the view's `host` is null.
    """

    name: str
    id: int
    watching: bool
    next_game: bool
    wins: int
    games: int
    host: bool
    you: bool


# `Knowledge` and two fields more, each of which may be null.
You: Any = defstruct(
    "You",
    [
        ("seat", int),
        *((each.name, each.type | None, None) for each in fields(Knowledge)[1:]),
        ("side", Side | None, None),
        ("passing", tuple[str, ...] | None, None),
    ],
    namespace={
        "__doc__": f"{Knowledge.__doc__}\n    All but `seat` are null in the lobby. `side` is the "
        "one that it is on now. `passing` are the cards that it has set to pass."
    },
)


class ChatLine(Struct, frozen=True):
    """`kind` tells a player's or onlooker's own words from a bot's and from the table's notices.
    `heard` tells which statements and remarks were understood in a player's words.
    """

    name: str
    text: str
    kind: Literal["player", "onlooker", "bot", "notice"]
    heard: str


class TableSettings(Struct, frozen=True):
    """`first_leader` is a player's id, or null for a random one."""

    first_leader: int | None
    timers: Timers
    hints: bool
    locked: bool
    avalon_names: bool
    show_of_hands: bool
    call_link: str | None = None


class TableView(Struct, frozen=True, kw_only=True):
    """A table as the caller may know it. What does not apply yet is null.

    `phase` is `lobby`, `briefing`, `proposal`, `vote`, `mission`, `over`, or a module's own.
    `question` is what those in `waiting_for` are asked, and `tokens` lie face up on the table.
    `deadline` is in seconds since the epoch. `game_id` names the latest finished game's page,
    `/games/{game_id}`. `moved_to` is the code of the table to which a split has taken the caller.
    """

    version: int
    turn: int
    phase: str
    host: int | None
    rules: Rules
    players: list[Player]
    you: You | None
    waiting_for: Seats = ()
    question: Question | None = None
    tokens: tuple[Token, ...] | None = None
    leader: int | None = None
    mission: int | None = None
    size: int | None = None
    team: Seats | None = None
    choices: tuple[Choice, ...] | None = None
    rejections: int | None = None
    winner: Side | None = None
    reason: Reason | None = None
    candidates: Seats | None = None
    inquisitor: int | None = None
    record: dict[str, Any] | None
    draft: Draft | None
    deadline: float | None
    paused: bool
    settings: TableSettings
    onlookers: list[Onlooker]
    claims: tuple[ClaimView, ...]
    abandon_vote: AbandonVote | None
    chat: list[ChatLine]
    game_id: str | None
    hands: Hands | None
    moved_to: str | None
