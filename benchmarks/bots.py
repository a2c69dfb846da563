"""How the expert behaves, and how strong and how quick it is.

    OMP_NUM_THREADS=1 python benchmarks/bots.py [PART...] [--games N]

Every candidate for a seat meets the same deals and the same opponents, so differences are paired.
Intervals are 95%. Exits 1 if a target is missed.
"""

import argparse
import sys
import time
from itertools import pairwise, product
from random import Random

import numpy as np
from msgspec.structs import replace
from rivals import STAND_INS, Profiler, Prototype, Seasoned, harder_to_read

from resistance import Deal, ExpertBot, Game, Knowledge, Reason, Role, Rules, Side
from resistance.bots import BOTS, LEVELS, SPARRING
from resistance.bots.mind.judgement import position_of
from resistance.bots.protocol import tell_roles
from resistance.bots.selfplay import play_out
from resistance.deduction.evidence import last_chances
from resistance.deduction.model import read_moves

VARIANTS = {"plain": {}, "targeting": {"targeting": True}, "isolated": {"isolated_spies": True}}
SETUPS = list(product((5, 7, 10), ("basic", "published"), VARIANTS))
PLAIN = Rules("published")
AVALON = Rules("published", special_roles=("commander", "bodyguard", "false_commander"))
MILLISECONDS_ALLOWED = {5: 10, 10: 50}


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


def clearly_ahead(leads):
    lead, margin = interval(leads)
    return lead > margin


def deals(games, players, rules):
    for number in range(games):
        dice = Random(f"{number} {players} {rules}")
        yield dice, Game.start("ABCDEFGHIJ"[:players], Deal.draw(players, dice, rules), rules)


def manners(games=400):
    titles = "proposals a game", "own team rejected", "fifth proposals", "commander shot"
    heading("The expert in every seat, in % but for the first", "games", *titles, "resistance wins")
    met = True
    for players, (name, rules) in product((5, 7), {"plain": PLAIN, "roles": AVALON}.items()):
        boards = [play_out(game, ExpertBot(d)).board for d, game in deals(games, players, rules)]
        proposals = [
            pair for b in boards for pair in zip(b.proposals, last_chances(b), strict=True)
        ]
        reasons = [board.outcome.reason for board in boards]
        shots = [each for each in reasons if each in (Reason.SHOT_HIT, Reason.SHOT_MISSED)]
        figures = {
            8.5: [len(board.proposals) / 100 for board in boards],
            10: [each.leader not in each.approve for each, _ in proposals],
            12: [fifth for each, fifth in proposals if fifth or each.approved],
            45: [each is Reason.SHOT_HIT for each in shots],
            100: [board.outcome.winner is Side.RESISTANCE for board in boards],
        }
        row(f"{players}, {name}", *(shown(each) if each else "" for each in figures.values()))
        met &= all(interval(each)[0] <= most for most, each in figures.items() if each)
    return met


class Mimic(ExpertBot):
    """As a spy, it proposes and votes exactly as a loyal expert would."""

    def propose(self, view, you):
        return super().propose(view, Knowledge(you.seat, Role.RESISTANCE, ()))

    def vote(self, view, you):
        return super().vote(view, Knowledge(you.seat, Role.RESISTANCE, ()))


def conventions(games=400):
    """A password among loyal experts would show as a win rate that falls when spies copy them."""
    heading("Three loyal experts against two spies: wins in %", "spies", "resistance wins")
    for spy in (ExpertBot, Mimic, BOTS["medium"], BOTS["imitator"]):
        wins = []
        for dice, game in deals(games, 5, PLAIN):
            bots = [(spy if role is Role.SPY else ExpertBot)(dice) for role in game.deal.roles]
            wins.append(play_out(game, bots).outcome.winner is Side.RESISTANCE)
        row(spy.__name__, shown(wins))
    return True


def compare(names, field, setups, games):
    """Prints each bot's wins, and its lead over the one before. Returns the leads, by side."""
    wins = {}
    for name in names:
        bot, tables = BOTS[name](), [setups[n % len(setups)] for n in range(games)]
        played = [[play_seat(bot, field, *t, s, n) for n, t in enumerate(tables)] for s in Side]
        wins[name] = np.array(played, float)
        row(name, shown(wins[name].ravel()), *map(shown, wins[name]))
    leads = {f"{b} less {a}": wins[b] - wins[a] for a, b in pairwise(names)}
    for title, lead in leads.items():
        row(title, *(shown(each, sign="+") for each in (lead.ravel(), *lead)))
    return list(leads.values())


def levels(games=1800):
    heading("One seat among sparring bots: wins in %", "bot", "both sides", *Side)
    setups = [(Rules(preset, **VARIANTS[variant]), players) for players, preset, variant in SETUPS]
    field = {name: kind() for name, kind in SPARRING.items()}
    return all(clearly_ahead(each.ravel()) for each in compare(LEVELS, field, setups, games))


def roles(games=1000):
    heading("Five players with special roles: wins in %", "bot", "both sides", *Side)
    field = {name: BOTS[name]() for name in ("medium", "expert", "imitator")}
    setups = [(AVALON, 5), (replace(AVALON, inquisitor=True), 5)]
    (leads,) = compare(("medium", "expert"), field, setups, games)
    return all(each.mean() >= 0.05 for each in leads)


def by_side(bot, field, rules, games):
    """Wins for each side, which comes up as often as a deal brings it."""
    table = (bot, field, rules, 5)
    sides = [Side.SPIES if n % 5 in (1, 3) else Side.RESISTANCE for n in range(games)]
    wins = np.array([play_seat(*table, side, n, repeats=False) for n, side in enumerate(sides)])
    return [wins[np.equal(sides, side)].astype(float) for side in Side]


def rivals(games=1500):
    met, shares = True, (0.6, 0.4)
    for name, field in (("", STAND_INS), (" made harder to read", map(harder_to_read, STAND_INS))):
        heading(f"One seat among four stand-ins{name}: wins in %", "bot", "all", *Side)
        wins, field = {}, list(field)
        for kind in (ExpertBot, Prototype, Profiler):
            wins[kind] = by_side(kind(), {each.__name__: each() for each in field}, PLAIN, games)
            row(kind.__name__, shown(wins[kind], shares), *map(shown, wins[kind]))
        lead, margin = interval(list(map(np.subtract, wins[ExpertBot], wins[Prototype])), shares)
        met &= lead > margin
    return met


def seasoned(games=1500):
    heading("One seat among four of a wary temper: wins in %", "bot", "all", *Side)
    rules, shares = Rules("published", special_roles=("commander",)), (0.6, 0.4)
    field, wins = {str(seat): Seasoned() for seat in range(5)}, {}
    for kind in (Seasoned, ExpertBot):
        wins[kind] = by_side(kind(), field, rules, games)
        row(kind.__name__, shown(wins[kind], shares), *map(shown, wins[kind]))
    leads = list(map(np.subtract, wins[ExpertBot], wins[Seasoned]))
    row("the expert's lead", shown(leads, shares, "+"), *(shown(each, sign="+") for each in leads))
    return interval(leads, shares)[0] > 0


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
                position_of.cache_clear()
                read_moves.cache_clear()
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
    parts = {
        part.__name__: part
        for part in (manners, conventions, levels, rivals, seasoned, roles, speed)
    }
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
