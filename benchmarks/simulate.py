"""Random games a CPU second on the batch engine, beside the plain engine in the same run."""

from random import Random
from statistics import median
from time import process_time

from resistance import Deal, Game, RandomBot, Rules
from resistance.arena.batch.simulation import random_games
from resistance.bots.selfplay import play_out

TARGET = 2_000_000
ROUNDS = 5
CASES = {
    "5, basic": (5, Rules()),
    "10, basic": (10, Rules()),
    "10, published with targeting": (10, Rules("published", targeting=True)),
}


def batch_speed(players, rules, seed, games=2_000_000):
    started = process_time()
    played = sum(count for count, _ in random_games(games, players, rules, seed))
    return played / (process_time() - started)


def engine_speed(players, rules, seed, games=1000):
    dice, started = Random(seed), process_time()
    for _ in range(games):
        deal = Deal.draw(players, dice, rules)
        play_out(Game.start("ABCDEFGHIJ"[:players], deal, rules), RandomBot(dice))
    return games / (process_time() - started)


print(f"The target is {TARGET:,} five-player games a second.\n")
print("| Players, rules | Games a CPU second | Against the plain engine |\n|---|--:|--:|")
for name, case in CASES.items():
    pairs = [(batch_speed(*case, seed), engine_speed(*case, seed)) for seed in range(ROUNDS)]
    speed, ratio = median(b for b, _ in pairs), median(b / e for b, e in pairs)
    print(f"| {name} | {round(speed, -4):,.0f} | {round(ratio, -1):,.0f}× |")
