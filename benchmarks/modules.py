"""What the bots' answers to each module's questions are worth, against answering at random.

python -m benchmarks.modules [MODULE ...] [--deals 300] [--bot expert]

Each deal is played three times from the same dice: as it is, with the resistance answering at
random, and with the spies doing so. The Defectors ask nothing, so there the careless side's
defector goes on playing for the side that it was dealt. Exits 1 unless every gain beats its margin.
"""

import argparse
import sys
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from resistance import Answer, Bot, Deal, Game, Move, Role, Rules, Side, View
from resistance.bots import BOTS
from resistance.bots.selfplay import play_out
from resistance.bots.sides import is_spy
from resistance.game.roles import REVERSERS

MODULES = {
    "trapper": Rules("published", trapper=True),
    "sergeant": Rules("published", sergeant=True),
    "plot_cards": Rules("published", plot_cards=True),
    "reverser": Rules("published", special_roles=(Role.REVERSER, Role.SPY_REVERSER)),
    "defector": Rules("published", special_roles=(Role.DEFECTOR, Role.SPY_DEFECTOR)),
}


def player(name: str, seed: int, careless: Side | None) -> Bot:
    class Player(BOTS[name]):  # type: ignore[valid-type,misc]
        def decide(self, view: View) -> Move:
            board, you = view.board, view.you
            assert you
            # Dice by turn and seat, so that the three games part only where an answer differs.
            self.dice.seed(f"{seed} {len(board.proposals)} {view.phase} {you.seat}")
            if view.turn and is_spy(board, you) == (careless is Side.SPIES) and careless:
                if board.step or (view.phase == "mission" and you.role in REVERSERS):
                    return self.dice.choice(view.legal_moves() or (Answer(),))
                if board.side_of(you.role) is not you.role.side:
                    view = replace(view, board=replace(board, events=()))
            return super().decide(view)

    return Player()


def gains(rules: Rules, name: str, seed: int) -> tuple[int, int]:
    """What the resistance and the spies gain in this deal by not being careless."""
    players = (5, 7)[seed % 2]
    game = Game.start("ABCDEFG"[:players], Deal.draw(players, Random(seed), rules), rules)
    ends = (play_out(game, player(name, seed, careless)) for careless in (None, *Side))
    usual, poor_resistance, poor_spies = (end.record().winner is Side.RESISTANCE for end in ends)
    return usual - poor_resistance, poor_spies - usual


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", default=[*MODULES])
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--bot", choices=BOTS, default="expert")
    options, met = parser.parse_args(), True
    print("| Module | Resistance | Spies | Both |\n|---|--:|--:|--:|")
    for module in options.modules:
        both = [gains(MODULES[module], options.bot, seed) for seed in range(options.deals)]
        columns = [*zip(*both, strict=True), list(map(fmean, both))]
        figures = [(100 * fmean(c), 196 * stdev(c) / len(c) ** 0.5) for c in columns]
        print(
            f"| {module} |",
            *(f"{gain:+.1f} ± {margin:.1f} |" for gain, margin in figures),
            flush=True,
        )
        met &= figures[-1][0] > figures[-1][1]
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
