"""A device's own record: what counts in it, who can see it, and how it goes."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from resistance import Record
from resistance.review import review
from resistance.web.browser import TOKEN_COOKIE
from resistance.wording.review import SLIPS
from tests.support.api import Seat, Table, plain_move
from tests.support.clubs import Club, said
from tests.support.servers import server_thread


def holding(browsers, seat):
    device = browsers()
    device.cookies.set(TOKEN_COOKIE, seat.token, domain="127.0.0.1")
    device.get(f"/t/{seat.code}")
    return device


def against_bots(server, device, name="Ada", level="simple"):
    """From the first page, as a person would. Returns the seat, in the briefing."""
    device.get("/")
    table = device.post("/", data={"name": name, "bots": "yes", "level": level})
    return Seat(server, table.url.path.rpartition("/")[2], device.cookies[TOKEN_COOKIE])


def played(seat, **choices):
    seat.play_to_the_end(**choices)
    return seat.view()


def totals(page):
    """Wins and games, over both sides."""
    pairs = re.findall(r"Wins (?:when loyal|as a spy) (\d+)/(\d+)", said(page))
    return tuple(sum(map(int, column)) for column in zip(*pairs, strict=True))


def won(view):
    return (view["you"]["role"] == "spy") == (view["winner"] == "spies")


def test_the_first_page_remembers_games_under_any_name_and_nobody_else_sees_them(server, browsers):
    device = browsers()
    seat = against_bots(server, device)
    assert "Your record" not in said(device.get("/")), "a running game would tell the side"
    views = [played(seat), played(against_bots(server, device, "Agent A"))]
    with ThreadPoolExecutor() as tabs:
        pages = list(tabs.map(device.get, ["/"] * 3))
    for page in pages:
        assert totals(page) == (sum(map(won, views)), 2)
        assert (
            re.findall(r'href="/games/([\w-]+)', page.text) == [v["game_id"] for v in views][::-1]
        )
    gains = re.findall(r"Bots: Easy · Rating ([+-]\d+)", said(pages[0]))
    assert [int(gain) > 0 for gain in gains] == [won(each) for each in views][::-1]
    assert f"Rating against bots {1000 + sum(map(int, gains))}?" in said(pages[0])

    stranger = browsers()
    stranger.get(f"/t/{seat.code}")
    assert "/games/" not in stranger.get("/").text + stranger.get("/record").text


def test_each_level_has_its_own_rating(server, browsers):
    device = browsers()
    for level in ("simple", "medium"):
        played(against_bots(server, device, level=level))
    levels = re.findall(r"Bots: (\w+) · \d+\?", said(device.get("/record")))
    assert levels == ["Medium", "Easy"]


def test_it_is_wiped_for_good_with_the_games_that_it_had_yet_to_file(either_database):
    with (
        server_thread(either_database) as server,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as device,
    ):
        check_wiping(server, device)


def check_wiping(server, device):
    game_id = played(against_bots(server, device))["game_id"]
    device.get("/")
    played(against_bots(server, device))
    assert device.post("/record/wipe", headers={"origin": "http://other.test"}).status_code == 403
    assert "Your record is wiped." in said(device.post("/record/wipe"))
    assert "Your record" not in said(device.get("/"))
    assert device.get(f"/games/{game_id}").is_success
    played(against_bots(server, device))
    assert totals(device.get("/"))[1] == 1


def test_a_game_that_a_stand_in_played_is_listed_and_not_counted(server, browsers):
    table = Table(server).start()
    device = holding(browsers, table.seats[4])
    table.seats.pop().send("hand_to_bot", player=table.onlooker.view()["players"][4]["id"])
    table.play_until("over")
    page = device.get("/")
    assert "A bot stood in, not counted" in said(page) and totals(page) == (0, 0)


def shared_game(server, device, names):
    code = device.post("/", data={"name": names[0]}).url.path.rpartition("/")[2]
    for name in names[1:]:
        device.post(f"/t/{code}/players", json={"name": name}).raise_for_status()
    onlooker = Seat(server, code)
    ids = [each["id"] for each in onlooker.view()["players"]]

    def send(seat, command):
        device.post(f"/t/{code}/commands?player={ids[seat]}", json=command).raise_for_status()

    send(0, {"type": "start"})
    while (view := onlooker.view())["phase"] != "over":
        for seat in view["waiting_for"]:
            send(seat, plain_move(view))
    return view["game_id"]


def test_a_shared_phone_asks_once_whose_it_is(server, browsers):
    device, names = browsers(), ["Ada", "Bořek", "<b>Cyril", "Dana", "Eliška"]
    first = shared_game(server, device, names)
    page = device.get("/record")
    assert "Which player were you?" in said(page) and "<b>Cyril" not in page.text
    assert totals(page) == (0, 0)
    assert browsers().post("/record/seat", data={"game": first, "seat": 1}).status_code == 404
    assert device.post("/record/seat", data={"game": first, "seat": 7}).status_code == 404
    assert totals(device.post("/record/seat", data={"game": first, "seat": 1}))[1] == 1
    second = shared_game(server, device, names[::-1])
    assert totals(device.get("/"))[1] == 2
    assert totals(device.post("/record/seat", data={"game": second}))[1] == 1


def test_a_clubs_game_counts_for_both_and_outlasts_the_club(server, browsers):
    club = Club(server)
    table = club.table()
    device = holding(browsers, table.seats[1])
    game_id = table.start().play_until("over")["game_id"]
    page = device.get("/")
    assert totals(page)[1] == club.member("Bořek")["games"] == 1
    assert game_id in page.text and "Rating against bots" not in said(page)
    club.attempt("delete_club").raise_for_status()
    page = device.get("/")
    assert totals(page)[1] == 1 and game_id not in page.text


def test_a_game_is_not_lost_behind_many_later_tables(server, browsers):
    device = browsers()
    played(against_bots(server, device))
    for _ in range(21):
        device.get(f"/t/{Table(server, people=1).code}")
    assert totals(device.get("/"))[1] == 1


def test_the_commonest_mistake_is_the_reviews(server, browsers):
    table = Table(server).start()
    view = table.play_until("over", approve=False)
    record = Record.from_dict(view["record"])
    seat = record.roles.index("resistance")
    slips = [each.slip for each in review(record, seat).mistakes]
    device = holding(browsers, table.seats[seat])
    assert "data-owed" in device.get("/").text
    for page in (device.post("/record/review"), device.get("/")):
        assert "data-owed" not in page.text
        assert f"{SLIPS[slips[0]]} In your last game" in said(page)


def test_a_second_try_counts_in_no_figure(server, browsers):
    device = browsers()
    view = played(against_bots(server, device))
    before = totals(device.get("/"))
    again = device.post(f"/games/{view['game_id']}/again", data={"seat": view["you"]["seat"]})
    played(Seat(server, again.url.path.rpartition("/")[2], device.cookies[TOKEN_COOKIE]))
    page = device.get("/")
    assert "A second try, not counted" in said(page) and totals(page) == before


@pytest.mark.parametrize("path", ["/record/review", "/record/wipe"])
def test_a_device_with_no_games_may_ask_anything(browsers, path):
    assert browsers().post(path).is_success
