"""The review on people's games that it was not fitted on: python -m benchmarks.review GAMES [N]

Each of N games is reviewed from every seat that led a team.
"""

import sys
import time
from collections import Counter, defaultdict

import numpy as np

from resistance import Role, Side
from resistance.deduction.logic import spy_seats
from resistance.deduction.model import read_moves
from resistance.files import read_records
from resistance.review import review


def main(file: str, games: str = "300") -> None:
    records = [entry.unwrap() for entry in read_records(file)][1::2][: int(games)]
    gains: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    seconds: dict[int, list[float]] = defaultdict(list)
    slips: Counter[object] = Counter()
    for record in records:
        assert record.roles
        spies = set(spy_seats(record.roles))
        for seat in {each.leader for each in record.proposals}:
            read_moves.cache_clear()
            began = time.process_time()
            found = review(record, seat)
            seconds[len(record.players)].append(time.process_time() - began)
            slips.update([each.slip for each in found.mistakes])
            slips.update(reviews=1, decisions=found.judged, nothing_shown=not found.shown)
            role = record.roles[seat]
            for each in found.mistakes:
                if each.kind == "proposal" and role.side is Side.RESISTANCE:
                    clean = (
                        spies.isdisjoint(each.played.seats),
                        spies.isdisjoint(each.other.seats),
                    )
                    gains["loyal"].append(clean)
                    gains["loyal, with no secret"] += [clean] * (role is Role.RESISTANCE)
    for who, pairs in gains.items():
        played, better = np.array(pairs, float).T
        margin = 196 * np.std(better - played) / len(pairs) ** 0.5
        print(f"{who}: {len(pairs)} teams, clean {played.mean():.0%} as played, ", end="")
        print(f"{better.mean():.0%} as corrected (± {margin:.0f} points)")
    for players, each in sorted(seconds.items()):
        print(f"{players} players: {np.median(each):.2f} s of CPU, at most {max(each):.2f}")
    print(", ".join(f"{name}: {count}" for name, count in slips.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])
