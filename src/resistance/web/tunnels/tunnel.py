"""Starts a tunnel's program, waits until it works, and starts it again when it stops working."""

import re
import secrets
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Event, Lock
from typing import IO, Any, Final

from msgspec.structs import replace
from starlette.types import Scope

from resistance.web.serving.household import Household
from resistance.web.tunnels import leash
from resistance.web.tunnels.choices import Choice
from resistance.web.tunnels.programs import Program, program_for
from resistance.web.tunnels.status import Stage, Status
from resistance.work import Crew

_COLOURS: Final = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_LINES_SHOWN: Final = 6


@dataclass(frozen=True)
class Patience:
    """In seconds. One failed check is no outage, as the check itself may have been unlucky."""

    to_open: float = 90
    between_checks: float = 10
    while_waiting: float = 0.5
    before_reopening: float = 3
    failed_checks: int = 2


class Tunnel:
    """`port` is on loopback and takes the tunnel's visitors alone, which tells them from the host.

    `listeners` are called from another thread.
    """

    def __init__(self, port: int, household: Household, patience: Patience = Patience()) -> None:
        self.port, self.household, self.status = port, household, Status()
        self.echo = secrets.token_hex().encode()
        self.listeners: list[Callable[[Status], object]] = []
        self._patience = patience
        self._closed, self._telling = Event(), Lock()
        # One thread, so that a program has ended before the next one asks for its place.
        self._keeper, self._reader = Crew("tunnel", 1), Crew("tunnel-output", 1)

    def brought(self, scope: Scope) -> bool:
        return tuple(scope.get("server") or ()) == ("127.0.0.1", self.port)

    def open(self, choice: Choice) -> None:
        """Does nothing if one is open or on its way. Raises MalformedInput."""
        if not self.status.wanted:
            choice = choice.checked()
            self.household.update(invite=choice)
            self._closed = closed = Event()
            self._tell(closed, stage=Stage.OPENING, way=choice.way, link=None, moved=False, said="")
            self._keeper.start(partial(self._keep, choice, closed))

    def close(self) -> None:
        self._closed.set()
        self._tell(Event(), stage=Stage.CLOSED, link=None, said="")

    def _tell(self, closed: Event, **changes: Any) -> None:
        with self._telling:
            if not closed.is_set() and (status := replace(self.status, **changes)) != self.status:
                self.status = status
                for listener in self.listeners:
                    listener(status)

    def _keep(self, choice: Choice, closed: Event) -> None:
        while not closed.is_set():
            said = deque[str](maxlen=_LINES_SHOWN)
            try:
                self._run(choice, said, closed)
            except OSError as error:
                said.append(str(error))
            # What has never worked needs the host. What has is likely to come back with the Wi-Fi.
            if not self.status.link:
                self._tell(closed, stage=Stage.FAILED, said="\n".join(said))
                return
            self._tell(closed, stage=Stage.REOPENING, said="\n".join(said))
            closed.wait(self._patience.before_reopening)

    def _run(self, choice: Choice, said: deque[str], closed: Event) -> None:
        program = program_for(choice, self.port)
        path = choice.way.installed or choice.way.program
        with subprocess.Popen(
            [sys.executable, "-I", leash.__file__, path, *program.arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            assert process.stdin and process.stdout
            reading = self._reader.start(partial(_listen, process.stdout, program, said))
            self._watch(program, process, said, closed)
            process.stdin.close()
            with suppress(TimeoutError):
                reading.result(5)

    def _watch(
        self, program: Program, process: subprocess.Popen[str], said: deque[str], closed: Event
    ) -> None:
        """Until the program ends, is not wanted, or has not worked for too long."""
        patience, worked_at = self._patience, time.monotonic()
        check_at, failures = 0.0, patience.failed_checks
        while process.poll() is None and time.monotonic() < worked_at + patience.to_open:
            if time.monotonic() >= check_at:
                if link := program.working_link(self.echo):
                    moved = self.status.moved or self.status.link not in (None, link)
                    self._tell(closed, stage=Stage.OPEN, link=link, moved=moved, said="")
                    worked_at, failures = time.monotonic(), 0
                    check_at = worked_at + patience.between_checks
                elif (failures := failures + 1) >= patience.failed_checks:
                    stage = Stage.REOPENING if self.status.link else Stage.OPENING
                    self._tell(closed, stage=stage, said="\n".join(said.copy()))
            if closed.wait(patience.while_waiting):
                return


def _listen(output: IO[str], program: Program, said: deque[str]) -> None:
    for printed in output:
        if line := _COLOURS.sub("", printed).strip():
            program.hear(line)
            said.append(line[:300])
