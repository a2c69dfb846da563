"""A table as a value. The log stores its parts field by field: add fields, and rename none."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, cast

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from resistance.bots.phrase import Phrase
from resistance.bots.speech.cues import Cue
from resistance.game import Game, Outcome, Record, Remark, Rules, Side, Stance, setups
from resistance.game.position import Token
from resistance.game.records.record import StandInMove
from resistance.game.seats import Seats

MOST_ONLOOKERS: Final = 30
CHAT_LINES_KEPT: Final = 100
DEPARTURES_KEPT: Final = 30
GAMES_LISTED: Final = 500
PARTINGS_KEPT: Final = 5
TOLD_KEPT: Final = 40
# In place of a key.
EVERYONE: Final = "everyone"
ABANDON_VOTE_SECONDS: Final = 60

Seconds = Annotated[int, Meta(ge=1, le=3600)]


class Person(Struct, frozen=True, omit_defaults=True):
    """A player, a bot or a named onlooker. `id` stays the same when the seats are reordered.

    `key` is the hash of a token; all who share a browser share it. A bot has none, and nor has
    a person who left after a game, whose seat goes when the lobby opens.
    `stand_in` is set while a bot plays this person's seat. `reclaimed` marks, for the rest of
    the game, a seat that was asked back from a new browser. Whoever is `watching` wants no seat,
    and a player gives theirs up when the lobby opens. `member` is their id in the table's club.
    """

    id: int
    name: str
    key: str | None = None
    bot: str | None = None
    stand_in: bool = False
    reclaimed: bool = False
    wins: int = 0
    games: int = 0
    face: int | None = None
    watching: bool = False
    member: int | None = None

    @property
    def played_by_bot(self) -> bool:
        return bool(self.bot or self.stand_in)


class Timers(Struct, frozen=True, forbid_unknown_fields=True):
    """The seconds that each phase may take; null is no limit. `other` is for any further one."""

    briefing: Seconds | None = None
    proposal: Seconds | None = None
    vote: Seconds | None = None
    mission: Seconds | None = None
    check: Seconds | None = None
    shot: Seconds | None = None
    other: Seconds | None = None

    @classmethod
    def field_of(cls, phase: str) -> str:
        return phase if phase in cls.__struct_fields__ else "other"

    def of(self, phase: str) -> int | None:
        return None if phase == "over" else cast(int | None, getattr(self, self.field_of(phase)))


class Settings(Struct, frozen=True):
    """What the host chooses. `first_leader` is a person's id, or None for a random one.

    `setup` names the set-up that gives the `rules`, which then follow the table's size.
    """

    rules: Rules = Rules()
    first_leader: int | None = None
    timers: Timers = Timers()
    hints: bool = False
    locked: bool = False
    address: str | None = None
    avalon_names: bool = False
    show_of_hands: bool = False
    setup: str | None = None
    call_link: str | None = None

    def sized(self, players: int) -> "Settings":
        return replace(self, rules=setups.sized(self.rules, self.setup, players))


class Line(Struct, frozen=True, omit_defaults=True):
    """In the chat: a person's `text`, a bot's `phrase`, or a `notice` about `name`.

    It makes its `statements` and `remarks` from its `seat`; a tap makes one without words.
    They and phrases name seats, so a line from an earlier game carries that game's `players`.
    A line that is `taken_back` was misheard, and is only chat now.
    """

    at: float
    name: str
    text: str | None = None
    phrase: Phrase | None = field(default=None, name="remark")
    notice: str | None = None
    about: str | None = None
    onlooker: bool = False
    number: int | None = None
    players: tuple[str, ...] = ()
    seat: int | None = None
    statements: tuple[tuple[int, Stance], ...] = ()
    remarks: tuple[Remark, ...] = ()
    taken_back: bool = False

    @property
    def heard(self) -> bool:
        """Whether something was understood in a person's own words."""
        return bool(self.text and (self.statements or self.remarks))

    @property
    def kind(self) -> Literal["player", "onlooker", "bot", "notice"]:
        if self.notice or self.phrase:
            return "notice" if self.notice else "bot"
        return "onlooker" if self.onlooker else "player"


def last_heard(chat: Sequence[Line], name: str) -> Line | None:
    """This player's latest typed line of the running game, if something was understood in it."""
    line = next((each for each in reversed(chat) if each.text and each.name == name), None)
    return line if line and line.heard and not line.players else None


class Told(Struct, frozen=True):
    """A notice that the device with this `key` must not miss, and the `phase` in which it came."""

    key: str
    line: Line
    phase: str | None = None


class Draft(Struct, frozen=True):
    """The team that the leader is picking, before it is put to the vote."""

    team: Seats = ()
    mission: int | None = None


class Hands(Struct, frozen=True):
    """A show of hands, entered `by` this person. With no `counts_at`, they have taken it back."""

    approve: Seats
    reject: Seats
    by: int
    counts_at: float | None = None


class Played(Struct, frozen=True, array_like=True):
    """A finished game, with the ids of each side's people at its end. An old log has only `id`."""

    id: str
    number: int | None = None
    at: float | None = None
    outcome: Outcome | None = None
    resistance: tuple[int, ...] = ()
    spies: tuple[int, ...] = ()

    def side_of(self, person_id: int) -> Side | None:
        if person_id in self.spies:
            return Side.SPIES
        return Side.RESISTANCE if person_id in self.resistance else None


class Parting(Struct, frozen=True):
    """The people who went to the table with this `code`, when this one had begun so many games."""

    code: str
    people: tuple[Person, ...]
    games_begun: int


class Claim(Struct, frozen=True):
    """A request for a seat from a browser with this `key`. The answers are devices' keys.

    `absent` are the devices that have gone without answering.
    """

    id: int
    player: int
    key: str
    wait_ends: float
    expires: float
    agreed: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()


class Offer(Struct, frozen=True):
    """A seat that its player is moving: whoever has the code behind `key` may take it, once."""

    player: int
    key: str
    expires: float


class Clock(Struct, frozen=True):
    """Times are seconds since the epoch. While paused, `left` takes the place of `deadline`."""

    phase_started: float = 0
    bots_wait_from: float = 0
    deadline: float | None = None
    paused: bool = False
    left: float | None = None


class Table(Struct, frozen=True):
    """`withheld` holds onlookers' lines until the game ends, and `withheld_count` how many
    versions they took. Bots have had their `cues` since `cued_at`, and have said `phrases`.
    A player was last seen typing at `typed_at`.
    `abandoning` and `staying` are devices' votes. `stirred_at` is the last change but for chat.
    `side` is the one that a lone human chose for this game, and is a secret.
    `passing` are the held cards that their holders have set to pass.
    `departed` people have a score to come back to. `removed` devices were sent away by the host.
    `downtime` is that of the last entry. `club` is the id, never the code, of the club that gets
    its games; a table whose first snapshot has it belongs to that club.
    `rested` are the ids of the players who have sat out, in the order in which they came back.
    A table that split from another has its `key_scope`, so that the same tokens open both.
    A game is `practice` if it is a second try at a finished one.
    What is `told` lasts until its person moves, or the lobby opens or closes.
    """

    version: int = 0
    next_id: int = 1
    players: tuple[Person, ...] = ()
    onlookers: tuple[Person, ...] = ()
    host: int | None = None
    settings: Settings = Settings()
    first_turn: int = 0
    game: Game | None = None
    game_id: str | None = None
    last_record: str | None = None
    last_game_id: str | None = None
    last_outcome: Outcome | None = None
    games_begun: int = 0
    side: Side | None = None
    clock: Clock = Clock()
    draft: Draft = Draft()
    chat: tuple[Line, ...] = ()
    withheld: tuple[Line, ...] = ()
    withheld_count: int = 0
    cues: tuple[Cue, ...] = ()
    cued_at: float = 0
    phrases: tuple[Phrase, ...] = ()
    typed_at: float = 0
    claims: tuple[Claim, ...] = ()
    offers: tuple[Offer, ...] = ()
    abandoning: tuple[str, ...] = ()
    staying: tuple[str, ...] = ()
    abandon_vote_ends: float | None = None
    departed: tuple[Person, ...] = ()
    removed: tuple[str, ...] = ()
    stirred_at: float = 0
    downtime: float = 0
    stand_in_moves: tuple[StandInMove, ...] = ()
    passing: tuple[Token, ...] = ()
    club: str | None = None
    hands: Hands | None = None
    played: tuple[Played, ...] = ()
    rested: tuple[int, ...] = ()
    partings: tuple[Parting, ...] = ()
    key_scope: str | None = None
    told: tuple[Told, ...] = ()
    practice: bool = False

    @property
    def turn(self) -> int:
        """Grows with every phase, lobbies included, and never repeats."""
        return self.first_turn + (self.game.turn if self.game else 0)

    @property
    def next_game(self) -> int:
        """Its number in the evening. An old log counted only each player's games."""
        return max([self.games_begun, *(each.games for each in self.players)]) + 1

    @property
    def last_played(self) -> Played | None:
        """At this table: `played` also has the games that people brought from another."""
        own = (self.game_id, self.last_game_id)
        return next((each for each in reversed(self.played) if each.id in own), None)

    @property
    def running(self) -> bool:
        return self.game is not None and bool(self.game.waiting_for)

    @property
    def people(self) -> tuple[Person, ...]:
        return self.players + self.onlookers

    @property
    def bots(self) -> list[int]:
        """Their seats. A stand-in is none of them, and so says nothing in a person's name."""
        return [seat for seat, each in enumerate(self.players) if each.bot]

    @property
    def devices(self) -> set[str]:
        """The keys of the seated people."""
        return {each.key for each in self.players if each.key}

    def record(self) -> Record:
        """This game's record: public until it is over, then whole."""
        assert self.game
        marked = self.stand_in_moves if self.game.outcome else ()
        return replace(self.game.view().record(), stand_in_moves=marked)

    def holding(self, key: str | None) -> tuple[Person, ...]:
        return tuple([each for each in self.people if each.key == key]) if key else ()

    def moved_to(self, key: str | None) -> str | None:
        """The table to which a split took this device, unless it has come back."""
        codes = [each.code for each in self.partings for p in each.people if p.key == key]
        return codes[-1] if codes else None

    def seat_of(self, person_id: int | None) -> int | None:
        for seat, player in enumerate(self.players):
            if player.id == person_id:
                return seat
        return None
