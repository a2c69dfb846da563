"""Another process that answers a line with a line. Threads and pipes only, so it runs anywhere."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Semaphore, Thread
from typing import IO, BinaryIO, Final

import psutil

_ENVIRONMENT: Final = {
    # A bot's set of names must come out in the same order in every process.
    "PYTHONHASHSEED": "0",
    "PYTHONUNBUFFERED": "1",
    "PYTHONIOENCODING": "utf-8:backslashreplace",
    # There is a process for each core already.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
_LINES_HELD: Final = 4
_SECONDS_TO_LEAVE: Final = 1.0


class Child:
    """Whatever it writes to its standard error is passed on to ours."""

    def __init__(self, arguments: Sequence[str], *, longest_line: int = -1) -> None:
        self._process = subprocess.Popen(
            arguments,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_ENVIRONMENT | dict(os.environ),
            # Ctrl-C is for the parent alone, which then ends its children in good order.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # A program that floods its output must not fill our memory.
        self._room = Semaphore(_LINES_HELD)
        self._ended = False
        self._relay = Thread(target=_relay, args=[self._process.stderr], daemon=True)
        self._relay.start()
        Thread(target=self._write, args=[self._process.stdin], daemon=True).start()
        Thread(target=self._read, args=[self._process.stdout, longest_line], daemon=True).start()

    @classmethod
    def python(cls, module: str) -> "Child":
        # -P, so that a stray `random.py` in the working folder shadows nothing.
        return cls([sys.executable, "-P", "-m", module])

    def ask(self, line: bytes, seconds: float | None = None) -> bytes:
        """Raises TimeoutError if no line comes in time, and EOFError if none ever will."""
        self._questions.put(line + b"\n")
        return self.next_line(seconds)

    def next_line(self, seconds: float | None) -> bytes:
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        self._room.release()
        if not answer:
            raise EOFError
        return answer

    def close(self, patience: float = _SECONDS_TO_LEAVE) -> int:
        """Close its input, and end it if it has not left in time. Gives its exit status."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        if self._process.poll() is None:
            self._kill_tree()
        status = self._process.wait()
        self._ended = True
        self._room.release()
        self._relay.join(_SECONDS_TO_LEAVE)
        return status

    def _kill_tree(self) -> None:
        # A wrapper such as `go run` or a shell script leaves the work to a child of its own.
        descendants = []
        with suppress(psutil.Error):
            descendants = psutil.Process(self._process.pid).children(recursive=True)
        self._process.kill()
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()

    def _write(self, pipe: IO[bytes]) -> None:
        # In a thread, because writing to a program that never reads would block for ever.
        with suppress(OSError), pipe:
            for line in iter(self._questions.get, None):
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes], longest_line: int) -> None:
        with pipe:
            while not self._ended and (line := pipe.readline(longest_line)):
                self._answers.put(line)
                self._room.acquire()
        self._answers.put(b"")


def take_over_pipes() -> tuple[BinaryIO, BinaryIO]:
    """For the far end: keep standard input and output for the dialogue alone.

    From here on a print, even one from C, goes to standard error, and `input()` finds nothing.
    """
    sys.stdout.flush()
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return questions, answers


def _relay(pipe: IO[bytes]) -> None:
    with pipe:
        while line := pipe.readline(1 << 16):
            with suppress(OSError, ValueError):
                sys.stderr.write(line.decode(errors="replace"))
                sys.stderr.flush()
