"""What a person can ask of a table. These are the API's request bodies, docstrings included."""

from typing import Annotated, Any, Literal, cast

from msgspec import UNSET, Meta, Struct, UnsetType, convert, to_builtins

from resistance import game
from resistance.game import Kind, Role, Side, Stance, Topic
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS
from resistance.tables.faces import PEOPLE_FACES
from resistance.tables.state import Timers

PersonId = Annotated[int, Meta(description="The `id` of a player or onlooker in the view.")]


class _Command(Struct, frozen=True, kw_only=True):
    id: Annotated[str, Meta(max_length=200)] | int | float | None = None


class MoveCommand(_Command, frozen=True):
    turn: int

    def move(self) -> game.Move:
        """The engine's move of the same `type` and fields."""
        given = {name: value for name, value in to_builtins(self).items() if value is not None}
        return cast(game.Move, convert(given, game.Move))


class Ready(MoveCommand, frozen=True, tag="ready"):
    """I have looked at my role."""


class Propose(MoveCommand, frozen=True, tag="propose"):
    """The leader puts a team to the vote. `mission` is needed only with targeting."""

    team: tuple[int, ...]
    mission: int | None = None


class Vote(MoveCommand, frozen=True, tag="vote"):
    """A sealed vote on the proposed team."""

    approve: bool


class Play(MoveCommand, frozen=True, tag="play"):
    """A sealed mission card. From a player who may not sabotage, it is stored as success."""

    sabotage: bool


class Check(MoveCommand, frozen=True, tag="check"):
    """The Inquisitor learns the side of one of the view's `candidates`."""

    target: int


class Shoot(MoveCommand, frozen=True, tag="shoot"):
    """The assassin names one of the view's `candidates` as the commander."""

    target: int


class Answer(MoveCommand, frozen=True, tag="answer"):
    """Answer the view's `question` with `seats` or an `option`; with neither, confirm or pass.

    `mission` goes only with a team, and is needed only with targeting.
    """

    seats: tuple[int, ...] | None = None
    option: str | None = None
    mission: int | None = None


class ShowDraft(_Command, frozen=True, tag="draft"):
    """The leader shows the team so far. It binds nobody."""

    turn: int
    team: tuple[int, ...]
    mission: int | None = None


class ShowHands(_Command, frozen=True, tag="hands"):
    """Enter a show of hands: the seats that `approve`, while all other people yet to vote reject.

    It counts after a few seconds. Until then another replaces it, and null takes it back.
    """

    turn: int
    approve: tuple[int, ...] | None


class SetToPass(_Command, frozen=True, tag="set_to_pass"):
    """The table passes for you whenever you could play this `card`; with false, it asks again.

    `card` is the `kind` of one of your `tokens`. The setting ends with the card or the game.
    """

    card: Annotated[str, Meta(max_length=64)]
    passing: bool = True


class AddBot(_Command, frozen=True, tag="add_bot"):
    """The host seats a bot: `simple`, `medium`, `expert` (the default) or `random`."""

    bot: str | None = None


class Start(_Command, frozen=True, tag="start"):
    """The host deals. `fill` adds bots up to five players. A lone human may choose a `side`."""

    fill: bool = False
    side: Side | None = None


class Rematch(_Command, frozen=True, tag="rematch"):
    """After a game, the host returns the table to its lobby, or with `deal` starts the next.

    Whoever waits for a seat takes one in turn, if connected.
    With `deal`, a lone human's side holds again.
    """

    deal: bool = False


class LetIn(_Command, frozen=True, tag="let_in"):
    """In the lobby, the host gives someone in the queue the seat of whoever is next to rest."""

    player: PersonId


class Split(_Command, frozen=True, tag="split"):
    """Between games, the host sends half of ten or more people to a new table.

    `by_rating` evens the two by the club's ratings. Tokens hold there too: see `moved_to`.
    """

    turn: int
    by_rating: bool = False


class Reunite(_Command, frozen=True, tag="reunite"):
    """Between games, the first table's host brings everyone back from the tables split off it."""

    turn: int


class SetFace(_Command, frozen=True, tag="set_face"):
    """Change your own portrait to one that no seated person has."""

    face: Annotated[int, Meta(ge=0, lt=PEOPLE_FACES)]


class Rename(_Command, frozen=True, tag="rename"):
    """Correct your own name. A player cannot while a game is running.

    You get back any score with which you left under that name.
    """

    name: str


class Watch(_Command, frozen=True, tag="watch"):
    """Sit out and keep your score, from the next game if one is on; with false, play again.

    The host may name another `player`.
    """

    watching: bool = True
    player: PersonId | None = None


class Leave(_Command, frozen=True, tag="leave"):
    """Give up a seat in the lobby or after a game, or stop looking on.

    Whoever joins again under the same name has their score back.
    """


class Remove(_Command, frozen=True, tag="remove"):
    """The host removes a player in the lobby, or an onlooker at any time."""

    player: PersonId


class Configure(_Command, frozen=True, tag="configure", forbid_unknown_fields=True):
    """The host changes the settings that are given.

    During a game, only `locked`, `show_of_hands` and `call_link` may change. `rules` that are a
    named set-up for `rules_for` players go on to follow the table's size.
    """

    rules: dict[str, Any] | UnsetType = UNSET
    first_leader: PersonId | UnsetType | None = UNSET
    timers: Timers | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    address: Annotated[str, Meta(max_length=64)] | UnsetType | None = UNSET
    avalon_names: bool | UnsetType = UNSET
    show_of_hands: bool | UnsetType = UNSET
    call_link: str | UnsetType | None = UNSET
    rules_for: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] | None = None


class Arrange(_Command, frozen=True, tag="arrange"):
    """The host sets the seat order, naming every player once."""

    order: tuple[PersonId, ...]


class MakeHost(_Command, frozen=True, tag="make_host"):
    """The host passes the role on. While the host is away, any player may."""

    player: PersonId


class HandToBot(_Command, frozen=True, tag="hand_to_bot"):
    """A bot plays this seat for now: your own, or that of a player who is away."""

    player: PersonId


class TakeBack(_Command, frozen=True, tag="take_back"):
    """Take your seat back from a bot. Any move of yours does so too."""


class Pause(_Command, frozen=True, tag="pause"):
    """Any player stops or restarts the timers."""

    paused: bool = True


class Abandon(_Command, frozen=True, tag="abandon"):
    """Vote to end the game with no winner. It takes most of the players' devices in a minute."""

    agree: bool = True


class Say(_Command, frozen=True, tag="say"):
    """A line of chat. A player's adds the statements and remarks that are heard in it.

    An onlooker's reaches the players only after the game.
    """

    text: str


class Ask(_Command, frozen=True, tag="ask"):
    """Ask a bot whom it suspects, or `why` it speaks and votes so. It answers in the chat."""

    player: PersonId
    why: bool = False


class State(_Command, frozen=True, tag="state"):
    """Take a public stance on the seat `about`, which may be your own. Anyone may lie."""

    about: int
    stance: Stance


class Remark(_Command, frozen=True, tag="remark"):
    """`suggest` `seats` for the team, `urge` a `vote`, hold that a spy is `among` `seats`, `claim`
    a special `role`, or `ask` on a `topic`, maybe `to` one seat. Anyone may lie.
    """

    kind: Kind
    seats: Annotated[tuple[int, ...], Meta(max_length=MAX_PLAYERS)] = ()
    vote: Literal["approve", "reject"] | None = None
    role: Role | None = None
    topic: Topic | None = None
    to: int | None = None


class Retract(_Command, frozen=True, tag="retract"):
    """Take back what was understood in your latest line. Its words stay in the chat."""


class Typing(_Command, frozen=True, tag="typing"):
    """You are writing a line, so the bots wait a little. Send it again every few seconds."""


class Nudge(_Command, frozen=True, tag="nudge"):
    """Remind everyone who is awaited in this `turn`. A second one soon after does nothing."""

    turn: int


class AnswerClaim(_Command, frozen=True, tag="answer_claim"):
    """Answer a request for a seat. A no from that seat's own device is a veto."""

    claim: int
    agree: bool


Command = (
    Ready
    | Propose
    | Vote
    | Play
    | Check
    | Shoot
    | Answer
    | ShowDraft
    | SetToPass
    | ShowHands
    | AddBot
    | Start
    | Rematch
    | LetIn
    | Split
    | Reunite
    | SetFace
    | Rename
    | Watch
    | Leave
    | Remove
    | Configure
    | Arrange
    | MakeHost
    | HandToBot
    | TakeBack
    | Pause
    | Abandon
    | Say
    | Ask
    | State
    | Remark
    | Retract
    | Typing
    | Nudge
    | AnswerClaim
)
