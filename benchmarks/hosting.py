"""What a flood costs the other players, and whether old games and stored tables cost anything.

Run from the checkout: python -m benchmarks.hosting
"""

import asyncio
import multiprocessing
import statistics
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from itertools import cycle
from pathlib import Path

import psutil
from msgspec import convert

from resistance.storage import Store
from resistance.tables.commands import Command, Rematch, Start
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.room import Room
from tests.support.api import Table
from tests.support.postgres import sql
from tests.support.servers import ServerProcess

CONNECTIONS = 50
SECONDS = 8
STORED = 100_000


@contextmanager
def serving(folder, **settings):
    server = ServerProcess(f"sqlite:///{folder}/tables.db", folder / "log", **settings).start()
    try:
        yield server
    finally:
        server.kill()


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def flood(port, path, address):
    """Many connections from one address, each asking again as soon as it is answered."""
    request = f"GET {path} HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: {address}\r\n\r\n".encode()

    async def hammer():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while True:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))

    async def together():
        await asyncio.gather(*(hammer() for _ in range(CONNECTIONS)))

    with suppress(OSError, EOFError):
        asyncio.run(together())


def watch_a_table(server, table):
    """A command's median wait, the server's mean CPU time during it, and its share of a core."""
    seats, waits, work = cycle(table.seats), [], 0
    began, used = time.monotonic(), cpu_seconds(server)
    while (now := time.monotonic()) < began + SECONDS:
        work -= cpu_seconds(server)
        next(seats).send("pause", paused=len(waits) % 2 == 0)
        work += cpu_seconds(server)
        waits.append(time.monotonic() - now)
        time.sleep(0.025)
    share = (cpu_seconds(server) - used) / (time.monotonic() - began)
    return 1000 * statistics.median(waits), 1000 * work / len(waits), share


def floods(folder):
    print("\n| Flood | Limits | Wait, p50 | Server CPU during it | Server's share of a core |")
    print("|---|---|--:|--:|--:|")
    for limits in ("on", "off"):
        settings = {"RESISTANCE_RATE_LIMIT": limits, "RESISTANCE_TRUSTED_PROXY": "127.0.0.1"}
        with serving(folder, **settings) as server:
            code = Table(server).start().code
            paths = {"Views": f"/api/tables/{code}", "Pages": f"/t/{code}", "Guesses": "/t/BBBBB"}
            for number, (name, path) in enumerate({"None": None, **paths}.items()):
                table = Table(server).start()
                arguments = (server.port, path, f"192.0.2.{number}")
                flooder = multiprocessing.Process(target=flood, args=arguments, daemon=True)
                if path:
                    flooder.start()
                    time.sleep(SECONDS)  # Its burst is allowed.
                wait, work, share = watch_a_table(server, table)
                if path:
                    assert flooder.is_alive()
                    flooder.terminate()
                print(f"| {name} | {limits} | {wait:.0f} ms | {work:.1f} ms | {share:.0%} |")


async def rematches(store):
    """The first games of fresh tables take turns with further games of an old one."""
    pace = Pace(rate_limits=False)
    hall = Hall(store, pace)

    async def new_table():
        room = await hall.create("A", "A", {})
        for name in "BCDE":
            await room.join(room.key(name), name)
        return room

    async def game(room):
        """Five rejections, so that every game is the same. Gives its CPU time and a load's."""
        began = time.process_time()
        await room.command(room.key("A"), Start())
        while room.table.running:
            state = room.table.game
            kind = {"briefing": "ready", "proposal": "propose"}.get(state.view().phase, "vote")
            move = {"type": kind, "turn": room.table.turn, "team": [0, 1], "approve": False}
            move["id"] = room.table.version
            await room.command(room.table.players[state.waiting_for[0]].key, convert(move, Command))
        played = time.process_time()
        await (loaded := Room(room.code, store, pace, hall.uptime, hall.load)).load()
        costs = played - began, time.process_time() - played
        loaded.close()
        await room.command(room.key("A"), Rematch())
        return costs

    old = await new_table()
    for _ in range(100):
        await game(old)
    pairs = [(await game(await new_table()), await game(old)) for _ in range(20)]
    print("| CPU time | First game | After 100 rematches | Ratio |\n|---|--:|--:|--:|")
    for column, name in enumerate(("Playing a game", "Loading its table")):
        first, late = (1000 * statistics.median(p[side][column] for p in pairs) for side in (0, 1))
        print(f"| {name} | {first:.1f} ms | {late:.1f} ms | {late / first:.2f} |")


def stored_tables(folder):
    print("\n| Stored tables | CPU to start | Memory | CPU for a command |\n|--:|--:|--:|--:|")
    database = f"sqlite:///{folder}/tables.db"
    for stored in (0, STORED):
        if stored:
            copies = f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n
                WHERE i < {stored}) INSERT INTO"""
            sql(database, f"{copies} tables SELECT i, 1, 1, NULL, 0, :now FROM n", now=time.time())
            first = "(SELECT body FROM log WHERE version = 1 LIMIT 1)"
            sql(database, f"{copies} log SELECT i, 1, {first}, NULL FROM n")
        with serving(folder, RESISTANCE_RATE_LIMIT="off") as server:
            to_start, table = cpu_seconds(server), Table(server).start()
            used = cpu_seconds(server)
            for number in range(1000):
                table.host.send("pause", paused=number % 2 == 0, id=number)
            each = cpu_seconds(server) - used
            memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
            print(f"| {stored:,} | {to_start:.2f} s | {memory:.0f} MiB | {each:.2f} ms |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        with closing(Store(f"sqlite:///{first}/tables.db")) as opened:
            asyncio.run(rematches(opened))
        stored_tables(Path(second))
        floods(Path(first))
