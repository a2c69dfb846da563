"""The log, on both real databases."""

import asyncio
import time
from contextlib import closing

import pytest

from resistance.storage import Append, Archived, Conflict, StorageDown, Store, Tail
from tests.support.postgres import sql


@pytest.fixture
def store(either_database):
    with closing(Store(either_database)) as opened:
        yield opened


def write(store, *entries):
    """One after another."""
    for entry in entries:
        asyncio.run(store.append(entry))


def together(*appends):
    async def gather():
        return await asyncio.gather(*appends, return_exceptions=True)

    return [result and type(result) for result in asyncio.run(gather())]


def tail(store, code="T", after=0):
    return asyncio.run(store.tail(code, after))


def test_a_tail_starts_after_the_given_version_or_at_the_latest_snapshot(store):
    write(store, *(Append("T", n, f"ž{n}'; --", is_snapshot=n == 3) for n in range(1, 6)))
    write(store, Append("U", 1, "other"))
    whole = Tail(5, ["ž3'; --", "ž4'; --", "ž5'; --"])
    assert [tail(store, after=n) for n in (0, 1, 2)] == [whole] * 3
    assert tail(store, after=3) == Tail(5, whole.bodies[1:])
    assert tail(store, after=5) == Tail(5, [])
    assert tail(store, "nobody's") == Tail(0, [])


@pytest.mark.parametrize("lost", [1, 2, 3])
def test_a_missing_entry_is_noticed_wherever_it_was(store, either_database, lost):
    write(store, *(Append("T", n, "") for n in (1, 2, 3)))
    sql(either_database, "DELETE FROM log WHERE version = :lost", lost=lost)
    assert tail(store) == Tail(3, None)


@pytest.mark.parametrize(
    "loser",
    [
        Append("T", 1, "a taken code"),
        Append("T", 2, "a taken version", wake_at=1, archived=Archived("game", "")),
        Append("T", 3, "a repeated command", "key", is_snapshot=True),
        Append("T", 4, "a gap"),
        Append("gone", 2, "a deleted table"),
    ],
    ids=lambda entry: entry.body,
)
def test_a_conflict_writes_nothing_and_spares_the_rest_of_its_commit(store, loser):
    write(store, Append("T", 1, "one"), Append("T", 2, "two", "key"))
    others = [Append(f"other {n}", 1, "") for n in range(20)]
    results = together(*map(store.append, [*others[:10], loser, *others[10:]]))
    assert results == [None] * 10 + [Conflict] + [None] * 10
    assert tail(store) == Tail(2, ["one", "two"])
    assert [tail(store, each.code).version for each in others] == [1] * 20
    assert asyncio.run(store.archived("game")) is None
    assert asyncio.run(store.due_tables(time.time())) == []


def test_of_two_writers_exactly_one_wins_each_version(store, either_database):
    codes = [f"T{n}" for n in range(30)]
    together(*(store.append(Append(code, 1, "")) for code in codes))
    with closing(Store(either_database)) as rival:
        for version in range(2, 8):
            ours = [store.append(Append(code, version, "ours")) for code in codes]
            theirs = [rival.append(Append(code, version, "theirs")) for code in reversed(codes)]
            results = together(*(each for pair in zip(ours, theirs, strict=True) for each in pair))
            for code, our, their in zip(codes, results[::2], results[::-2], strict=True):
                assert {our, their} == {None, Conflict}
                assert tail(rival, code, version - 1).bodies == ["theirs" if our else "ours"]


def test_commands_are_remembered_past_a_snapshot_and_only_at_their_table(store):
    write(store, Append("T", 1, "", "key"), Append("T", 2, "", is_snapshot=True))
    asked = [("T", "key"), ("T", "other"), ("U", "key")]
    assert [asyncio.run(store.has_command(*each)) for each in asked] == [True, False, False]


def test_only_tables_with_work_due_are_woken(store):
    now = time.time()
    write(store, Append("soon", 1, "", wake_at=now + 1), Append("late", 1, "", wake_at=now + 99))
    write(store, Append("done", 1, "", wake_at=now), Append("done", 2, ""))
    assert asyncio.run(store.due_tables(now + 2)) == ["soon"]


def test_an_old_table_is_deleted_whole_but_its_game_stays(store, either_database):
    write(store, Append("T", 1, ""), Append("T", 2, "", archived=Archived("game", "record")))
    write(store, Append("U", 1, ""))
    between = time.time()
    write(store, Append("U", 2, ""))
    assert asyncio.run(store.delete_tables(between)) == ["T"]
    assert sql(either_database, "SELECT DISTINCT code FROM log") == [("U",)]
    assert asyncio.run(store.archived("game")) == "record"


def test_a_broken_database_fails_with_one_kind_of_error_that_quotes_no_row(
    store, either_database, caplog
):
    asyncio.run(store.ping())
    for table in ("log", "servers"):
        sql(either_database, f"DROP TABLE {table}")
    for call in (store.append(Append("T", 1, "a secret")), store.tail("T"), store.ping()):
        with pytest.raises(StorageDown):
            asyncio.run(call)
    assert (len(caplog.records), "secret" in caplog.text) == (3, False)
