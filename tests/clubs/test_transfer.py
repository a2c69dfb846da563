"""A club's downloads, and loading its records into another server."""

import asyncio
import csv
import gzip
import io
import json

import pytest

from resistance import Rules, replay
from resistance.clubs.books import Books
from resistance.files import read_records
from resistance.storage import StorageDown
from tests.support.api import NAMES, refusal
from tests.support.clubs import Club, season
from tests.support.servers import server_thread

GAMES = season(3)
LINES = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in GAMES)


def test_a_club_moves_whole_and_twice_loads_nothing_twice(server, database, tmp_path):
    club = Club(server)
    club.load(season(8, rules=Rules.from_dict({"special_roles": ["commander", "reverser"]})))
    table = club.table(people=5, bots=1).start()
    away = table.seats.pop()
    away.send("hand_to_bot", player=away.id)
    played = table.play_until("over")["record"]
    club.send("strike", game=club.view()["latest_games"][3]["id"])
    club.send("delete_member", member=club.member("Gita")["id"])
    (file := tmp_path / "games.jsonl").write_bytes(club.get("/records").content)
    assert [bool(replay(each.unwrap()).outcome) for each in read_records(file)] == [True] * 9
    assert club.upload(file.read_bytes()).json() == {"added": 0, "known": 9, "skipped": 0}
    assert club.load([played])["added"] == 0

    with server_thread(database) as other:
        moved = Club(other)
        assert moved.upload(file.read_bytes()).json() == {"added": 9, "known": 0, "skipped": 0}
        assert (moved.standings(), moved.records()) == (club.standings(), club.records())
        club.send("rename_member", member=club.member("Ada")["id"], name="Adéla")
        assert moved.load(club.records()) == {"added": 0, "known": 9, "skipped": 0}
        for game in moved.view()["latest_games"][:2]:
            assert other.http.get(f"/games/{game['id']}").status_code == 200


def test_a_club_opens_while_a_file_loads_and_a_load_that_broke_off_goes_on(server, monkeypatch):
    club, games, file, seen = Club(server), season(30), Books.file, []

    async def fails_at_the_second_part(books, loading, *arguments):
        if loading.games:
            seen.append(await asyncio.to_thread(club.view))
            raise StorageDown
        return await file(books, loading, *arguments)

    with monkeypatch.context() as patched:
        patched.setattr(Books, "file", fails_at_the_second_part)
        assert refusal(club.upload(json.dumps(games))) == (503, "storage_down")
    assert [view["games"] for view in seen] == [25]
    assert club.load(games) == {"added": 5, "known": 25, "skipped": 0}
    played = sum(each["games"] for each in club.view()["members"])
    assert played == sum(len(each["players"]) for each in games)


def test_earlier_games_that_come_later_take_their_place(server):
    games, late, in_order = season(8), Club(server), Club(server)
    late.load(games[4:])
    late.load(games[:4])
    in_order.load(games)
    assert late.standings() == in_order.standings()


@pytest.mark.parametrize(
    "saved",
    [
        LINES.replace("\n", "\r\n").encode("utf-8-sig"),
        LINES.encode("utf-16"),
        gzip.compress(LINES.encode()),
        json.dumps(GAMES, indent=2),
    ],
    ids=["windows", "utf-16", "gzip", "array"],
)
def test_a_file_loads_however_it_was_saved(server, saved):
    club = Club(server)
    assert club.upload(saved).json()["added"] == 3
    assert [each["players"] for each in club.records()] == [each["players"] for each in GAMES]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"first_leader": 11}, "11"),
        ({"players": ["Ada", "ADA", *NAMES[2:5]]}, "Two players have the name “ADA”"),
        ({"players": ["A" * 21, *NAMES[1:5]]}, "at most 20 characters"),
        ({"club": {"ended": "2999-01-01T00:00:00Z"}}, "2999-01-01"),
        ({"club": {"ended": "yesterday"}}, "club.ended"),
        ({"club": {"faces": [1]}}, "each of 5 seats"),
    ],
)
def test_one_bad_game_loads_none_and_is_named(server, change, cause):
    club = Club(server)
    answer = club.upload(LINES + json.dumps(season(1, NAMES[:5])[0] | change))
    assert refusal(answer) == (422, "bad_game_in_file")
    assert "Game 4 (line 4)" in answer.text
    assert cause in answer.text
    assert club.view()["games"] == 0


def test_what_cannot_count_is_reported_and_no_file_is_refused(server, monkeypatch):
    club = Club(server)
    unfinished = GAMES[1] | {"proposals": [], "winner": None}
    assert club.load([GAMES[0] | {"club": "Úterý"}, unfinished, GAMES[0]]) == {
        "added": 1,
        "known": 1,
        "skipped": 1,
    }
    assert refusal(club.upload(b"")) == (422, "bad_club_file")
    monkeypatch.setattr("resistance.web.clubs.access.MOST_FILE_MEGABYTES", 0)
    assert refusal(club.upload(LINES)) == (413, "club_file_too_large")
    assert refusal(club.upload(iter([LINES.encode()]))) == (413, "club_file_too_large")


def test_names_stay_text_in_a_spreadsheet(server):
    guarded = ["=1+1", "@Ada", "007", "-", "TRUE", "May 5", "1/2"]
    plain = ['A;"b",c', "Eliška", "Marek 2"]
    club = Club(server)
    club.load(season(12, guarded + plain))
    text = club.get("/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["Name"] for row in rows} == {*(f"'{name}" for name in guarded), *plain}
    for row, member in zip(rows, club.view()["members"], strict=True):
        assert int(row["Rating"]) == member["rating"]
        assert int(row["Spies: wins"]) == member["sides"]["spies"]["wins"]
    czech = server.http.get(f"{club.page}/standings.csv", headers={"accept-language": "cs"})
    assert czech.content.startswith('\ufeff"Jméno";"Hry";'.encode())
