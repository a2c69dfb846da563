"""A process that plays games, seen from both sides of its pipe.

Unless the tournament is isolated, Python bots run right inside it, which is many times faster than
asking them through a pipe. If one hangs or exits, the process ends with it. Its successor then
gives each bot a process of its own, and plays the same games again: this time the culprit forfeits.
"""

from contextlib import ExitStack
from threading import Lock
from typing import Final

import msgspec
from msgspec.structs import replace

from resistance.arena.errors import ArenaError, BadBot, Fault
from resistance.arena.outside.child import Child, take_over_pipes
from resistance.arena.outside.piped_players import SECONDS_TO_LOAD, open_bot
from resistance.arena.outside.players import Contender, Guarded
from resistance.arena.outside.specs import BuiltIn, CommandLine
from resistance.arena.outside.watchdog import Watchdog
from resistance.arena.tournaments.referee import Report, play_games
from resistance.arena.tournaments.tournament import Tournament

# Beyond a bot's own limit: time for the other bots to move in between.
_SPARE_SECONDS: Final = 1.0


class Worker:
    """The parent's side. One thread plays at a time; any thread may close."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._child: Child | None = None
        self._closed = False
        self._busy = False
        self._lock = Lock()

    def play(self, numbers: range) -> Report:
        """Raises BadBot if a bot does not load, and ArenaError if the process cannot be kept up."""
        try:
            return self._ask(numbers)
        except ArenaError as error:
            if error.code != "worker_died" or self._tournament.isolated:
                raise
        self._tournament = replace(self._tournament, isolate=True)
        return self._ask(numbers)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if child := self._child:
            child.close(patience=0 if self._busy else 3)

    def _ask(self, numbers: range) -> Report:
        with self._lock:
            if self._closed:
                raise ArenaError("worker_died", status=0)
            self._child = child = self._child or Child.python("resistance.arena.tournaments.worker")
            self._busy = True
        try:
            line = child.ask(msgspec.json.encode([self._tournament, numbers.start, numbers.stop]))
        except EOFError:
            self._child = None
            raise ArenaError("worker_died", status=child.close()) from None
        finally:
            self._busy = False
        report, fault = msgspec.json.decode(line, type=tuple[Report | None, Fault | None])
        if fault:
            raise fault.error(BadBot)
        assert report is not None
        return replace(report, isolated=self._tournament.isolated)


class _Roster(ExitStack):
    """The child's side: a tournament's bots, loaded once."""

    def __init__(self, tournament: Tournament) -> None:
        super().__init__()
        self._tournament = tournament
        self._players: list[Contender] = []
        # Beside a program, whose pipe sets the pace, sharing a process would gain little.
        self._shared = not tournament.isolated and CommandLine not in map(type, tournament.bots)
        strangers = any(type(spec) is not BuiltIn for spec in tournament.bots)
        limit = tournament.time_limit if self._shared and strangers else None
        self._watchdog = Watchdog(limit and limit + _SPARE_SECONDS)

    def play(self, numbers: range) -> Report:
        try:
            self._load()
            return play_games(self._tournament, numbers, self._players, self._watchdog.feed)
        finally:
            self._watchdog.rest()

    def _load(self) -> None:
        limit = self._tournament.time_limit
        for spec in self._tournament.bots[len(self._players) :]:
            self._watchdog.allow(SECONDS_TO_LOAD)
            if self._shared and not isinstance(spec, BuiltIn | CommandLine):
                self._players.append(Guarded(spec, limit, self._watchdog.feed))
            else:
                self._players.append(self.enter_context(open_bot(spec, limit)))


def _main() -> None:
    questions, answers = take_over_pipes()
    with ExitStack() as cleanup:
        roster = None
        for line in questions:
            tournament, start, stop = msgspec.json.decode(line, type=tuple[Tournament, int, int])
            roster = roster or cleanup.enter_context(_Roster(tournament))
            try:
                reply = msgspec.json.encode([roster.play(range(start, stop)), None])
            except BadBot as error:
                reply = msgspec.json.encode([None, Fault.of(error)])
            answers.write(reply + b"\n")
            answers.flush()


if __name__ == "__main__":
    _main()
