"""A club's forms sent twice, and its pages fetched without their cookies."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from resistance.tables.keys import key_of
from tests.support.api import NAMES
from tests.support.clubs import Club, hidden_fields, organiser, said, season
from tests.support.servers import server_thread


@pytest.fixture(params=["in turn", "at once"])
def twice(request, browsers):
    """The first answer is lost with its cookies, as a browser drops it at a second tap."""

    def send(browser, path, form):
        lost = browsers()
        lost.cookies.update(browser.cookies)
        with ThreadPoolExecutor(1 if request.param == "in turn" else 2) as taps:
            first, second = taps.map(lambda each: each.post(path, data=form), (lost, browser))
        assert (first.status_code, second.status_code, first.url) == (200, 200, second.url)
        return second

    return send


@pytest.mark.parametrize("end", ["", "/history", "/members/1", "/organiser", "/tables"])
def test_a_page_fetched_without_cookies_takes_nothing_from_the_browser(server, browsers, end):
    club = Club(server)
    browser = organiser(browsers, club)
    browser.post(club.page, data={"name": "Ada"})
    browser.cookies.extract_cookies(browsers().get(club.page + end))
    assert club.token in browser.get(f"{club.page}/organiser").text
    assert 'data-member="Ada"' in browser.get(club.page).text


def test_a_key_and_a_name_in_one_cookie_are_kept(server, browsers):
    club, browser = Club(server), browsers()
    club.load(season(1, NAMES[:5]))
    club_id = server.site.hall._rooms[club.table().code].table.club
    name = "resistance_club_" + key_of("cookie", club_id)[:12]
    value = f"{club.code}.{club.member('Ada')['id']}.{club.token}"
    browser.cookies.set(name, value, "127.0.0.1")
    browser.cookies.extract_cookies(browsers().get(club.page))
    for _ in range(2):
        page = browser.get(f"{club.page}/organiser").text
        assert (club.token in page, 'data-member="Ada"' in page) == (True, True)
    assert "Who are you?" in browser.post(club.page, data={"nobody": "yes"}).text


def test_a_club_is_started_once_and_its_key_arrives(browsers, twice):
    browser = browsers()
    form = hidden_fields(browser.get("/clubs")) | {"club": "Úterý", "name": "Ada"}
    page = twice(browser, "/clubs", form)
    assert re.search("1 member .* You are the organiser", said(page))
    assert browser.post("/clubs", data=form | {"club": "Středa"}).url != page.url


def test_a_table_becomes_a_club_once_and_its_key_arrives(browsers, twice):
    browser = browsers()
    path = browser.post("/", data={"name": "Ada"}).url.path + "/club"
    page = twice(browser, path, hidden_fields(browser.get(path)) | {"club": "Úterý"})
    assert re.search("1 member .* You are the organiser.* Back to the table", said(page))


def test_a_table_is_added_twice(server, browsers, twice):
    club, browser = Club(server), browsers()
    browser.get(club.page)
    path = browser.post("/", data={"name": "Ada"}).url.path + "/club"
    assert "now belong to this club" in said(twice(browser, path, {"into": club.code}))


def test_a_newcomer_joins_once_and_a_namesake_is_still_told(server, browsers, twice):
    club, jan, other = Club(server), browsers(), browsers()
    mine, theirs = (hidden_fields(each.get(club.page)) | {"name": "Jan"} for each in (jan, other))
    assert 'data-member="Jan"' in twice(jan, club.page, mine).text
    assert "already a member" in said(other.post(club.page, data=theirs))


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ({"type": "merge_members", "member": 6, "into": 1}, "one member now"),
        ({"type": "delete_member", "member": 1}, "The member is deleted"),
        ({"type": "delete_club"}, "The club is deleted"),
        ({"type": "rename_member", "member": 1}, "The name is changed"),
        ({"type": "add_alias", "member": 1}, "now counts for the member"),
        ({"type": "remove_alias", "member": 1}, "no longer counts"),
        ({"type": "give_seat", "seat": 0}, "The seat is corrected"),
        ({"type": "strike"}, "The game is struck"),
    ],
)
def test_the_organiser_is_told_what_the_first_tap_did(server, browsers, twice, asked, told):
    club = Club(server)
    club.load(season(1, NAMES[:5]))
    browser, tools = organiser(browsers, club), f"{club.page}/organiser"
    browser.post(club.page, data={"name": "Karel"})
    form = asked | {"name": "Úterý", "game": club.view()["latest_games"][0]["id"]}
    if asked["type"] in ("merge_members", "delete_member", "delete_club", "strike"):
        form |= hidden_fields(browser.post(tools, data=form))
    assert told in said(twice(browser, tools, form))


def test_a_club_whose_link_has_changed_is_not_said_to_be_deleted(server, browsers):
    club = Club(server)
    browser, tools = organiser(browsers, club), f"{club.page}/organiser"
    form = hidden_fields(browser.post(tools, data={"type": "delete_club"})) | {"name": "Úterý"}
    club.send("change_link")
    assert browser.post(tools, data=form).status_code == 404


def test_either_database_starts_a_club_once(either_database):
    with server_thread(either_database) as server:
        form = {"club": "Úterý", "secret": "s" * 22}
        first, second = (server.http.post("/clubs", data=form) for _ in range(2))
        assert first.headers["location"] == second.headers["location"]
