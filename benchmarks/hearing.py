"""How much of people's chat is heard, and how well: python -m benchmarks.hearing FILE

FILE has a game a line: `players`, the seats of the `spies`, and `lines` of `seat` and `text`.
"""

import json
import re
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

from resistance.hearing import hear


class Score(NamedTuple):
    """`heard` is a share of the lines that name another player. The next two are the shares of
    loyal speakers' suspicions and trusts that land on a spy. What one says of oneself is left out.
    """

    lines: int
    heard: float
    suspicions: float
    trusts: float
    slowest: float

    @property
    def gap(self) -> float:
        return self.suspicions - self.trusts


def score(games: list[dict[str, Any]]) -> Score:
    heard, seconds = [], []
    on_a_spy: dict[bool, list[bool]] = {True: [], False: []}
    for game in games:
        players, spies = game["players"], game["spies"]
        hear("", players, 0)
        for line in game["lines"]:
            seat, text = line["seat"], line["text"]
            others = "|".join(name for each, name in enumerate(players) if each != seat)
            if seat is None or not re.search(rf"\b({others})", text, re.IGNORECASE):
                continue
            began = time.process_time()
            said = [each for each in hear(text, players, seat).statements if each[0] != seat]
            seconds.append(time.process_time() - began)
            heard.append(bool(said))
            for about, stance in said if seat not in spies else ():
                on_a_spy[stance.accuses].append(about in spies)
    shares = [sum(each) / len(each) for each in (heard, on_a_spy[True], on_a_spy[False])]
    return Score(len(heard), shares[0], shares[1], shares[2], max(seconds))


def read(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


if __name__ == "__main__":
    games = read(Path(sys.argv[1]))
    for name, part in ("odd games", games[::2]), ("even games", games[1::2]), ("all", games):
        found = score(part)
        print(
            f"{name:12} {found.lines:5} lines, {found.heard:.1%} heard; on a spy: "
            f"{found.suspicions:.0%} of suspicions, {found.trusts:.0%} of trusts, a gap of "
            f"{100 * found.gap:.1f} points; slowest line {1000 * found.slowest:.1f} ms"
        )
