"""One group into two tables."""

from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resistance.tables import commands as c
from resistance.tables.decisions import splitting
from resistance.tables.errors import NotNow
from tests.support.api import NAMES, Seat, Table, refusal
from tests.support.clubs import Club, season
from tests.support.group import Group
from tests.support.postgres import sql
from tests.support.servers import server_thread


def halves(group, **options):
    everyone = group.table.people
    moved = group.send(c.Split(turn=group.table.turn, **options))[-1].people
    assert {each.id for each in group.table.people} == {each.id for each in everyone} - {*moved}
    return group.table.people, [each for each in everyone if each.id in moved]


@settings(max_examples=40)
@given(st.lists(st.integers(1, 3), min_size=10, max_size=13), st.booleans())
def test_a_split_is_even_and_parts_nobody_from_their_device(sizes, after_a_game):
    devices = [device for device, size in enumerate(sizes) for _ in range(size)]
    group = Group(len(devices), devices)
    if after_a_game:
        group.play()
    first, second = halves(group)
    assert abs(len(first) - len(second)) <= (1 if sizes.count(1) > 1 else 3)
    assert {each.key for each in first}.isdisjoint(each.key for each in second)
    assert (group.table.host, len(group.table.players)) == (1, min(len(first), 10))


def test_a_split_is_even_where_no_single_swap_would_make_it_so():
    devices = [n for n, size in enumerate([1] * 4 + [3] * 8) for _ in range(size)]
    assert {len(halves(Group(28, devices))[0]) for _ in range(40)} == {14}


def test_ratings_even_the_two_tables():
    group = Group(12, club="club")
    names = [each.name for each in group.table.people]
    group.ratings = dict(zip(names, [1300, 1290, 1280, 1270] + [950] * 8, strict=True))
    first, second = (
        [group.ratings[p.name] for p in half] for half in halves(group, by_rating=True)
    )
    assert fmean(first) == fmean(second)


def test_a_clubs_table_splits_by_its_ratings_and_both_halves_play_for_the_club(server):
    club = Club(server)
    club.load(season(12, NAMES))
    ratings = {each["name"]: each["rating"] for each in club.view()["members"]}
    table = club.table(people=10)
    stayed = [each["name"] for each in table.host.move("split", by_rating=True)["players"]]

    def gap(names):
        return abs(2 * sum(ratings[name] for name in names) - sum(ratings.values()))

    swapped = [{*stayed} ^ {one, other} for one in stayed for other in {*NAMES} - {*stayed}]
    assert gap(stayed) <= min(map(gap, swapped))
    gone = [seat for seat, name in zip(table.seats, NAMES, strict=True) if name not in stayed]
    table.code = gone[0].view()["moved_to"]
    table.seats = [Seat(server, table.code, each.token) for each in gone]
    table.host = table.onlooker = table.seats[0]
    game_id = table.start().play_until("over", approve=False)["game_id"]
    assert club.view()["latest_games"][0]["id"] == game_id


def test_one_phone_for_nearly_everyone_cannot_be_split():
    with pytest.raises(NotNow, match="cannot_split_devices"):
        halves(Group(10, [0] * 7 + [1, 2, 3]))


def test_a_split_that_cannot_be_names_the_cause(server):
    table = Table(server, people=10)
    assert refusal(table.seats[1].attempt("split", turn=0)) == (403, "not_host")
    assert refusal(table.host.attempt("split", turn=0, by_rating=True)) == (409, "no_ratings")
    table.seats[9].send("watch")
    assert refusal(table.host.attempt("split", turn=0)) == (409, "too_few_to_split")
    assert refusal(table.start().host.attempt("split", turn=1)) == (409, "not_over")


def test_two_taps_split_once_and_every_token_follows_after_a_restart(either_database):
    with server_thread(either_database, rate_limits=False) as server:
        table = Table(server, people=10, rules={"targeting": True})
        guests = [table.join(f"Guest {n}", "/onlookers") for n in range(10)]
        turn = table.start().play_until("over", approve=False)["turn"]
        with ThreadPoolExecutor() as pool:
            taps = list(pool.map(lambda _: table.host.attempt("split", turn=turn), range(2)))
        assert sorted(each.status_code for each in taps) == [200, 409]
    assert len(sql(either_database, "SELECT code FROM tables")) == 2
    with server_thread(either_database) as server:
        found = {}
        for old in table.seats + guests:
            code = Seat(server, table.code, old.token).view()["moved_to"] or table.code
            view = (seat := Seat(server, code, old.token)).view()
            me = view["players"][view["you"]["seat"]]
            assert (me["games"], len(view["players"])) == (me["name"] in NAMES, 10)
            found[me["name"]] = code
            if view["host"] == view["you"]["seat"]:
                assert seat.send("start")["rules"]["targeting"]
        assert (len(found), len({*found.values()})) == (20, 2)


def test_nobody_moves_if_the_second_table_cannot_be_stored(either_database, monkeypatch):
    with server_thread(either_database) as server:
        table, taken = Table(server, people=10), Table(server, people=1)
        monkeypatch.setattr(splitting, "new_code", lambda: taken.code)
        assert table.host.attempt("split", turn=0).status_code == 503
    monkeypatch.undo()
    with server_thread(either_database) as server:
        host = Seat(server, table.code, table.host.token)
        assert len(host.view()["players"]) == 10
        assert len(host.send("split", turn=0)["players"]) == 5
