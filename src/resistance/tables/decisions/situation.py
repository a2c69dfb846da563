"""All that a decision may depend on besides the command: the table, the time, who is there."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import Final

from resistance.game import Game
from resistance.game.rules import MAX_PLAYERS
from resistance.tables.errors import Forbidden, NotNow
from resistance.tables.events import Said
from resistance.tables.state import Line, Person, Table

# Notices of what was done to a person, or in their name, when they may not have been looking.
_PERSONAL: Final = frozenset(
    {"timed_out", "timed_out_passing", "draft_sent", "draft_completed"}
    | {"moved", "claim_granted", "benched", "unbenched", "counts_for"}
)


@dataclass(frozen=True, slots=True)
class Pace:
    """How long things take, in seconds."""

    bot_delay: float = 2.0
    # A device is away this long after its last socket closed or its last request came.
    away_after: float = 20.0
    # A connected player counts as away after keeping the table waiting this long.
    idle_after: float = 120.0
    # The time to say no, for a device whose seat is asked for or handed to a bot.
    claim_wait: float = 20.0
    claim_expiry: float = 120.0
    offer_expiry: float = 300.0
    # A show of hands stands this long on every screen, where a slip can be seen and corrected.
    hands_wait: float = 4.0
    rate_limits: bool = True
    # So long with no server's heartbeat is an outage, which no clock counts.
    outage_after: float = 3.0


@dataclass(frozen=True, slots=True)
class Situation:
    """`ratings` are the club's, by name, and are given only to a command that asks for them."""

    table: Table
    now: float
    online: Set[str]
    pace: Pace
    ratings: Mapping[str, float] = field(default_factory=dict)

    def is_away(self, player: Person) -> bool:
        table = self.table
        if player.stand_in or player.key not in self.online:
            return True
        if table.game is None or not table.running:
            return player.id == table.host and self.now - table.stirred_at >= self.pace.idle_after
        clock = table.clock
        if clock.paused or clock.deadline is not None:
            return False
        awaited = table.seat_of(player.id) in table.game.waiting_for
        return awaited and self.now - clock.phase_started >= self.pace.idle_after

    def with_here(self, actor: Person) -> Set[str]:
        """Who is online. That the actor is may be news."""
        return self.online | {actor.key} if actor.key else self.online

    def person(self, person_id: int) -> Person:
        """Seated or not."""
        onlookers = [each for each in self.table.onlookers if each.id == person_id]
        return onlookers[0] if onlookers else self.player(person_id)

    def player(self, person_id: int) -> Person:
        seat = self.table.seat_of(person_id)
        if seat is None:
            raise NotNow("no_such_player")
        return self.table.players[seat]

    def human(self, person_id: int) -> Person:
        player = self.player(person_id)
        if player.bot:
            raise NotNow("is_a_bot", name=player.name)
        if not player.key:
            raise NotNow("no_such_player")
        return player

    def seat(self, actor: Person) -> int:
        seat = self.table.seat_of(actor.id)
        if seat is None:
            raise Forbidden("not_a_player")
        return seat

    def require_host(self, actor: Person) -> None:
        if actor.id != self.table.host:
            raise Forbidden("not_host")

    def require_lobby(self) -> None:
        if self.table.game:
            raise NotNow("already_started")

    def require_room(self) -> None:
        if len(self.table.players) >= MAX_PLAYERS:
            raise NotNow("table_full", most=MAX_PLAYERS)

    def running_game(self) -> Game:
        game = self.table.game
        if game is None:
            raise NotNow("not_started")
        if game.outcome:
            raise NotNow("game_over")
        return game

    def notice(
        self, code: str, person: Person, about: Person | None = None, tell: tuple[str, ...] = ()
    ) -> Said:
        line = Line(self.now, person.name, notice=code, about=about.name if about else None)
        return Said(line, tell=(*tell, person.key) if person.key and code in _PERSONAL else tell)
