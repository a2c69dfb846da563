"""Games at a club's tables, and what they count for."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from resistance import Record, replay
from resistance.tables.hosting.hall import Keeping
from tests.storage.test_old_databases import SAMPLES, restore
from tests.support.api import NAMES, Seat, Table, refusal
from tests.support.clubs import Club, season
from tests.support.postgres import sql
from tests.support.servers import eventually, server_thread


def scores(club):
    return {each["name"]: (each["games"], each["wins"]) for each in club.view()["members"]}


def test_a_game_counts_at_once_for_those_who_played_it(server):
    club = Club(server)
    assert (club.view()["name"], club.view()["members"], club.records()) == ("Úterý", [], [])
    table = club.table(people=4, bots=1)
    record = table.start().play_until("over")["record"]
    won = [(role == "spy") == (record["winner"] == "spies") for role in record["roles"]]
    assert scores(club) == {name: (1, won[seat]) for seat, name in enumerate(NAMES[:4])}
    for seat, name in enumerate(NAMES[:4]):
        assert (club.member(name)["rating"] > 1000) == won[seat]
    (kept,) = club.records()
    assert kept.pop("club")["bots"] == [None] * 4 + ["simple"]
    assert kept == record
    assert replay(Record.from_dict(kept)).outcome
    assert club.view()["tables"] == [table.code]


def test_a_members_name_in_any_case_is_that_member_with_that_face(server):
    club = Club(server)
    club.load(season(1, NAMES[:5]))
    table = club.table(people=4)
    table.seats.append(table.join("ELIŠKA"))
    faces = [club.member(name)["face"] for name in NAMES[:5]]
    assert [each["face"] for each in table.host.view()["players"]] == faces
    table.start().play_until("over")
    assert {name: games for name, (games, _) in scores(club).items()} == dict.fromkeys(NAMES[:5], 2)


def test_a_newcomer_gets_a_face_that_no_member_has_and_keeps_it(server):
    club = Club(server)
    club.load(season(12, [f"Member {number}" for number in range(12)]))
    view = club.table().start().play_until("over")
    members = club.view()["members"]
    assert len({each["face"] for each in members}) == len(members) == 17
    assert all(club.member(each["name"])["face"] == each["face"] for each in view["players"])


def test_an_abandoned_game_and_a_seat_left_to_a_bot_do_not_count(server):
    club = Club(server)
    table = club.table().start()
    for seat in table.seats[:3]:
        seat.send("abandon")
    assert (table.host.view()["phase"], club.view()["games"]) == ("lobby", 0)
    table.start()
    away = table.seats.pop()
    away.send("hand_to_bot", player=away.id)
    table.play_until("over")
    games = {name: games for name, (games, _) in scores(club).items()}
    assert games == dict.fromkeys(NAMES[:4], 1) | {"Eliška": 0}


def test_only_the_host_turns_a_table_into_a_club_and_its_games_come_along(server):
    table = Table(server)
    first = table.start().play_until("over")["game_id"]
    table.host.send("rematch")
    table.start()
    body = {"name": "Úterý"}
    assert refusal(table.seats[1].post("/club", body)) == (403, "not_host")
    assert refusal(table.onlooker.post("/club", body)) == (403, "not_a_player")
    assert refusal(table.host.post("/club", {"name": " "})) == (422, "empty_name")
    club = Club(server, *table.host.post("/club", body).json().values())
    assert refusal(table.host.post("/club", body)) == (409, "table_has_club")
    second = table.play_until("over")["game_id"]
    assert [each["id"] for each in club.view()["latest_games"]] == [second, first]
    assert {games for games, _ in scores(club).values()} == {2}


def test_a_released_servers_table_becomes_a_club(either_database):
    restore(SAMPLES[0], either_database)
    words = SAMPLES[0].read_text(encoding="utf-8").split()
    code, token = words[2].rstrip(","), words[words.index("token") + 1]
    with server_thread(either_database, keeping=Keeping(stored=None)) as server:
        made = Seat(server, code, token).post("/club", {"name": "Úterý"})
        club = Club(server, *made.json().values())
        assert [games for games, _ in scores(club).values()] == [1] * 5


def test_a_club_outlives_its_tables_and_counts_games_that_nobody_asks_about(database, monkeypatch):
    monkeypatch.setattr("resistance.web.clubs.counting.CATCH_UP_EVERY_SECONDS", 0.05)
    with server_thread(database) as server:
        club = Club(server)
        game = club.table().start().play_until("over")["game_id"]
        eventually(lambda: sql(database, "SELECT game FROM club_games") == [(game,)])
    sql(database, "UPDATE tables SET changed_at = 0")
    with server_thread(database) as server:
        eventually(lambda: not sql(database, "SELECT code FROM tables"))
        assert Club(server, club.code).view()["games"] == 1
        assert server.http.get(f"/games/{game}").status_code == 200


def test_two_servers_keep_one_set_of_books(shared_database):
    games = season(60)
    with server_thread(shared_database) as one, server_thread(shared_database) as two:
        club, alone = Club(one), Club(one)
        there = Club(two, club.code, club.token)
        with ThreadPoolExecutor() as pool:
            loads = list(pool.map(Club.load, (club, there), (games, games[::-1])))
        assert sum(each["added"] for each in loads) == 60
        alone.load(games)
        assert there.standings() == alone.standings()

        table = club.table()
        table.start().play_until("over")
        elsewhere = Seat(two, table.code)
        assert "Bořek" in elsewhere.get().text
        assert there.view()["games"] == 61
        club.send("delete_member", member=there.member("Bořek")["id"])
        assert "Bořek" not in elsewhere.get().text + json.dumps(there.view(), ensure_ascii=False)


@pytest.mark.parametrize("code", ["x" * 22, "BCDFG", "%00"])
def test_a_wrong_code_opens_nothing(server, code):
    assert refusal(server.http.get(f"/api/clubs/{code}")) == (404, "no_such_club")
    opened = server.http.post("/api/tables", json={"name": "Ada", "club": code})
    assert refusal(opened) == (404, "no_such_club")


def test_guessing_is_limited_and_a_right_code_still_works(database):
    with server_thread(database) as server:
        club = Club(server)
        server.site.limits.meters["too_many_guesses"].spend("127.0.0.1", 119)
        assert refusal(server.http.get(f"/api/clubs/{'x' * 22}"))[0] == 404
        assert refusal(server.http.get(f"/api/clubs/{'y' * 22}")) == (429, "too_many_guesses")
        assert refusal(Club(server, club.code, "z" * 22).attempt("change_key"))[0] == 429
        assert club.view()["name"] == "Úterý"


def test_past_its_limits_a_club_refuses_and_a_newcomer_plays_as_a_guest(server, monkeypatch):
    for module in ("club", "transfer"):
        monkeypatch.setattr(f"resistance.clubs.{module}.MOST_MEMBERS", 5)
        monkeypatch.setattr(f"resistance.clubs.{module}.MOST_GAMES", 3)
    club = Club(server)
    assert refusal(club.upload(json.dumps(season(4, NAMES[:5])))) == (409, "too_many_club_games")
    assert refusal(club.upload(json.dumps(season(3, NAMES)))) == (409, "club_full")
    assert club.view()["games"] == 0
    club.load(season(2, NAMES[:5]))
    club.table(people=6).start().play_until("over")
    assert (set(scores(club)), club.records()[-1]["club"]["guests"]) == (set(NAMES[:5]), [5])
    opened = server.http.post("/api/tables", json={"name": "Ada", "club": club.code})
    assert refusal(opened) == (409, "too_many_club_games")
