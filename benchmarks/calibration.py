"""Whether the chances that are shown under each module come true, in games among bots.

python -m benchmarks.calibration [MODULE ...] [--games 200] [--seed 1000] [--bot expert]

Each seat's chance of being a spy, and each proposed team's of being safe, falls into one of five
bands. A module's figure is its worst band: the share that came true, less the mean chance, in
points. Its 95% margin counts games, since the chances of one game stand or fall together. Exits 1
if a band is off by more than ten points.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks import modules
from resistance import Deal, Game, Role, Rules
from resistance.bots import BOTS
from resistance.bots.selfplay import play_out
from resistance.deduction import set_history, spies_among, spy_sets
from resistance.deduction.logic import spy_seats

BANDS = 5
MOST_OFF = 0.1
# A band that fewer games reach says more of luck than of the model.
FEWEST_GAMES = 50
SIZES = (5, 7, 6, 8)
SETUPS = {
    "none": Rules("published"),
    **modules.MODULES,
    "inquisitor": Rules("published", inquisitor=True),
    "commander": Rules("published", special_roles=(Role.COMMANDER,)),
    "false_checks": Rules(
        "published", inquisitor=True, special_roles=(Role.TROUBLEMAKER, Role.TRICKSTER)
    ),
    "lunatic_brute": Rules("published", special_roles=(Role.LUNATIC, Role.BRUTE)),
    "wraith": Rules("published", special_roles=(Role.WRAITH,)),
}

# The chances that one game showed, each with whether it came true.
Forecasts = list[tuple[float, bool]]


class Band(NamedTuple):
    stated: float
    off: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.off:+.1f} ± {100 * self.margin:.1f} at {self.stated:.0%}"


def played(rules: Rules, bot: str, seed: int) -> Game:
    players = SIZES[seed % len(SIZES)]
    game = Game.start("ABCDEFGH"[:players], Deal.draw(players, Random(seed), rules), rules)
    return play_out(game, [BOTS[bot](Random(f"{seed} {seat}")) for seat in range(players)])


def forecasts(game: Game) -> tuple[Forecasts, Forecasts]:
    """Of the seats after each proposal, and of each team before its vote."""
    board, players = game.board, len(game.board.players)
    history, seats, teams = set_history(board), [], []
    for number, each in enumerate(board.proposals, 1):
        spies = spy_seats(game.deal.roles, board.at_vote(number + 1))
        chances = history[number] @ spy_sets(players).members
        seats += [(chances[seat], seat in spies) for seat in range(players)]
        needed, aboard = board.fails_needed(each.mission), spies_among(players, each.team)
        true = spy_sets(players).position[spy_seats(game.deal.roles, board.at_vote(number))]
        teams.append((history[number - 1][aboard < needed].sum(), aboard[true] < needed))
    return seats, teams


def bands(games: Sequence[Forecasts]) -> Iterator[Band]:
    sums = np.zeros((BANDS, 3, len(games)))
    for game, each in enumerate(games):
        for chance, true in each:
            sums[min(int(chance * BANDS), BANDS - 1), :, game] += 1, chance, true - chance
    for count, stated, off in sums:
        if np.count_nonzero(count) >= FEWEST_GAMES:
            mean = off.sum() / count.sum()
            margin = 1.96 * np.linalg.norm(off - mean * count) / count.sum()
            yield Band(stated.sum() / count.sum(), mean, margin)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", default=[*SETUPS])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--bot", choices=BOTS, default="expert")
    options, met = parser.parse_args(), True
    seeds = range(options.seed, options.seed + options.games)
    print("| Module | Is a spy | Team is safe |\n|---|--:|--:|")
    for module in options.modules:
        games = [forecasts(played(SETUPS[module], options.bot, seed)) for seed in seeds]
        worst = [max(bands(kind), key=lambda b: abs(b.off)) for kind in zip(*games, strict=True)]
        print(f"| {module} |", *(f"{band} |" for band in worst), flush=True)
        met &= all(abs(band.off) <= MOST_OFF for band in worst)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
