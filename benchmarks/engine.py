"""Random five-player games a CPU second, under each reading of "with every view built".

    python benchmarks/engine.py [GAMES]

Every game is dealt, briefed and played move by move through `Game.play`, with all its checks.
The readings take turns, so that a busy machine slows them alike.
"""

import sys
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from resistance import Deal, Game, Play, Propose, Ready, Side, View, Vote
from resistance.game.seats import seat_sets

TARGET = 5_000
ROUNDS = 25
PLAYERS = ("Ada", "Bořek", "Cyril", "Dana", "Eliška")
READY, VOTES, CARDS = Ready(), (Vote(False), Vote(True)), (Play(False), Play(True))

READINGS = {
    "no views": None,
    "a view for each decision": "decision",
    "every seat's view in each phase": "phase",
    "every seat's view after each move": "move",
    "the same, a call for each view": "call",
}


def views_one_by_one(game: Game) -> list[View]:
    return [game.view(seat) for seat in range(len(PLAYERS))]


def play(dice: Random, reading: str | None) -> tuple[int, int]:
    """One game: any team, a coin for each vote and each spy's card. Counts moves and views."""
    each_decision, each_phase = reading == "decision", reading == "phase"
    each_move = reading in ("move", "call")
    all_views = views_one_by_one if reading == "call" else Game.views
    coin: Callable[[int], int] = dice.getrandbits
    game = Game.start(PLAYERS, Deal.draw(len(PLAYERS), dice))
    moves = views = 0
    if each_phase or each_move:
        views += len(all_views(game))
    while game.waiting_for:
        phase = game.board.phase.name if game.turn else "briefing"
        moves += len(game.waiting_for)
        for seat in game.waiting_for:
            if each_decision:
                game.view(seat)
                views += 1
            if phase == "vote":
                move = VOTES[coin(1)]
            elif phase == "mission":
                move = CARDS[game.deal.roles[seat].side is Side.SPIES and coin(1)]
            elif phase == "proposal":
                move = Propose(dice.choice(seat_sets(len(PLAYERS), game.board.choices[0].size)))
            else:
                move = READY
            game = game.play(seat, move)
            if each_move:
                views += len(all_views(game))
        if each_phase:
            views += len(all_views(game))
    return moves, views


def main(games: int) -> None:
    rates: dict[str, list[float]] = {name: [] for name in READINGS}
    counts = {}
    for _ in range(ROUNDS):
        for name, reading in READINGS.items():
            dice = Random(0)
            start = process_time()
            counts[name] = [play(dice, reading) for _ in range(games)]
            rates[name].append(games / (process_time() - start))
    print(f"Median of {ROUNDS} rounds of {games} games. Target: {TARGET:,} games a CPU second.")
    print(f"{'reading':35}{'moves':>6}{'views':>7}{'games/s':>9}{'range':>16}{'cost':>7}")
    for name, each in rates.items():
        moves, views = (sum(column) / games for column in zip(*counts[name], strict=True))
        rate, spread = median(each), f"{min(each):,.0f}-{max(each):,.0f}"
        cost = median(bare / own for bare, own in zip(rates["no views"], each, strict=True))
        verdict = "met" if rate >= TARGET else "missed"
        row = f"{name:35}{moves:6.0f}{views:7.0f}{rate:9,.0f}{spread:>16}{cost:6.2f}x"
        print(row, verdict)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
