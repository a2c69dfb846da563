"""How strong and how quick the expert is.

    OMP_NUM_THREADS=1 python benchmarks/bots.py [PART...] [--games N]

Every candidate for a seat meets the same deals and the same opponents, so differences are paired.
Intervals are 95%. Exits 1 if a target is missed.
"""

import argparse
import sys
import time
from itertools import product
from random import Random

import numpy as np
from rivals import STAND_INS, Prototype

from resistance import Deal, Game, Rules, Side
from resistance.bots import BOTS, LEVELS, SPARRING
from resistance.bots.mind.judgement import public_reading
from resistance.bots.protocol import tell_roles
from resistance.bots.selfplay import play_out

VARIANTS = {"plain": {}, "targeting": {"targeting": True}, "isolated": {"isolated_spies": True}}
SETUPS = list(product((5, 7, 10), ("basic", "published"), VARIANTS))
# The sparring bot that wins most as a spy in `sparring`.
BEST_SPY = "vote-counter"
MILLISECONDS_ALLOWED = {5: 5, 10: 50}


def play_seat(candidate, field, rules, players, side, seed, *, repeats=True):
    """Whether the candidate wins one game on that side, among bots drawn from the field."""
    dice = Random(f"{seed} {side} {players} {rules}")
    deal = Deal.draw(players, dice, rules)
    seat = dice.choice([each for each, role in enumerate(deal.roles) if role.side is side])
    names = dice.choices(list(field), k=players) if repeats else dice.sample(list(field), players)
    bots = [field[each] for each in names]
    names[seat], bots[seat] = "the candidate", candidate
    for bot in bots:
        bot.dice.seed(dice.random())
    game = play_out(Game.start(names, deal, rules), bots)
    for each, bot in enumerate(bots):
        tell_roles(bot, game.view(each))
    return game.outcome.winner is side


def interval(values, weights=None):
    """The mean and its margin. With weights, `values` is one sample for each stratum."""
    strata, weights = ([values], [1]) if weights is None else (values, weights)
    mean = np.dot(weights, [np.mean(each) for each in strata])
    variance = np.dot(np.square(weights), [np.var(each, ddof=1) / np.size(each) for each in strata])
    return 100 * mean, 196 * variance**0.5


def shown(values, weights=None, sign=""):
    return "{:{sign}.1f} ± {:.1f}".format(*interval(values, weights), sign=sign)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(title, *cells):
    print(f"\n{title}\n")
    row(*cells)
    row(*["---"] * len(cells))


def among_sparring_bots(names, games, sides=tuple(Side), first_seed=0):
    """For each name: sides, set-ups, games, with 1 for a win."""
    field = {each: kind() for each, kind in SPARRING.items()}
    candidates = [BOTS[name]() for name in names]
    wins = [
        play_seat(candidate, field, Rules(preset, **VARIANTS[variant]), players, side, number)
        for side in sides
        for players, preset, variant in SETUPS
        for number in range(first_seed, first_seed + games // len(SETUPS))
        for candidate in candidates
    ]
    by_name = np.array(wins, float).reshape(len(sides), len(SETUPS), -1, len(names))
    return dict(zip(names, np.moveaxis(by_name, -1, 0), strict=True))


def groups_of_setups():
    """Each row's name, and which of the set-ups it pools."""
    groups = {"pooled": [True] * len(SETUPS)}
    for value in dict.fromkeys(value for values in zip(*SETUPS, strict=True) for value in values):
        name = f"{value} players" if isinstance(value, int) else value
        groups[name] = [value in setup for setup in SETUPS]
    return groups


def on_target(group, leads):
    """Clearly ahead over all games, and not clearly behind in any part of them."""
    lead, margin = interval(leads)
    return lead - margin > 0 if group == "pooled" else lead + margin > 0


def sparring(games=1800):
    heading("One seat among sparring bots: wins in %", "bot", *Side)
    wins = among_sparring_bots((*LEVELS, *SPARRING), games)
    for name in wins:
        row(name, *map(shown, wins[name]))
    heading("The expert's lead over the best sparring bot of each row, in points", "games", *Side)
    met = True
    for group, setups in groups_of_setups().items():
        cells = []
        for side in range(len(Side)):
            best = max(SPARRING, key=lambda name: wins[name][side, setups].mean())
            leads = (wins["expert"] - wins[best])[side, setups]
            met &= on_target(group, leads)
            cells.append(f"{shown(leads, sign='+')} ({best})")
        row(group, *cells)
    return met


def playoff(games=9000):
    """One spy of several sways a game little, so that lead needs more games, on fresh deals."""
    heading("As a spy among sparring bots: wins in %", "games", "expert", BEST_SPY, "lead")
    wins = among_sparring_bots(("expert", BEST_SPY), games, [Side.SPIES], first_seed=10**6)
    met = True
    for group, setups in groups_of_setups().items():
        expert, other = (each[0, setups] for each in wins.values())
        row(group, shown(expert), shown(other), shown(expert - other, sign="+"))
        met &= on_target(group, expert - other)
    return met


def among_stand_ins(kind, games):
    """Wins for each side, which comes up as often as a deal brings it."""
    field, candidate = {each.__name__: each() for each in STAND_INS}, kind()
    table = (candidate, field, Rules("published"), 5)
    sides = [Side.SPIES if n % 5 in (1, 3) else Side.RESISTANCE for n in range(games)]
    wins = np.array([play_seat(*table, side, n, repeats=False) for n, side in enumerate(sides)])
    return [wins[np.equal(sides, side)].astype(float) for side in Side]


def rivals(games=3000):
    heading(
        "One seat among four stand-ins, five players, published: wins in %", "bot", "all", *Side
    )
    wins, shares = {}, (0.6, 0.4)
    for kind in (BOTS["expert"], Prototype, *STAND_INS):
        wins[kind] = among_stand_ins(kind, games)
        row(kind.__name__, shown(wins[kind], shares), *map(shown, wins[kind]))
    leads = list(map(np.subtract, wins[BOTS["expert"]], wins[Prototype]))
    row("expert less prototype", shown(leads, shares, "+"), *(shown(x, sign="+") for x in leads))
    lead, margin = interval(leads, shares)
    return lead > margin


def roles(games=1000):
    heading("Five players with special roles and the Inquisitor: wins in %", "bot", *Side)
    special = ("commander", "bodyguard", "false_commander")
    rules = Rules("published", special_roles=special, inquisitor=True)
    field = {name: BOTS[name]() for name in ("medium", "expert", "imitator")}
    wins = {}
    for name in LEVELS:
        table = (BOTS[name](), field, rules, 5)
        wins[name] = np.array(
            [[play_seat(*table, s, n) for n in range(games)] for s in Side], float
        )
        row(name, *map(shown, wins[name]))
    leads = wins["expert"] - wins["medium"]
    row("expert less medium", *(shown(each, sign="+") for each in leads))
    return on_target("pooled", leads)


def speed(games=40):
    heading(
        "One decision of the expert, in ms of CPU", "players", "median", "99%", "most", "allowed"
    )
    dice, met = Random(0), True
    expert, other = BOTS["expert"](dice), BOTS["suspicious"](dice)
    for players, allowed in MILLISECONDS_ALLOWED.items():
        times = []
        for number in range(games + 1):
            special = ("commander", "blind_spy") if number % 2 else ()
            rules = Rules(targeting=number % 3 == 0, special_roles=special, inquisitor=True)
            game = Game.start("ABCDEFGHIJ"[:players], Deal.draw(players, dice, rules), rules)
            while game.waiting_for:
                seat = game.waiting_for[0]
                public_reading.cache_clear()
                started = time.process_time()
                expert.decide(game.view(seat))
                # The first game loads NumPy and the parameters.
                if number and game.turn:
                    times.append(1000 * (time.process_time() - started))
                # Suspicious bots make the moves, since their games run longest.
                game = game.play(seat, other.decide(game.view(seat)))
        figures = np.percentile(times, [50, 99, 100])
        row(players, *(f"{each:.1f}" for each in figures), allowed)
        met &= figures[1] <= allowed
    return met


def main():
    parts = {part.__name__: part for part in (sparring, playoff, rivals, roles, speed)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    parser.add_argument("--games", type=int, help="for each figure, instead of the part's default")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    games = [options.games] if options.games else []
    missed = [name for name in options.parts or parts if not parts[name](*games)]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
