"""A club of 10,000 games beside one of 100, and moves while the large one is rated anew.

    python -m benchmarks.clubs [DATABASE_URL]

One real server holds both clubs. Requests alternate between them, and medians are compared.
"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep

from tests.support.api import Table, plain_move
from tests.support.clubs import Club, season
from tests.support.servers import ServerProcess

SIZES = (100, 10_000)
MEMBERS = [f"Member {number}" for number in range(25)] + ["Ada", "Bořek", "Cyril", "Dana", "Eliška"]
OPENINGS = 60


def seconds(call, *arguments, **options):
    start = perf_counter()
    call(*arguments, **options)
    return perf_counter() - start


def compare(what, times):
    small, large = (1000 * median(each) for each in times)
    print(f"{what:26}{small:7.1f} ms{large:7.1f} ms{large / small:7.2f} times")


def openings(server, clubs):
    def opening(path):
        return seconds(lambda: server.http.get(path).raise_for_status())

    for what, paths in {
        "the club's page": [club.page for club in clubs],
        "the API": [club.path for club in clubs],
        "the history": [f"{club.page}/history" for club in clubs],
        "a member's page": [f"{c.page}/members/{c.member('Ada')['id']}" for c in clubs],
    }.items():
        rounds = [[opening(path) for path in paths] for _ in range(OPENINGS)]
        compare(what, zip(*rounds, strict=True))
    after_a_game = [[], []]
    for _ in range(8):
        for club, times in zip(clubs, after_a_game, strict=True):
            club.table().start().play_until("over")
            times.append(opening(club.page))
    compare("the page, after a game", after_a_game)


def moves(server, going_on):
    """The time of each move at a table, for as long as `going_on` says."""
    times = []
    while going_on(times):
        table = Table(server).start()
        while (view := table.onlooker.view())["phase"] != "over" and going_on(times):
            command = plain_move(view)
            seat = table.seats[view["waiting_for"][0]]
            times.append(seconds(seat.send, command.pop("type"), **command))
            sleep(0.02)
    return times


def moves_beside(server, what, work, idle):
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(seconds, work)
        busy = moves(server, lambda _: not done.done())
    figures = [(median(each), quantiles(each, n=100)[-1]) for each in (idle, busy)]
    print(f"{what} took {done.result():.1f} s. Meanwhile, {len(busy)} moves:")
    for name, before, during in zip(("p50", "p99"), *figures, strict=True):
        print(f"  {name} {1000 * during:.1f} ms, {during / before:.1f} times an idle server's")


def main():
    with tempfile.TemporaryDirectory() as folder:
        database = sys.argv[1] if sys.argv[1:] else f"sqlite:///{folder}/clubs.db"
        server = ServerProcess(database, Path(folder, "log"), RESISTANCE_RATE_LIMIT="off").start()
        server.http.timeout = 600
        try:
            games = [json.dumps(each) for each in season(SIZES[1], MEMBERS, days_apart=1)]
            small, large = clubs = [Club(server), Club(server)]
            small.upload("\n".join(games[: SIZES[0]])).raise_for_status()
            idle, file = moves(server, lambda times: len(times) < 500), "\n".join(games)
            moves_beside(server, "Loading", lambda: large.upload(file).raise_for_status(), idle)
            print(f"{'games':26}{SIZES[0]:10,}{SIZES[1]:10,}")
            openings(server, clubs)
            game = large.view()["latest_games"][0]["id"]
            moves_beside(server, "A strike", lambda: large.send("strike", game=game), idle)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
