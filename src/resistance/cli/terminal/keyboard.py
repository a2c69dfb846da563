"""Lines from whoever plays: edited at a terminal, or read from a pipe."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from queue import Empty, Queue
from threading import Thread
from typing import Final

from prompt_toolkit import PromptSession
from prompt_toolkit.clipboard import DummyClipboard
from prompt_toolkit.document import Document
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.output import create_output

_POLL_SECONDS: Final = 0.05
_LONGEST_LINE: Final = 4096

Prompt = Callable[[], str]
Interrupt = Callable[[], bool]


def is_command(line: str) -> bool:
    return line.lstrip().startswith("/") or line.strip() == "?"


class Editor:
    """A real terminal. It keeps no history and no cut text, which could give a card away."""

    leaves_trace = False

    def __init__(self) -> None:
        # Asking where the cursor is makes some terminals stall, and one line does not need it.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._veil = _Veil()
        self._unfinished = Document()
        self._session: PromptSession[str | None] = PromptSession(
            history=DummyHistory(),
            clipboard=DummyClipboard(),
            input_processors=[self._veil],
            erase_when_done=True,
            reserve_space_for_menu=0,
            refresh_interval=0.5,
            output=create_output(always_prefer_tty=True),
        )

    def read(
        self, prompt: Prompt, *, hidden: bool, idle: bool, interrupt: Interrupt | None
    ) -> str | None:
        """A line, or None if interrupted; what was half typed then comes back at the next read."""
        app, self._veil.drawn = self._session.app, hidden

        async def watch() -> None:
            while interrupt and not app.is_done:
                if interrupt():
                    self._unfinished = app.current_buffer.document
                    app.exit(result=None)
                await asyncio.sleep(_POLL_SECONDS)

        def begin() -> None:
            app.create_background_task(watch())

        typed, self._unfinished = self._unfinished, Document()
        return self._session.prompt(prompt, default=typed, pre_run=begin)

    def drop_answer(self) -> None:
        """Half an answer to a closed question must not become an answer to the next."""
        if not is_command(self._unfinished.text):
            self._unfinished = Document()

    def muted(self) -> AbstractContextManager[None]:
        """No echo between two prompts either, for those who type ahead."""
        return self._session.input.raw_mode()


class Lines:
    """A pipe or a file, or a terminal too plain to edit in."""

    def __init__(self) -> None:
        self.leaves_trace = at_terminal()
        self._lines: Queue[bytes] = Queue(maxsize=1)
        self._next: str | None = None
        Thread(target=self._fetch, daemon=True).start()

    def read(
        self, prompt: Prompt, *, hidden: bool, idle: bool, interrupt: Interrupt | None
    ) -> str | None:
        """While nothing is asked (`idle`), a script's next answer waits for its question."""
        while not (interrupt and interrupt()):
            if self._next is None:
                with suppress(Empty):
                    if not (raw := self._lines.get(timeout=_POLL_SECONDS)):
                        raise EOFError
                    self._next = raw.decode(sys.stdin.encoding, "replace").lstrip("\ufeff")
            elif idle and not self.leaves_trace and not is_command(self._next):
                time.sleep(_POLL_SECONDS)
            else:
                line, self._next = self._next, None
                return line
        return None

    def drop_answer(self) -> None:
        """Only whole lines come here."""

    def muted(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _fetch(self) -> None:
        # Unbuffered, since Python cannot exit while a thread holds the lock of `sys.stdin`.
        with (
            suppress(OSError, AttributeError),
            open(sys.stdin.fileno(), "rb", 0, closefd=False) as raw,
        ):
            while line := raw.readline(_LONGEST_LINE):
                self._lines.put(line)
        self._lines.put(b"")


class _Veil(Processor):
    """Shows nothing of an answer, not even its length. Commands and chat stay visible."""

    drawn = False

    def apply_transformation(self, line: TransformationInput) -> Transformation:
        if self.drawn and not is_command(line.document.text):
            return Transformation([], source_to_display=lambda _: 0)
        return Transformation(line.fragments)


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def open_keyboard() -> Editor | Lines:
    shown = sys.stdout.isatty() or sys.stderr.isatty()
    plain = os.environ.get("TERM") in ("dumb", "unknown")
    return Editor() if at_terminal() and shown and not plain else Lines()
