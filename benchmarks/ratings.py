"""How many games the ratings and the tells need: python -m benchmarks.ratings [SEASONS]"""

import sys
import time
from itertools import combinations, pairwise
from random import Random
from statistics import fmean, pstdev

import msgspec

from resistance import Bot, Deal, Game, Knowledge, Move, RandomBot, Rules, Side, SimpleBot, View
from resistance.bots.selfplay import play_out
from resistance.standings import Facts, Season, facts_of, profile, standings
from resistance.standings.facts import SeatFacts

# Each member's share of random moves, so the best comes first.
SLIPS = (0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0)
AFTER_GAMES = (10, 25, 50, 100, 200, 400, 800)
# Four of them, each clearly better than the next.
LADDER = [SLIPS.index(slips) for slips in (0.0, 0.3, 0.6, 1.0)]
SETUPS = (Rules("basic"), Rules("published"))
MEMBERS = range(len(SLIPS))

Played = tuple[Facts, list[int]]


class Careless(SimpleBot):
    def __init__(self, dice: Random, slips: float) -> None:
        super().__init__(dice)
        self._slips, self._at_random = slips, RandomBot(dice)

    def decide(self, view: View) -> Move:
        slipped = self.dice.random() < self._slips
        return self._at_random.decide(view) if slipped else super().decide(view)


class Nodder(RandomBot):
    def vote(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < (0.9 if you.role.side is Side.SPIES else 0.55)


def play(bots: list[Bot], dice: Random) -> Played:
    members, rules = dice.sample(MEMBERS, dice.randint(5, 7)), dice.choice(SETUPS)
    game = Game.start([*map(str, members)], Deal.draw(len(members), dice, rules), rules)
    facts = facts_of(play_out(game, [bots[each] for each in members]).record())
    assert facts
    return facts, members


def seasons_at(games: list[Played], marks: tuple[int, ...]) -> list[Season[int]]:
    season, kept = Season[int](), []
    for number, (facts, members) in enumerate(games, 1):
        season.add(facts, members)
        if number in marks:
            kept.append(msgspec.json.decode(msgspec.json.encode(season), type=Season[int]))
    return kept


def in_order(season: Season[int], pairs: list[tuple[int, int]]) -> float:
    rating = {each: profile(season, each).standing.rating for each in MEMBERS}
    return fmean((rating[a] > rating[b]) + (rating[a] == rating[b]) / 2 for a, b in pairs)


def order(seasons: int, dice: Random) -> list[Played]:
    bots: list[Bot] = [Careless(dice, slips) for slips in SLIPS]
    runs = [[play(bots, dice) for _ in range(AFTER_GAMES[-1])] for _ in range(seasons)]
    pairs = list(combinations(MEMBERS, 2))
    far = [(a, b) for a, b in pairs if SLIPS[b] - SLIPS[a] >= 0.5]
    print(
        f"{seasons} seasons. Games; pairs and far pairs in order; seasons with four, all in order"
    )
    at_marks = zip(*(seasons_at(run, AFTER_GAMES) for run in runs), strict=True)
    for games, alike in zip(AFTER_GAMES, at_marks, strict=True):
        right = [in_order(season, pairs) for season in alike]
        clear = fmean(in_order(season, far) for season in alike)
        four = [in_order(season, list(pairwise(LADDER))) for season in alike]
        print(f"{games:5} {fmean(right):5.0%} {clear:5.0%} {four.count(1):3} {right.count(1):3}")
    return [game for run in runs for game in run]


def one_long_season(games: list[Played]) -> None:
    for count in 100, min(len(games), 10_000):
        began = time.process_time()
        (season,) = seasons_at(games[:count], (count,))
        spent, size = time.process_time() - began, len(msgspec.json.encode(season))
        print(f"{count} games as one season: {size} bytes, counted in {spent:.2f} s")
    for row in standings(season):
        print(f"  {SLIPS[row.member]:4.0%} random: {row.rating}, wins {row.wins / row.games:.1%}")


def lopsided(seasons: int, dice: Random) -> None:
    """Equals, whose spies win 19 games in 20. Whatever their ratings say is an error."""
    marks = (10, 25, 100, 400)

    def game() -> Played:
        members = dice.sample(MEMBERS, 7)
        roles = Deal.draw(len(members), dice, Rules()).roles
        winner = Side.SPIES if dice.random() < 0.95 else Side.RESISTANCE
        seats = tuple(SeatFacts(role, role.side, role.side is winner) for role in roles)
        return Facts("", winner, seats), members

    runs = [seasons_at([game() for _ in range(marks[-1])], marks) for _ in range(seasons)]
    print(f"{seasons} lopsided seasons. Games, the mean rating, and its spread")
    for games, alike in zip(marks, zip(*runs, strict=True), strict=True):
        ratings = [row.rating for season in alike for row in standings(season)]
        print(f"{games:5} {fmean(ratings):5.0f} {pstdev(ratings):3.0f}")


def tells(seasons: int, dice: Random) -> None:
    bots: list[Bot] = [Nodder(dice), *[RandomBot(dice)] * (len(SLIPS) - 1)]
    marks = (20, 30, 40, 60, 100)
    runs = [seasons_at([play(bots, dice) for _ in range(100)], marks) for _ in range(seasons)]
    print(f"{seasons} seasons. Games, the planted tell found, random players given one")
    for games, alike in zip(marks, zip(*runs, strict=True), strict=True):
        found = fmean(bool(profile(season, 0).tells) for season in alike)
        false = [bool(profile(season, each).tells) for season in alike for each in MEMBERS[1:]]
        print(f"{games:5} {found:5.0%} {sum(false):3} of {len(false)}")


if __name__ == "__main__":
    seasons = int(sys.argv[1]) if sys.argv[1:] else 20
    one_long_season(order(seasons, Random(1)))
    lopsided(seasons, Random(3))
    tells(5 * seasons // 2, Random(2))
