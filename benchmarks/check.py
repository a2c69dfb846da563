"""The time and memory of `resistance check --json` on a file, and on that file many times over.

    python benchmarks/check.py FILE [TIMES]

Memory is flat if the peak does not grow with the file. Needs Linux or macOS.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

_RSS_UNITS_IN_MIB = 2**20 if sys.platform == "darwin" else 2**10


def measure(label: str, file: Path) -> float:
    """Prints a row, and returns the peak memory in MiB."""
    start = perf_counter()
    command = [sys.executable, "-m", "resistance", "check", "--json", str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        games = legal = 0
        for line in process.stdout:
            games += 1
            legal += line.startswith(b'{"ok": true')
        _, _, usage = os.wait4(process.pid, 0)
    if not games:
        sys.exit(1)
    cpu, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _RSS_UNITS_IN_MIB
    print(f"{label:10}{games:9,}{legal:9,}{perf_counter() - start:8.2f}{cpu:8.2f}{peak:10.1f}")
    return peak


def main(file: Path, times: int) -> None:
    print(f"{'file':10}{'games':>9}{'legal':>9}{'wall s':>8}{'CPU s':>8}{'peak MiB':>10}")
    once = measure("as given", file)
    with TemporaryDirectory() as folder:
        longer = Path(folder, file.name)
        with longer.open("wb") as out:
            for _ in range(times):
                out.write(file.read_bytes())
        many = measure(f"{times} times", longer)
    print(f"{times} times the games take {many / once:.2f} times the memory.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 5)
