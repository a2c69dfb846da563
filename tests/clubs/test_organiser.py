"""What only the organiser may do."""

import json

import pytest

from tests.support.api import NAMES, Seat, refusal
from tests.support.clubs import Club, season
from tests.support.postgres import sql
from tests.support.servers import server_thread

GAMES = season(12)
STORED = ("log", "games", "clubs", "club_games", "club_ledgers")


def club_with(server, games):
    club = Club(server)
    club.load(games)
    return club


def called(games, name, now):
    return [g | {"players": [now if p == name else p for p in g["players"]]} for g in games]


@pytest.mark.parametrize("kind", ["change_link", "change_key", "delete_club"])
def test_the_link_alone_commands_nothing(server, kind):
    club = Club(server)
    assert refusal(Club(server, club.code).attempt(kind)) == (403, "not_organiser")
    other = Club(server, club.code, Club(server).token)
    assert refusal(other.attempt(kind)) == (401, "wrong_organiser_key")
    assert refusal(other.upload(json.dumps(GAMES))) == (401, "wrong_organiser_key")


def test_a_new_link_or_key_ends_the_old_and_an_open_table_plays_on(server):
    old = Club(server)
    table = old.table().start()
    token = old.send("change_key")["token"]
    assert refusal(old.attempt("change_link"))[0] == 401
    club = Club(server, Club(server, old.code, token).send("change_link")["code"], token)
    assert refusal(old.get()) == (404, "no_such_club")
    table.play_until("over")
    assert club.view()["games"] == 1


def test_a_struck_game_is_as_if_never_played_until_it_counts_again(server):
    club = club_with(server, GAMES)
    whole, fourth = club.standings(), club.view()["latest_games"][-4]["id"]
    club.send("strike", game=fourth)
    assert club.standings() == club_with(server, GAMES[:3] + GAMES[4:]).standings() != whole
    club.send("strike", game=fourth, struck=False)
    assert club.standings() == whole
    assert refusal(Club(server).attempt("strike", game=fourth)) == (404, "no_such_game")


def test_a_merge_is_as_if_it_had_always_been_so(server):
    club = club_with(server, called(GAMES[:6], "Ada", "Adélka") + GAMES[6:])
    ada, twin, dana = (club.member(name)["id"] for name in ("Ada", "Adélka", "Dana"))
    assert refusal(club.attempt("merge_members", member=ada, into=dana)) == (409, "played_together")
    assert refusal(club.attempt("merge_members", member=ada, into=ada)) == (409, "merge_with_self")
    club.send("merge_members", member=twin, into=ada)
    assert club.standings() == club_with(server, GAMES).standings()
    assert [each["players"] for each in club.records()] == [each["players"] for each in GAMES]
    before = club.member("Ada")["games"]
    club.load(called(season(1, NAMES[:5], seed=2), "Ada", "Adélka"))
    assert club.member("Ada")["games"] == before + 1
    assert refusal(club.attempt("delete_member", member=twin)) == (404, "no_such_member")


def test_a_new_name_reaches_old_games_and_the_one_being_played(server):
    club = club_with(server, season(1, NAMES[:5]))
    table, ada = club.table().start(), club.member("Ada")["id"]
    assert refusal(club.attempt("rename_member", member=ada, name="dana")) == (409, "member_exists")
    club.send("rename_member", member=ada, name="Adéla")
    table.play_until("over")
    assert (club.member("Adéla")["games"], len(club.view()["members"])) == (2, 5)
    for game in club.view()["latest_games"]:
        assert "Adéla" in server.http.get(f"/games/{game['id']}/record").json()["players"]


def test_an_alias_is_added_and_removed(server):
    club = club_with(server, season(1, NAMES[:5]))
    ada, dana = (club.member(name)["id"] for name in ("Ada", "Dana"))
    club.send("add_alias", member=ada, name="Adélka")
    assert refusal(club.attempt("add_alias", member=dana, name="ADÉLKA")) == (409, "alias_taken")
    assert refusal(club.attempt("add_alias", member=dana, name="ada")) == (409, "member_exists")
    club.load(called(season(1, NAMES[:5], seed=2), "Ada", "Adélka"))
    club.send("remove_alias", member=ada, name="adélka")
    club.load(called(season(1, NAMES[:5], seed=3), "Ada", "Adélka"))
    assert (club.member("Ada")["games"], club.member("Adélka")["games"]) == (2, 1)


@pytest.mark.parametrize("right", ["a member", "a newcomer", "a neighbour"])
def test_a_seat_that_is_given_away_is_as_if_it_had_always_been_so(server, right):
    first, *later = GAMES
    wrong, neighbour = first["players"][:2]
    absent = next(each for each in NAMES[:7] if each not in first["players"])
    name = {"a member": absent, "a newcomer": "Zdeněk", "a neighbour": neighbour}[right]
    players = [name, wrong if name == neighbour else neighbour, *first["players"][2:]]
    club = club_with(server, GAMES)
    game = club.view()["latest_games"][-1]["id"]
    club.send("give_seat", game=game, seat=0, name=name)
    assert club.standings() == club_with(server, [first | {"players": players}, *later]).standings()
    assert server.http.get(f"/games/{game}/record").json()["players"] == players
    no_seat = club.attempt("give_seat", game=game, seat=9, name=name)
    assert refusal(no_seat) == (409, "not_a_persons_seat")


def test_a_deleted_members_name_is_stored_nowhere_and_no_rating_moves(either_database):
    def stored():
        rows = [row for name in STORED for row in sql(either_database, f"SELECT * FROM {name}")]
        return str(rows).casefold()

    with server_thread(either_database) as server:
        club = club_with(server, called(GAMES[:3], "Bořek", "Bobeš"))
        closed, apart, table = [club.table(people=n) for n in (2, 1, 5)]
        sql(
            either_database,
            "UPDATE tables SET changed_at = changed_at - 86400 WHERE code = :c",
            c=closed.code,
        )
        table.host.send("say", text="Přijdeš, BOŘKU?")
        apart.host.send("say", text="Nobody else is here")
        table.start().play_until("over")
        table.host.send("rematch")
        table.start()
        borek = club.member("Bořek")["id"]
        club.send("merge_members", member=club.member("Bobeš")["id"], into=borek)
        assert refusal(club.attempt("delete_member", member=borek)) == (409, "member_in_play")
        assert "bořku" in stored()
        table.play_until("over")
        others = {name: each for name, each in club.standings().items() if name != "Bořek"}

        club.send("delete_member", member=borek)
        assert ("boř" in stored(), "bobeš" in stored()) == (False, False)
        assert club.standings() == others
        assert [each["name"] for each in closed.host.view()["players"]] == ["Ada"]
        assert closed.code not in club.view()["tables"]
        assert apart.host.view()["chat"][0]["text"] == "Nobody else is here"
        assert refusal(table.seats[1].get())[0] == 401
        assert "Bořek" not in server.http.get(f"/t/{table.code}/games").raise_for_status().text
        table.seats[1:] = [*table.seats[2:], table.join("Filip")]
        table.start().play_until("over")
        assert club.view()["games"] == 6
    with server_thread(either_database) as server:
        assert Seat(server, table.code).view()["phase"] == "over"


def test_a_game_that_was_walked_away_from_does_not_keep_a_name(server, monkeypatch):
    monkeypatch.setattr("resistance.clubs.forgetting.FORSAKEN_SECONDS", 0)
    club = club_with(server, season(1, NAMES[:5]))
    table = club.table().start()
    club.send("delete_member", member=club.member("Ada")["id"])
    view = table.seats[1].view()
    assert (view["phase"], view["host"], "Ada" in json.dumps(view)) == ("lobby", 0, False)


def test_a_name_leaves_both_tables_of_a_split(server):
    club = club_with(server, season(1, NAMES[:5]))
    table = club.table(people=10)
    table.host.move("split")
    gone = next(each for each in NAMES if each not in str(table.onlooker.view()["players"]))
    club.load(season(1, [gone, *"ABCD"]))
    club.send("delete_member", member=club.member(gone)["id"])
    rooms = [server.site.hall._rooms[code] for code in club.view()["tables"]]
    assert [f"'{gone}'" in repr(room.table) for room in rooms] == [False, False]


def test_a_deleted_club_leaves_nothing_and_its_table_may_start_another(either_database):
    with server_thread(either_database) as server:
        club = club_with(server, season(30))
        table = club.table()
        table.start().play_until("over")
        club.send("delete_club")
        assert refusal(club.get()) == (404, "no_such_club")
        assert [sql(either_database, f"SELECT * FROM {name}") for name in STORED[1:]] == [[]] * 4
        table.host.send("rematch")
        table.start().play_until("over")
        again = Club(server, *table.host.post("/club", {"name": "Středa"}).json().values())
        assert again.view()["games"] == 1
