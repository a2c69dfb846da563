"""A club's downloads, and loading its records into another server."""

import asyncio
import csv
import gzip
import io
import json
from contextlib import nullcontext

import pytest

from resistance import Rules, replay
from resistance.clubs.books import Books
from resistance.clubs.notes import ClubNotes
from resistance.files import read_records
from resistance.storage import StorageDown
from tests.support.api import NAMES, refusal
from tests.support.clubs import Club, season
from tests.support.servers import server_thread

GAMES = season(3)
UNNOTED = {name: value for name, value in season(1, NAMES[:5])[0].items() if name != "club"}
LINES = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in GAMES)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """These tests load more files than one address may."""
    database = f"sqlite:///{tmp_path_factory.mktemp('transfer') / 'tables.db'}"
    with server_thread(database, rate_limits=False) as running:
        yield running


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
        ({"players": ["A" * 21, *NAMES[1:5]]}, f"Player 1, “{'A' * 21}”: A name can have at most"),
        ({"club": {"ended": "2999-01-01T00:00:00Z"}}, "2999-01-01"),
        ({"club": {"ended": "yesterday"}}, "“yesterday”"),
        ({"club": {"ended": "10.3.2026"}}, "such as 2026-03-10"),
        ({"club": {"Struck": True}}, "Did you mean “struck”?"),
        ({"club": {"guest": [1]}}, "Did you mean “guests”?"),
        ({"club": {"struck": "maybe"}}, "club.struck"),
        ({"club": {"bots": ["human"] * 4 + ["expert"]}}, "no bot “human”"),
        ({"club": {"guests": [5]}}, "seat 5, but seats count from 0 to 4"),
        ({"club": {"former": [-1]}}, "seat -1"),
        ({"club": {"former": [1], "guests": [1]}}, "seat 1"),
        ({"club": {"bots": ["expert"] + [None] * 4, "former": [0]}}, "seat 0"),
        ({"club": {"guests": [0] * 240_000}}, "club.guests"),
        ({"Club": {"struck": True}}, "Did you mean “club”?"),
        ({"club": {"faces": [1]}}, "each of 5 seats"),
    ],
)
def test_one_bad_game_loads_none_and_is_named(server, change, cause):
    club = Club(server)
    answer = club.upload(LINES + json.dumps(UNNOTED | change))
    assert refusal(answer) == (422, "bad_game_in_file")
    assert "Game 4 (line 4)" in answer.text
    assert cause in answer.text
    assert club.view()["games"] == 0


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ({"ended": "2026-03-10"}, {"ended": "2026-03-10T17:00:00Z"}),
        ({"ended": "2026-03-10 20:41"}, {"ended": "2026-03-10T20:41:00Z"}),
        ({"ended": " 2026-03-10 20:41:07+01:00"}, {"ended": "2026-03-10T19:41:07Z"}),
        ({"id": 7, "struck": "TRUE"}, {"id": "7", "struck": True}),
        ({"id": "Úterý #1", "struck": 1, "name": "Úterý", "place": "pub"}, {"struck": True}),
        (dict.fromkeys(ClubNotes.__struct_fields__), {"struck": None, "guests": None}),
        ({"bots": [None, "", None, None, "Expert"]}, {"bots": [None] * 4 + ["expert"]}),
    ],
)
def test_a_clubs_field_is_read_as_people_write_it(server, written, read):
    club = Club(server)
    club.load([UNNOTED | {"club": written}])
    (record,) = club.records()
    assert {name: record["club"].get(name) for name in read} == read
    assert club.load([UNNOTED | {"club": written}, record])["known"] == 2


def test_different_games_with_one_id_are_all_kept_and_none_twice(server):
    club, games = Club(server), [each | {"club": {"id": "1"}} for each in GAMES]
    assert club.load(games[:2] * 2) == {"added": 2, "known": 2, "skipped": 0}
    club.send("rename_member", member=club.member(games[0]["players"][0])["id"], name="Nová")
    assert club.load(games) == {"added": 1, "known": 2, "skipped": 0}
    assert club.load(club.records())["known"] == Club(server).load(club.records())["added"] == 3
    assert club.load([GAMES[0] | {"club": {"id": "2"}}])["added"] == 1


def test_games_of_one_day_keep_the_files_order(server):
    club = Club(server)
    club.load([each | {"club": {"ended": "2026-03-10"}} for each in GAMES])
    assert [each["players"] for each in club.records()] == [each["players"] for each in GAMES]


def test_a_packed_file_is_held_to_the_limit_as_it_unpacks(server, monkeypatch):
    monkeypatch.setattr("resistance.clubs.transfer.MOST_FILE_MEGABYTES", 1)
    club = Club(server)
    answer = club.upload(gzip.compress(LINES.encode() * (1_100_000 // len(LINES))))
    assert refusal(answer) == (422, "bad_club_file")
    assert "the limit is 1 MB" in answer.text


@pytest.mark.parametrize("copies", [1, 100])
def test_a_full_disk_is_named_and_loads_nothing(server, monkeypatch, tmp_path, copies):
    club = Club(server)
    (tmp_path / "records").symlink_to("/dev/full")
    with monkeypatch.context() as patched:
        patched.setattr("tempfile.TemporaryDirectory", lambda: nullcontext(tmp_path))
        answer = club.upload(LINES * copies)
    assert refusal(answer) == (503, "no_room_for_file")
    assert "No space left" in answer.text
    assert club.load(GAMES)["added"] == 3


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
    for language, heading in ("en", "Name"), ("cs", "Jméno"):
        saved = server.http.get(f"{club.page}/standings.csv", headers={"accept-language": language})
        assert saved.content.startswith(f'\ufeff"{heading}"\t'.encode("utf-16-le"))
        _, *cells = csv.reader(io.StringIO(saved.content.decode("utf-16")), "excel-tab")
        assert cells == [list(row.values()) for row in rows]
