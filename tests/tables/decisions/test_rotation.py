"""More people than seats."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resistance.tables import commands as c
from resistance.tables.view import public_table
from tests.support.api import Table, refusal
from tests.support.clubs import Club
from tests.support.group import Group


@settings(max_examples=25)
@given(st.integers(11, 30), st.lists(st.booleans(), min_size=12, max_size=12))
def test_nobody_sits_out_twice_before_everyone_has_once(size, dealt_at_once):
    group = Group(size)
    rests = Counter({each.id: 0 for each in group.table.people})
    for deal in dealt_at_once:
        group.play()
        rests.update(each.id for each in group.table.onlookers)
        assert max(rests.values()) - min(rests.values()) <= 1
        promised = public_table(group.table, group.situation().online).swaps
        before = {each.name for each in group.table.players}
        group.send(c.Rematch(deal=deal))
        after = {each.name for each in group.table.players}
        assert (len(after), group.table.host) == (10, 1)
        assert ({*promised.into}, {*promised.out}) == (after - before, before - after)
    assert rests[1]
    assert {each.id: 12 - each.games for each in group.table.people} == rests


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from("pppjlw"), st.integers(1, 40)), max_size=25))
def test_whoever_comes_and_goes_the_head_of_the_queue_plays_next(steps):
    group = Group(12)
    for number, (step, pick) in enumerate(steps):
        others = [each for each in group.table.people if each.id != 1]
        someone = others[pick % len(others)]
        if step == "j":
            group.join(f"Late {number}")
        elif step == "w":
            group.send(c.Watch(watching=not someone.watching), someone)
        elif step == "l" and len(others) > 5:
            group.send(c.Leave(), someone)
        elif step == "p":
            group.play()
            queue = [each.id for each in group.table.onlookers if not each.watching]
            group.send(c.Rematch())
            assert {*queue[:10]} <= {each.id for each in group.table.players}
        assert len({each.id for each in group.table.people}) == len(group.table.people)


def names(people):
    return [each.name for each in people]


def test_nobody_rests_for_someone_who_has_gone_until_the_host_says_that_they_are_here():
    group = Group(12)
    group.play()
    group.gone = {"key 10"}
    promised = public_table(group.table, group.situation().online).swaps
    assert (promised.into, promised.out) == (("Guest 11",), ("Guest 9",))
    group.send(c.Rematch())
    assert names(group.table.onlookers) == ["Guest 10", "Guest 9"]
    (passed,) = public_table(group.table, group.situation().online).swaps.passed
    assert promised.passed == (passed,)
    for _ in range(2):
        group.send(c.LetIn(passed.id))
        assert names(group.table.onlookers) == ["Guest 9", "Guest 8"]


@pytest.mark.parametrize("free_seat", [False, True])
def test_nobody_waits_while_someone_who_has_gone_has_a_seat(free_seat):
    group = Group(11 + free_seat)
    group.play()
    if free_seat:
        group.send(c.Leave(), group.table.players[3])
    gone = 10 if free_seat else 3
    group.gone = {f"key {gone}"}
    promised = public_table(group.table, group.situation().online).next_to_sit
    group.send(c.Rematch())
    assert names(group.table.onlookers) == [f"Guest {gone}"]
    assert promised == (11 + free_seat,)


def test_an_abandoned_game_costs_nobody_their_turn():
    group = Group(11)
    group.send(c.Start())
    for player in group.table.players[:6]:
        group.send(c.Abandon(), player)
    assert (group.table.game, [each.id for each in group.table.onlookers]) == (None, [11])


def test_the_eleventh_takes_the_chair_of_whoever_sits_out_and_the_table_is_told(server):
    table = Table(server, people=10)
    karel = table.join("Karel", "/onlookers")
    assert table.start().play_until("over", approve=False)["onlookers"][0]["next_game"]
    view = table.host.send("rematch")
    assert karel.view()["you"]["seat"] == 9
    assert view["chat"][-1]["text"] == "Karel comes in, and Jana sits this game out."
    (jana,) = table.seats[9].view()["onlookers"]
    assert (jana["games"], jana["next_game"], jana["you"]) == (1, False, True)


def test_a_player_may_ask_in_mid_game_to_sit_out_the_next_and_keeps_their_score(server):
    table = Table(server, people=6).start()
    table.seats[1].send("watch")
    table.seats[2].send("watch")
    table.seats[2].send("watch", watching=False)
    score = table.play_until("over", approve=False)["players"][1]
    assert [each["name"] for each in table.host.send("rematch")["onlookers"]] == ["Bořek"]
    back = table.seats[1].send("watch", watching=False)["players"][-1]
    assert back == score | {"watching": False}


def test_only_the_host_sends_someone_else_out_and_back_in(server):
    table = Table(server, people=6, bots=1)
    cyril, bot = (table.host.view()["players"][seat]["id"] for seat in (2, 6))
    assert refusal(table.seats[1].attempt("watch", player=cyril)) == (403, "not_host")
    assert refusal(table.host.attempt("watch", player=bot)) == (409, "is_a_bot")
    assert table.host.send("watch", player=cyril)["onlookers"][0]["name"] == "Cyril"
    assert table.host.send("watch", player=cyril, watching=False)["onlookers"] == []


def test_a_host_who_sits_out_runs_the_table_and_leaves_it_a_host(server):
    table = Table(server, people=6)
    (ada,) = table.host.send("watch")["onlookers"]
    assert ada["host"]
    assert refusal(table.host.attempt("start", side="spies")) == (409, "side_needs_solo")
    assert table.host.send("start")["you"] is None
    table.host.send("leave")
    assert table.onlooker.view()["host"] == 0


def test_a_table_whose_only_person_sits_out_stays_on_the_clubs_page(server):
    club = Club(server)
    table = club.table(people=1)
    table.host.send("watch")
    assert club.view()["tables"] == [table.code]
    table.host.send("leave")
    assert club.view()["tables"] == []


def test_a_table_lists_its_finished_games(server):
    table = Table(server)
    ids = []
    for _ in range(2):
        view = table.start().play_until("over", approve=False)
        ids.append(view["game_id"])
        table.host.send("rematch")
    games = table.start().onlooker.get("/games").json()
    assert [(each["id"], each["number"]) for each in games] == [(ids[0], 1), (ids[1], 2)]
    spies = [seat + 1 for seat, role in enumerate(view["record"]["roles"]) if role == "spy"]
    assert (games[1]["winner"], games[1]["spies"]) == ("spies", spies)
