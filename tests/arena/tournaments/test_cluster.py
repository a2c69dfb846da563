import json
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil

from resistance.arena.tournaments.cluster import ClusterPool
from resistance.arena.tournaments.pools import reports
from resistance.arena.tournaments.standings import Standings
from tests.arena.helpers import bot_file, invoke, play, tournament

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(part, *arguments):
    command = [sys.executable, "-m", f"distributed.cli.dask_{part}", *LOOPBACK, *arguments]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_cluster_that_loses_a_worker_plays_the_same_tournament(tmp_path):
    spec = bot_file(tmp_path, "def sabotage(self, view, you): return you.role.side == 'spies'")
    entered = tournament(spec, "random", games=1500, keep_records=True)
    expected, expected_records = play(entered)
    announced = tmp_path / "scheduler.json"
    with ExitStack() as cluster:
        cluster.enter_context(dask("scheduler", "--port", "0", "--scheduler-file", announced))
        wait_for(lambda: announced.exists() and announced.read_bytes().strip().endswith(b"}"))
        address = json.loads(announced.read_bytes())["address"]
        flags = ["--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
        doomed, survivor = (
            psutil.Process(cluster.enter_context(dask("worker", address, *flags)).pid)
            for _ in range(2)
        )
        pool = ClusterPool(entered, address)
        wait_for(lambda: pool.workers == 2)
        # The cluster's machines need no copy of the bot's file.
        (tmp_path / "mine.py").unlink()

        standings, records, killed_at = Standings(entered), [], None
        for report in reports(entered.games, pool):
            standings.add(report)
            records += report.records
            if killed_at is None and standings.tally.games > 20 and doomed.children():
                killed_at = standings.tally.games
                doomed.kill()
        assert 20 < killed_at < entered.games / 2
        assert (standings.to_dict(), records) == (expected.to_dict(), expected_records)
        assert survivor.children() == []

        broken = bot_file(tmp_path, "1 / 0", "Broken")
        refused = invoke("arena", broken, "--scheduler", address)
        assert (refused.exit_code, refused.stdout) == (1, "")
        assert "“Broken” does not start: ZeroDivisionError" in refused.stderr
