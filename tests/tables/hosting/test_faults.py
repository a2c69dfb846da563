"""Real processes in trouble, with players who remember what was acknowledged."""

import json
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import psutil
import pytest
from websockets import ConnectionClosed

from benchmarks.kills import play_through, survive_kills
from resistance.storage import StorageDown, schema
from tests.support.api import Seat, Table, refusal
from tests.support.postgres import connected, sql
from tests.support.servers import ServerProcess, eventually, server_thread
from tests.support.watching import LONG_LINES, stalled_reader, view_until, watching

PAUSE = 0.03


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def served(request, tmp_path_factory):
    """One process lives through all of its database's troubles."""
    folder = tmp_path_factory.mktemp("faults")
    postgres = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    database = postgres.new_database() if postgres else f"sqlite:///{folder / 'tables.db'}"
    server = ServerProcess(database, folder / "log", RESISTANCE_RATE_LIMIT="off").start()
    server.database, server.postgres = database, postgres
    yield server
    server.kill()
    server.http.close()
    log = server.output.read_text(encoding="utf-8")
    assert "/resistance/" not in log, "something crashed"
    assert not postgres or postgres.password not in log


@contextmanager
def locked(server):
    if server.postgres:
        with connected(server.database) as connection:
            connection.exec_driver_sql("LOCK TABLE log, tables, servers IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


@contextmanager
def disk_full(server):
    """The kernel refuses the database's writes, by a limit on the size of files."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("Only Linux can limit another process's files.")
    if server.postgres:
        with server.postgres.files_limited(4096):
            yield
        return
    process = psutil.Process(server.process.pid)
    # Enough for the server's own messages, and less than the log's offset in its journal.
    process.rlimit(psutil.RLIMIT_FSIZE, (16_384, psutil.RLIM_INFINITY))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))


@contextmanager
def restarting(server):
    """SQLite has nothing to restart, so it loses its log for a while."""
    if server.postgres:
        server.postgres.stop("immediate")
    else:
        sql(server.database, "ALTER TABLE log RENAME TO away")
        sql(server.database, "ALTER TABLE servers RENAME TO away_too")
    try:
        yield
    finally:
        if server.postgres:
            server.postgres.start()
        else:
            sql(server.database, "ALTER TABLE away RENAME TO log")
            sql(server.database, "ALTER TABLE away_too RENAME TO servers")


@pytest.mark.parametrize("fault", [locked, disk_full, restarting])
def test_players_are_told_to_try_again_and_the_server_recovers_by_itself(served, fault):
    table = Table(served).start()
    before = table.host.view()
    ready = {"type": "ready", "turn": before["turn"], "id": "mine"}

    def trouble():
        with watching(table.host) as player, ThreadPoolExecutor() as threads:
            with fault(served):
                health = threads.submit(served.http.get, "/healthz")
                answer = table.host.post("/commands", ready)
                assert refusal(answer) == refusal(health.result()) == (503, "storage_down")
                assert "Try again" in answer.text
                assert answer.headers["retry-after"] == "1"
                # Memory has not run ahead of the log.
                seen = table.host.get()
                assert seen.status_code == 503 or seen.json() == before
                with pytest.raises(TimeoutError):
                    player.recv(0)
            eventually(lambda: table.host.post("/commands", ready).is_success)
            after = view_until(player, lambda view: view != before)
        assert (after["version"], after["waiting_for"]) == (before["version"] + 1, [1, 2, 3, 4])
        eventually(lambda: served.http.get("/healthz").is_success)

    counts = play_through(trouble, [served], served.database, tables=1, pause=PAUSE)
    assert counts["games"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET body = 'torn' WHERE code = :code AND version = 8",
        "DELETE FROM log WHERE code = :code AND version = 8",
        "UPDATE log SET body = (SELECT body FROM log WHERE version = 8) WHERE version = 9",
    ],
    ids=["unreadable", "missing", "illegal"],
)
def test_a_damaged_table_takes_no_other_down(served, tmp_path, damage):
    elsewhere = f"sqlite:///{tmp_path / 'elsewhere.db'}"
    with server_thread(elsewhere) as other:
        broken = Table(other).start()
        broken.answer()
    sql(elsewhere, damage, code=broken.code)
    sql(elsewhere, "UPDATE tables SET wake_at = 1")
    with connected(elsewhere) as source, connected(served.database) as target:
        for each in (schema.tables, schema.log):
            target.execute(each.insert(), [row._asdict() for row in source.execute(each.select())])
    # It is woken with nobody asking, and the waking of others must outlive that.
    eventually(lambda: f"table {broken.code} is damaged" in served.output.read_text("utf-8"))
    assert refusal(Seat(served, broken.code, broken.host.token).get()) == (503, "table_damaged")
    assert served.http.get("/healthz").is_success
    assert Table(served, 1, bots=4).start().play_until("proposal")


def test_clients_that_stall_or_flood_hold_up_nobody(served):
    table = Table(served)
    with stalled_reader(table) as stalled, watching(table.onlooker) as flooder:
        with suppress(OSError):
            flooder.socket.sendall(b"\x89\x80\0\0\0\0" * 1_000_000)
        with pytest.raises(ConnectionClosed):
            view_until(flooder, lambda _: False)
        latest, versions = table.host.send("start")["version"], [0]
        while versions[-1] < latest:
            versions.append(json.loads(stalled.recv(20))["version"])
    assert len(versions) < LONG_LINES, "the server queued what the reader had no room for"


def test_a_stalled_reader_catches_up_though_nothing_more_happens(database):
    with server_thread(database, rate_limits=False) as server:
        table = Table(server)
        with stalled_reader(table) as stalled:
            latest, versions = table.host.view()["version"], [0]
            while versions[-1] < latest:
                versions.append(json.loads(stalled.recv(20))["version"])
    assert len(versions) < LONG_LINES, "the reader never stalled"


def test_a_write_that_was_stored_but_never_confirmed_is_found_and_not_doubled(database):
    with server_thread(database) as server:
        table, store = Table(server), server.site.hall.store
        append = store.append

        async def lose_the_answer(entry):
            store.append = append
            await append(entry)
            raise StorageDown

        store.append = lose_the_answer
        with watching(table.onlooker) as player:
            assert table.host.attempt("say", text="Once", id=1).status_code == 503
            view_until(player, lambda view: view["chat"])
        assert len(table.host.send("say", text="Once", id=1)["chat"]) == 1


def test_a_database_that_went_back_in_time_is_believed_over_memory(either_database):
    with server_thread(either_database) as server:
        table = Table(server)
        version = table.host.send("say", text="Lost in a failover")["version"]
        sql(either_database, "DELETE FROM log WHERE version = :lost", lost=version)
        sql(either_database, "UPDATE tables SET version = version - 1")
        assert refusal(table.host.attempt("say", text="Next")) == (503, "table_closed")
        assert [line["text"] for line in table.host.send("say", text="Next")["chat"]] == ["Next"]


def test_sigkill_loses_nothing_on_sqlite(database, tmp_path):
    assert survive_kills(database, tmp_path, servers=1, kills=2, tables=2, pause=0.01)["games"] >= 2


def test_sigkill_loses_nothing_on_two_postgresql_servers(shared_database, tmp_path):
    counts = survive_kills(shared_database, tmp_path, servers=2, kills=2, tables=2, pause=PAUSE)
    assert counts["games"] >= 2


def test_sigterm_answers_what_has_begun_and_exits_cleanly(server_process, database, tmp_path):
    server = server_process(RESISTANCE_RATE_LIMIT="off")
    server.database, server.postgres = database, None
    table, announced = Table(server), server.output.read_bytes()
    with (
        stalled_reader(Table(server)),
        watching(table.host) as player,
        ThreadPoolExecutor() as threads,
    ):
        with locked(server):
            in_flight = threads.submit(table.host.send, "say", text="Last words")
            time.sleep(0.5)
            server.process.send_signal(signal.SIGTERM)
            assert '"server_stopping"' in player.recv(10)
            with suppress(ConnectionClosed):
                player.recv(10)
            assert player.close_code == 1012, "Service Restart"
        assert in_flight.result()["chat"][0]["text"] == "Last words"
        assert server.process.wait(20) == 0
    assert server.output.read_bytes() == announced
    assert not (tmp_path / "tables.db-wal").exists(), "the database was not closed"
    assert len(sql(database, "SELECT * FROM log WHERE body LIKE '%Last words%'")) == 1
