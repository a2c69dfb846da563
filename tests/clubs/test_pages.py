"""A club's pages, through HTTP: who gets in, and what each form does."""

import html
import re
from random import Random

import pytest

from resistance import Rules
from resistance.game.roles import SPECIAL_ROLES
from resistance.standings import Count, Habit, Tell
from resistance.wording import LANGUAGES, words_for
from resistance.wording.clubs import tell_sentence
from tests.support.api import NAMES, Seat, Table
from tests.support.clubs import Club, hidden_fields, made_up_game, organiser, said, season
from tests.support.postgres import sql
from tests.support.servers import eventually, server_thread
from tests.web.pages.test_notebook import LOST, roles

MARKUP = "<b>&\"'{x}"


@pytest.fixture(scope="module")
def seasoned(server):
    club = Club(server, name=MARKUP)
    club.load(season(44, [*NAMES[:6], MARKUP]))
    return club


def test_a_tables_code_leads_to_nothing_of_its_club(server, browsers):
    club = Club(server)
    club.load(season(2, ["Zdeněk", *NAMES[:4]]))
    earlier = [each["id"] for each in club.view()["latest_games"]]
    table, stranger = club.table(), browsers()
    game = table.start().play_until("over")["game_id"]
    stranger.get(f"/t/{table.code}")
    assert stranger.post(f"/t/{table.code}/players", json={"name": "Karel"}).is_success
    ends = ("", "/screen", "/story", "/awards", "/games", "/club", "/club/screen")
    paths = [f"/t/{table.code}{end}" for end in ends] + [f"/games/{game}", "/", table.host.path]
    seen = "".join(stranger.get(path).raise_for_status().text for path in paths)
    seen += table.host.get().text + str(stranger.cookies)
    club_id = server.site.hall._rooms[table.code].table.club
    assert "Úterý" in seen
    assert [each for each in (club.code, club_id, "Zdeněk", *earlier) if each in seen] == []

    screen, member = f"/t/{table.code}/club/screen", browsers()
    member.get(club.page)
    assert member.get(f"/t/{table.code}/club").url.path == club.page
    assert club.page in member.get(f"/games/{game}").text
    assert ("Zdeněk" in member.get(screen).text, club.code in member.get(screen).text) == (
        True,
        False,
    )
    code = club.send("change_link")["code"]
    old = member.get(screen).text + member.get(f"/t/{table.code}/club").text + member.get("/").text
    assert ("Zdeněk" in old, code in old) == (False, False)
    Club(server, code, club.token).send("show_on_screens", shown=True)
    assert "Zdeněk" in stranger.get(screen).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_keeps_names_as_text(seasoned, browsers, language):
    browser, member = organiser(browsers, seasoned, language), seasoned.member(MARKUP)["id"]
    browser.post(seasoned.page, data={"member": member})
    ends = ("", "/history", f"/history?member={member}", f"/members/{member}", "/organiser")
    pages = [browser.get(seasoned.page + end) for end in ends] + [browser.get("/")]
    for kind in ("delete_member", "delete_club"):
        asked = {"type": kind, "member": member}
        pages.append(browser.post(f"{seasoned.page}/organiser", data=asked))
    for page in pages:
        assert (page.status_code, MARKUP in said(page), "<b>&" in page.text) == (200, True, False)
    assert seasoned.member(MARKUP)


def test_the_history_has_each_game_once_and_no_evening_in_two(seasoned, browsers):
    browser, path, games, dates = browsers(), f"{seasoned.page}/history", [], []
    while path:
        page = browser.get(html.unescape(path)).text
        games += re.findall(r'href="/games/([^"]+)', page)
        dates += re.findall(r'data-at="(\d+)', page)
        path = next(iter(re.findall(r'href="([^"]*before=[^"]*)', page)), None)
    assert (len(games), len(set(games)), len(dates)) == (44, 44, 11)


def test_only_the_member_with_a_tell_is_told_one(seasoned, browsers):
    def page(name):
        return said(browsers().get(f"{seasoned.page}/members/{seasoned.member(name)['id']}"))

    assert "100% of" in page("Bořek")
    assert "None so far" in page("Ada")


def test_every_habit_has_a_sentence_and_every_role_a_place(server, browsers):
    for habit in Habit:
        tell = Tell(habit, Count(9, 10), Count(11, 20), 5, 5)
        assert re.search("90%.*spy.*55%.*loyal", tell_sentence(words_for("en"), tell))
    club, played = Club(server), set()
    for seed, role in enumerate(SPECIAL_ROLES):
        special = {"commander", role} | (
            {"defector", "spy_defector"} if "defector" in role else set()
        )
        special |= {"bodyguard"} if role == "false_commander" else set()
        rules = Rules.from_dict({"special_roles": sorted(special)})
        club.load([made_up_game(NAMES, Random(seed), rules)])
        played |= special
    assert {role for each in club.view()["members"] for role in each["roles"]} >= played
    browser = browsers()
    for end in ("", "/history", "/members/1", "/standings.csv"):
        assert browser.get(club.page + end).is_success


def test_a_member_starts_a_table_once_and_another_joins_it_with_a_new_face(server, browsers):
    club, ada, karel = Club(server), browsers(), browsers()
    assert "Pick your name first" in said(ada.post(f"{club.page}/tables"))
    ada.post(club.page, data={"name": "Ada"})
    assert "If that is you, tap" in said(karel.post(club.page, data={"name": "ADA"}))
    karel.post(club.page, data={"name": "Karel"})
    face = (club.member("Ada")["face"] + 1) % 20
    karel.post(f"{club.page}/face", data={"face": face})
    first, again = (ada.post(f"{club.page}/tables").url.path for _ in range(2))
    (code,) = club.view()["tables"]
    assert first == again == f"/t/{code}"
    karel.post(f"{club.page}/tables", data={"table": code})
    players = server.http.get(f"/api/tables/{code}").json()["players"]
    assert [(each["name"], each["face"]) for each in players[1:]] == [("Karel", face)]
    foreign = karel.post(club.page, data={"name": "Lída"}, headers={"origin": "http://other.test"})
    assert (foreign.status_code, len(club.view()["members"])) == (403, 2)


def test_a_table_opened_outside_the_club_is_added_by_its_host_alone(server, browsers):
    club, host, other = Club(server), browsers(), browsers()
    for each in (host, other):
        each.get(club.page)
    table = host.post("/", data={"name": "Ada"}).url.path
    other.post(f"{table}/club", data={"into": club.code})
    assert club.view()["tables"] == []
    assert "Add to the club: Úterý" in said(host.get(f"{table}/club"))
    assert host.post(f"{table}/club", data={"into": club.code}).url.path == club.page
    assert club.view()["tables"] == [table.removeprefix("/t/")]


def test_the_key_is_passed_on_and_nothing_is_deleted_unasked(server, browsers):
    club, heir = Club(server), browsers()
    first, tools = organiser(browsers, club), f"{club.page}/organiser"
    assert club.token not in heir.get(tools).text
    assert heir.post(tools, data={"type": "delete_club", "confirmed": "yes"}).status_code == 403
    assert "not this club's key" in said(heir.post(f"{club.page}/key", data={"key": "guess"}))
    heir.post(f"{club.page}/key", data={"key": club.token})
    heir.post(tools, data={"type": "change_key", "confirmed": "yes"})
    assert first.post(tools, data={"type": "rename_club", "name": "Mine"}).status_code == 401
    moved = heir.post(tools, data={"type": "change_link", "confirmed": "yes"}).url.path
    moved += "/organiser"
    assert first.get(club.page).status_code == 404
    deleting = {"type": "delete_club", "confirmed": "yes"}
    assert "nothing was deleted" in said(heir.post(moved, data=deleting | {"name": "Středa"}))
    assert "The club is deleted" in said(heir.post(moved, data=deleting | {"name": "úterý"}))


@pytest.mark.parametrize("kind", ["change_link", "change_key"])
def test_a_new_link_or_key_whose_answer_was_lost_comes_with_the_next_tap(server, browsers, kind):
    club = Club(server)
    browser, tools = organiser(browsers, club), f"{club.page}/organiser"
    form = hidden_fields(browser.post(tools, data={"type": kind}))
    lost = browsers()
    lost.cookies.update(browser.cookies)
    first, again = lost.post(tools, data=form), browser.post(tools, data=form)
    assert (again.status_code, again.url) == (200, first.url)
    assert not club.attempt("rename_club", name="Old").is_success
    base = again.url.path.removesuffix("/organiser")
    assert "Show the key" in said(browser.get(f"{base}/organiser"))


def test_a_strike_returns_to_its_game_in_the_history(server, browsers):
    club = Club(server)
    club.load(season(2, NAMES[:5]))
    browser, game = organiser(browsers, club), club.view()["latest_games"][1]["id"]
    form = hidden_fields(browser.get(f"{club.page}/history?member=2"))
    asked = browser.post(f"{club.page}/organiser", data=form)
    assert f"/history?member=2#game-{game}" in asked.text
    struck = browser.post(f"{club.page}/organiser", data=hidden_fields(asked))
    assert (struck.url.params["member"], struck.url.fragment) == ("2", f"game-{game}")
    assert f'id="game-{game}"' in struck.text


def test_a_member_on_a_new_phone_is_led_to_their_own_table(server, browsers):
    club, dana = Club(server), browsers()
    own, _ = club.table(people=4), club.table(people=2)
    page = dana.post(club.page, data={"name": "Dana"})
    assert re.search(rf"Table {own.code} .* Get my seat back .* Join", said(page))
    assert 'class="primary" name="table"' not in page.text


def test_a_game_whose_cards_nobody_noted_is_replayed_and_reviewed_without_a_guess(server):
    club = Club(server)
    failed = next(each for each in season(20, NAMES[:5]) if each["winner"] == "spies")
    proposals = [{k: v for k, v in p.items() if k != "saboteurs"} for p in failed["proposals"]]
    club.load([failed | {"proposals": proposals}])
    path = re.search(r"/games/[\w-]{22}", server.http.get(f"/c/{club.code}").text)[0]
    first = next(n for n, each in enumerate(proposals, 1) if each.get("fails"))
    spy = next(seat for seat in proposals[first - 1]["team"] if failed["roles"][seat] == "spy")
    for query in f"?proposal={first}", f"?proposal={first}&watch={spy}", f"/review?seat={spy}":
        page = server.http.get(path + query).raise_for_status().text
        assert not re.search("Sabotage by|plays: |Try again|Play on from", page)


def test_a_notebooks_game_is_added_once_under_the_members_names(server, browsers):
    club, browser = Club(server), browsers()
    browser.post(club.page, data={"name": "Ada"})
    entries = [*LOST, roles("spy spy - - -")]
    notes = {"players": ["ada", "", *NAMES[2:5]], "started": True, "entries": entries}
    drawn = browser.post("/notebook", json=notes).text
    path, record = re.search(
        r'(?s)action="(/c/[^"]+)".*?name="record"\s+value="([^"]+)', drawn
    ).groups()
    asked = browser.post(path, data={"record": record}).text
    seats = dict(re.findall(r'name="(seat\d)" type="text" value="([^"]*)', asked))
    assert (list(seats.values())[:2], club.view()["games"]) == (["Ada", "Player 2"], 0)
    form = seats | {"record": record, "confirmed": "yes"}
    assert "Two players have" in said(browser.post(path, data=form | {"seat1": "Ada"}))
    assert "The game is added" in said(browser.post(path, data=form | {"seat1": "Bořek"}))
    assert "already has this game" in said(browser.post(path, data=form | {"seat1": "Bořek"}))
    assert (club.member("Bořek")["wins"], club.view()["games"]) == (1, 1)
    assert browser.get(f"/games/{club.view()['latest_games'][0]['id']}").is_success
    assert browser.post(path, data={"record": "ž"}).status_code == 422


def test_a_split_keeps_the_club_and_evens_its_ratings(server):
    club = Club(server)
    club.load(season(20, NAMES))
    table = club.table(people=10)
    table.host.move("split", by_rating=True)
    ratings = {each["name"]: each["rating"] for each in club.view()["members"]}
    views = [server.http.get(f"/api/tables/{code}").json() for code in club.view()["tables"]]
    one, other = ([ratings[each["name"]] for each in view["players"]] for view in views)
    gap = sum(one) - sum(other)
    assert all(abs(gap - 2 * (a - b)) >= abs(gap) for a in one for b in other)


def test_both_halves_of_a_split_join_the_club_that_one_starts(server):
    table = Table(server, people=10)
    table.host.move("split")
    club = Club(server, *table.host.post("/club", {"name": "Úterý"}).json().values())
    assert len(club.view()["tables"]) == 2


def test_strangers_with_the_code_of_an_expired_half_stay_out(database, monkeypatch):
    with server_thread(database) as server:
        table = Table(server, people=10)
        table.host.move("split")
    (other,) = {code for (code,) in sql(database, "SELECT code FROM tables")} - {table.code}
    sql(database, f"UPDATE tables SET changed_at = 0 WHERE code = '{other}'")
    with server_thread(database) as server:
        eventually(lambda: len(sql(database, "SELECT code FROM tables")) == 1)
        codes = iter([other])
        monkeypatch.setattr("resistance.tables.hosting.hall.new_code", lambda: next(codes, "BBBBB"))
        strangers = Table(server, people=10)
        assert strangers.code == other
        strangers.host.move("split")
        host = Seat(server, table.code, table.host.token)
        club = Club(server, *host.post("/club", {"name": "Úterý"}).json().values())
        assert club.view()["tables"] == [table.code]
