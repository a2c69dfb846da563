"""A table as one device may know it, built up from public facts. It holds no role and no key."""

import math
from collections.abc import Set

from msgspec import Struct
from msgspec.structs import replace

from resistance.game import Knowledge, Outcome, Record, View
from resistance.game.position import Token
from resistance.game.records.record import StandInMove
from resistance.tables.decisions import abandoning
from resistance.tables.decisions.handover import asker, granted_from, judges, tally
from resistance.tables.keys import SOUNDING_SCREEN
from resistance.tables.roster import due_to_rest, next_to_sit, rotation, waiting
from resistance.tables.state import (
    EVERYONE,
    Claim,
    Clock,
    Draft,
    Hands,
    Line,
    Person,
    Settings,
    Table,
    Told,
)


class Sitter(Struct, frozen=True):
    """A player or a named onlooker. `seat` is None for an onlooker.

    `face` counts within the bots' portraits for a bot, and else within the people's.
    Whoever is `watching` wants no seat in the next game.
    """

    id: int
    seat: int | None
    name: str
    bot: str | None
    online: bool = True
    stand_in: bool = False
    reclaimed: bool = False
    wins: int = 0
    games: int = 0
    face: int = 0
    watching: bool = False


class AbandonVote(Struct, frozen=True):
    """An open vote to abandon the game, in devices. At `ends`, only those connected count."""

    agreed: int
    needed: int
    ends: float


class Swaps(Struct, frozen=True):
    """The names of the people who come `into` the next game, and of those who go `out`.

    Those `passed` over would have had a seat, had they been connected.
    """

    into: tuple[str, ...] = ()
    out: tuple[str, ...] = ()
    passed: tuple[Sitter, ...] = ()


class OtherTable(Struct, frozen=True):
    """The other half of a split that has just been made, and who went there from here."""

    code: str
    names: tuple[str, ...]


class PublicTable(Struct, frozen=True):
    """What anyone with the code may know. `game_id` is that of the latest finished game.

    `last_outcome` is that of the game before this lobby or game; None if it was abandoned.
    `next_to_sit` are the ids of the onlookers for whom the next game has a seat.
    `swaps` are empty while a game runs.
    `screen_sounds`: a shared screen is connected, and makes the table's sounds.
    """

    version: int
    turn: int
    host: Sitter | None
    players: tuple[Sitter, ...]
    onlookers: tuple[Sitter, ...]
    settings: Settings
    game: View | None
    stand_in_moves: tuple[StandInMove, ...]
    last_record: str | None
    last_outcome: Outcome | None
    game_id: str | None
    clock: Clock
    draft: Draft
    chat: tuple[Line, ...]
    abandon_vote: AbandonVote | None
    next_to_sit: tuple[int, ...]
    screen_sounds: bool
    in_club: bool
    hands: Hands | None
    swaps: Swaps
    other_table: OtherTable | None
    can_reunite: bool

    @property
    def phase(self) -> str:
        return self.game.phase if self.game else "lobby"

    def record(self) -> Record | None:
        """The latest game's record: public until it is over, then whole."""
        if self.game:
            return replace(self.game.record(), stand_in_moves=self.stand_in_moves)
        return Record.from_json(self.last_record) if self.last_record else None


class ClaimView(Struct, frozen=True):
    """`part` is this device's: `asker`, `owner`, `judge`, or None with nothing to answer.

    `asker` names the player whose device asks; it is None for a browser that holds no seat.
    `awaited` names the connected players who have yet to answer.
    """

    id: int
    player: int
    name: str
    wait_ends: float
    agreed: int
    needed: int
    part: str | None
    asker: str | None
    awaited: tuple[str, ...]


class DeviceView(Struct, frozen=True):
    """`mine` are the people on this device, seated ones first. `abandoning` is its vote.

    `removed`: the host sent it away, and it has not come back. `moved_to`: a split took it there,
    with the person called `moved_as`.
    `passing` are the cards that its own players have set to pass.
    """

    table: PublicTable
    version: int
    mine: tuple[Sitter, ...]
    chat: tuple[Line, ...]
    claims: tuple[ClaimView, ...]
    abandoning: bool | None
    removed: bool
    passing: tuple[Token, ...]
    moved_to: str | None
    told: tuple[Told, ...]
    moved_as: str


def public_table(table: Table, online: Set[str]) -> PublicTable:
    players = tuple([_member(each, seat, online) for seat, each in enumerate(table.players)])
    onlookers = tuple([_member(each, None, online) for each in table.onlookers])
    coming = _coming(table, online) if onlookers else ()
    return PublicTable(
        version=table.version - table.withheld_count,
        turn=table.turn,
        host=next((each for each in players + onlookers if each.id == table.host), None),
        players=players,
        onlookers=onlookers,
        settings=table.settings,
        game=table.game.view() if table.game else None,
        stand_in_moves=() if table.running else table.stand_in_moves,
        last_record=table.last_record,
        last_outcome=table.last_outcome,
        game_id=None if table.running else table.game_id or table.last_game_id,
        clock=table.clock,
        draft=table.draft,
        chat=table.chat,
        abandon_vote=_abandon_vote(table, online),
        next_to_sit=coming,
        screen_sounds=SOUNDING_SCREEN in online,
        in_club=table.club is not None,
        hands=table.hands,
        swaps=Swaps() if table.running else _swaps(table, coming, online),
        other_table=_other_table(table),
        can_reunite=bool(table.partings) and table.key_scope is None,
    )


def device_view(table: Table, public: PublicTable, key: str | None) -> DeviceView:
    """`public` is passed in so that all the devices at a table share one."""
    members = zip(table.people, public.players + public.onlookers, strict=True)
    mine = tuple([member for person, member in members if key and person.key == key])
    version, chat = public.version, public.chat
    if table.withheld and mine and mine[-1].seat is None:
        withheld = table.withheld
        if mine[0].seat is None:
            version = table.version
        else:  # A player reads this device too.
            names = [each.name for each in mine]
            withheld = tuple([line for line in withheld if line.name in names])
        chat = tuple(sorted(chat + withheld, key=lambda line: line.at))
    claims = tuple([_claim_view(table, claim, key) for claim in table.claims])
    vote = True if key in table.abandoning else False if key in table.staying else None
    removed, moved_to = (False, None) if mine else (key in table.removed, table.moved_to(key))
    passing = tuple([card for card in table.passing if card.seat in [each.seat for each in mine]])
    readers = (key, EVERYONE) if mine or key is None else (key,)
    told = tuple([replace(each, key="") for each in table.told if each.key in readers])
    awaited = public.game and any(each.seat in public.game.waiting_for for each in mine)
    nudged_from = table.clock.phase_started if awaited else math.inf
    told = tuple([t for t in told if t.line.notice != "nudged" or t.line.at >= nudged_from])
    parted = (p.name for each in table.partings for p in each.people if p.key == key)
    moved_as = next(parted, "") if moved_to else ""
    return DeviceView(
        public, version, mine, chat, claims, vote, removed, passing, moved_to, told, moved_as
    )


def knowledge(table: Table, person: Person) -> Knowledge | None:
    """A person's secrets: the only way that any leave a table before its game ends."""
    seat = table.seat_of(person.id)
    return None if table.game is None or seat is None else table.game.view(seat).you


def _member(person: Person, seat: int | None, online: Set[str]) -> Sitter:
    return Sitter(
        person.id,
        seat,
        person.name,
        person.bot,
        person.bot is not None or person.key in online,
        person.stand_in,
        person.reclaimed,
        person.wins,
        person.games,
        person.face or 0,
        person.watching,
    )


def _coming(table: Table, online: Set[str]) -> tuple[int, ...]:
    swaps = rotation(table, online) if table.game else []
    free = [p.id for p in next_to_sit(table) if all(p.id != each.player for each in swaps)]
    return (*free, *(each.waiting for each in swaps))


def _swaps(table: Table, coming: tuple[int, ...], online: Set[str]) -> Swaps:
    last = table.last_played
    if not (last and last.outcome):
        return Swaps()
    seated = {*coming, *(each.id for each in table.players if not each.watching)}
    seated -= {each.player for each in rotation(table, online)} if table.game else set()
    people = [each for each in table.people if each.key]
    out = tuple([p.name for p in people if p.id not in seated and last.side_of(p.id)])
    into = tuple([p.name for p in people if p.id in seated and not last.side_of(p.id)])
    seats_left = len(seated.intersection(due_to_rest(table, online)))
    passed = [p for p in waiting(table) if p.id not in seated and not last.side_of(p.id)]
    return Swaps(
        into if out else (), out, tuple([_member(p, None, online) for p in passed[:seats_left]])
    )


def _other_table(table: Table) -> OtherTable | None:
    if not table.partings or table.partings[-1].games_begun != table.games_begun:
        return None
    last = table.partings[-1]
    return OtherTable(last.code, tuple(each.name for each in last.people))


def _abandon_vote(table: Table, online: Set[str]) -> AbandonVote | None:
    if table.abandon_vote_ends is None:
        return None
    agreed, needed = abandoning.agreeing(table, online), abandoning.needed(table, online)
    return AbandonVote(len(agreed), needed, table.abandon_vote_ends)


def _claim_view(table: Table, claim: Claim, key: str | None) -> ClaimView:
    player = next(each for each in table.players if each.id == claim.player)
    undecided = judges(table, claim).difference(claim.agreed, claim.refused)
    part = None
    if key == claim.key:
        part = "asker"
    elif key == player.key:
        part = "owner"
    elif key in undecided:
        part = "judge"
    agreed, _, needed = tally(table, claim)
    known = asker(table, claim.key)
    name = known.name if known else None
    awaited = tuple([each.name for each in table.players if each.key in undecided])
    earliest = granted_from(table, claim)
    return ClaimView(
        claim.id, player.id, player.name, earliest, agreed, needed, part, name, awaited
    )
