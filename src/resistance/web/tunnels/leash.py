"""Runs a program until its own standard input closes, which even a killed parent's does."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress


def main() -> None:
    # Ctrl-C reaches the whole group, and the server needs its tunnel to say goodbye through.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Its input stays open, since a public service takes the end of that for the end of the visit.
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE)

    def end_with_parent() -> None:
        os.read(0, 1)
        program.terminate()
        with suppress(subprocess.TimeoutExpired):
            program.wait(3)
        program.kill()

    threading.Thread(target=end_with_parent, daemon=True).start()
    sys.exit(program.wait())


if __name__ == "__main__":
    main()
