"""Printing, asking, and showing a secret so that nothing of it stays behind."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

import typer
from rich.console import RenderableType
from rich.control import Control
from rich.segment import ControlType

from resistance.cli.console import console, unwinding_when_killed
from resistance.cli.drawing import Drawing, legible
from resistance.cli.terminal.keyboard import (
    Editor,
    Interrupt,
    Lines,
    at_terminal,
    is_command,
    open_keyboard,
)
from resistance.game import ResistanceError
from resistance.wording import Words
from resistance.wording.errors.messages import error_message


class Screen:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.out, self._errors = console(), console(stderr=True)
        self.draw = Drawing(self.out, words)

    @cached_property
    def keyboard(self) -> Editor | Lines:
        return open_keyboard()

    @property
    def can_hide(self) -> bool:
        out = self.out
        return (
            at_terminal() and out.is_terminal and not (out.is_dumb_terminal or out.legacy_windows)
        )

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            self.out.print(part)

    def say(self, line: str = "", style: str = "") -> None:
        # Left to the terminal to wrap, so that a link stays whole.
        self.out.print(self.draw.text(line, style), soft_wrap=True)

    def warn(self, line: str) -> None:
        self._errors.print(legible(line, self._errors.encoding), style="yellow", soft_wrap=True)

    def refuse(self, error: ResistanceError) -> None:
        self.warn(error_message(self.words, error))

    def ask(
        self,
        prompt: str | Callable[[], str],
        *,
        hidden: bool = False,
        idle: bool = False,
        interrupt: Interrupt | None = None,
    ) -> str | None:
        """A line, or None if interrupted. Raises EOFError and KeyboardInterrupt."""

        def worded() -> str:
            return legible((prompt if isinstance(prompt, str) else prompt()), self.out.encoding)

        def whole() -> str:
            return f"{worded()} > ".lstrip()

        if self.keyboard.leaves_trace and not idle:
            self.say(whole())
        line = self.keyboard.read(whole, hidden=hidden, idle=idle, interrupt=interrupt)
        if line is None:
            return None
        # Bytes that the terminal's encoding lacks arrive as lone surrogates.
        line = line.encode(errors="replace").decode().strip()
        if not self.keyboard.leaves_trace:
            self.say(whole() + ("" if hidden and not is_command(line) else line), "dim")
        return line

    def show_secret(self, secret: RenderableType) -> None:
        """On the alternate screen, which has no scrollback, until Enter."""
        if not self.can_hide:
            self.show(secret)
            return
        try:
            self.out.set_alt_screen(True)
            self._wipe()
            self.show(secret, "")
            self.ask(self.words.gettext("Press Enter to hide this."), hidden=True)
        finally:
            self._wipe()
            self.out.set_alt_screen(False)

    def _wipe(self) -> None:
        # Line by line: some terminals copy a screen that is cleared at once to their scrollback,
        # and some have no alternate screen.
        for row in reversed(range(self.out.height)):
            self.out.control(Control.move_to(0, row), Control((ControlType.ERASE_IN_LINE, 2)))


@contextmanager
def leaving_cleanly(screen: Screen) -> Iterator[None]:
    """End of input is exit 0, Ctrl-C is 130, and an error of ours is its sentence and 1."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with unwinding_when_killed():
            yield
    except EOFError:
        pass
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    except ResistanceError as error:
        screen.refuse(error)
        raise typer.Exit(1) from None
    finally:
        signal.signal(signal.SIGTERM, previous)
