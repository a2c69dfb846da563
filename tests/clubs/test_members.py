"""A member is a person, not a spelling."""

import json
import re

from tests.support.api import NAMES, Seat, refusal
from tests.support.clubs import Club, organiser, said, season
from tests.support.postgres import sql
from tests.support.servers import server_thread


def club_of(server, *names):
    club = Club(server)
    club.load(season(1, [*names, *"VWXYZ"][:5]))
    return club


def names(view):
    return [each["name"] for each in view["players"]]


def play(table):
    table.start().play_until("over", approve=False)


def test_talk_neither_blocks_a_deletion_nor_costs_a_table_anything(server):
    club = club_of(server, "Theo", "Andy")
    table = club.table()
    table.host.send("say", text="Who has the snacks and the drinks, Theo?")
    before = table.start().onlooker.view()
    for name in ("Theo", "Andy"):
        club.send("delete_member", member=club.member(name)["id"])
    assert table.onlooker.view() == before


def test_a_deletion_says_what_it_clears_and_keeps_the_queue_and_commands_ids(server, browsers):
    club = club_of(server, "Dana")
    table, apart = club.table(people=10), club.table(people=1)
    karel, _ = (table.join(name, "/onlookers") for name in ("Karel", "Lída"))
    table.host.send("say", text="Once", id="first")
    form = {"type": "delete_member", "member": club.member("Dana")["id"]}
    asked = said(organiser(browsers, club).post(f"{club.page}/organiser", data=form))
    assert (f"where they sat: {table.code}." in asked, apart.code in asked) == (True, False)
    club.send("delete_member", member=form["member"])
    assert names(karel.view()) == [*NAMES[:3], *NAMES[4:], "Karel"]
    view = table.host.send("say", text="Once", id="first")
    assert (view["chat"], [each["name"] for each in view["onlookers"]]) == ([], ["Lída"])


def test_a_deleted_name_leaves_a_guests_seat_and_every_file(tmp_path):
    with server_thread(f"sqlite:///{tmp_path}/club.db") as server:
        club = club_of(server, "Theodora")
        (game,) = season(1, ["Theodora", *NAMES[:4]], seed=2)
        club.load([game | {"club": {"guests": [game["players"].index("Theodora")]}}])
        club.table(people=1).join("Theodora").send("say", text="Hello")

        def files():
            return [each.name for each in tmp_path.iterdir() if b"Theodora" in each.read_bytes()]

        assert "club.db-wal" in files()
        club.send("delete_member", member=club.member("Theodora")["id"])
        assert (files(), len(club.records())) == ([], 2)


def test_not_me_takes_the_seat_along_even_in_mid_game(server, browsers):
    club, browser = club_of(server, "Jan", "Jana", "Olga"), browsers()
    table = club.table(people=4)

    def pick(name):
        browser.post(club.page, data={"nobody": "yes"})
        browser.post(club.page, data={"member": club.member(name)["id"]}).raise_for_status()

    pick("Jan")
    browser.post(f"{club.page}/tables", data={"table": table.code})
    pick("Jana")
    assert names(table.host.view())[4:] == ["Jana"]
    table.seats.append(Seat(server, table.code, browser.cookies["resistance_device"]))
    table.start()
    pick("Olga")
    table.play_until("over", approve=False)
    assert [club.member(name)["games"] for name in ("Jan", "Jana", "Olga")] == [1, 1, 2]
    assert names(table.host.send("rematch"))[4:] == ["Olga"]


def test_a_seat_stays_its_members_whatever_becomes_of_the_spelling(server):
    club = club_of(server, "Olgaa")
    table, olga = club.table(people=4), club.member("Olgaa")["id"]
    table.seats.append(table.join("Olgaa"))
    club.send("rename_member", member=olga, name="Olga")
    club.send("remove_alias", member=olga, name="Olgaa")
    play(table)
    assert (club.member("Olga")["games"], "Olgaa" in club.standings()) == (2, False)


def test_whoever_comes_under_a_merged_name_is_told_and_can_say_otherwise(server):
    club = club_of(server, "Honza")
    club.load(season(1, ["Jan", *"VWXY"], seed=2))
    club.send("merge_members", member=club.member("Jan")["id"], into=club.member("Honza")["id"])
    table = club.table(people=4)
    table.seats.append(jan := table.join("Jan"))
    assert "Jan plays for this member of the club: Honza" in jan.view()["chat"][-1]["text"]
    jan.send("rename", name="Jan K.")
    play(table)
    assert [club.member(name)["games"] for name in ("Honza", "Jan K.")] == [2, 1]


def test_a_members_own_name_comes_before_an_alias_at_the_same_table(server):
    club = club_of(server, "Honza")
    club.send("add_alias", member=club.member("Honza")["id"], name="Jan")
    table = club.table(people=3)
    table.seats += [table.join("Jan"), table.join("Honza")]
    play(table)
    assert [club.member(name)["games"] for name in ("Honza", "Jan")] == [2, 1]


def test_a_corrected_name_gets_its_score_and_its_games_back(server):
    table = Club(server).table()
    play(table)
    table.host.send("rematch")
    table.seats[3].send("leave")
    dana = table.join("Danaa")
    view = dana.send("rename", name="Dana")
    assert view["players"][view["you"]["seat"]]["games"] == 1
    (game,) = dana.get("/games").json()
    assert dana.id in game["resistance"] + game["spies"]
    table.seats[2].send("leave")
    assert table.host.send("rename", name="Cyril")["players"][0]["games"] == 1


def test_joining_again_with_the_same_id_gives_the_same_seat(server):
    table = Club(server).table(people=4)
    body = {"name": "Karel", "id": "fb3a1c0e9d7e4a52"}
    first = table.enter("/players", body)
    table.start()
    assert table.enter("/players", body).token == first.token
    other = table.onlooker.post("/players", body | {"id": "0" * 16})
    assert refusal(other) == (409, "already_started")
    assert refusal(table.onlooker.post("/onlookers", {"name": "Ota", "id": "1"}))[0] == 422


def test_a_game_in_the_small_hours_has_its_evenings_date(server, browsers):
    club = Club(server)
    club.load([season(1)[0] | {"club": {"ended": "2026-03-11T00:40:00Z"}}])
    assert "10 March 2026" in said(browsers().get(f"{club.page}/history"))


def test_the_page_offers_a_download_that_chrome_lets_through_and_that_loads(server, browsers):
    club, browser, copy = club_of(server), browsers(), Club(server)
    link = re.search(r'href="([^"]*/games\.json)"', browser.get(club.page).text)[1]
    copy.upload(browser.get(link).content).raise_for_status()
    assert copy.standings() == club.standings()


def test_standings_of_an_earlier_method_are_worked_out_anew(database):
    with server_thread(database) as server:
        club = club_of(server)
        standings = club.standings()
        stored = json.loads(sql(database, "SELECT body FROM clubs")[0][0])
        del stored["method"]
        sql(database, "UPDATE clubs SET body = :body", body=json.dumps(stored | {"standings": []}))
        assert club.standings() == standings
