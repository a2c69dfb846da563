"""Pages over plain HTTP: links, cookies, origins, languages and headers."""

import re

import httpx
import pytest
from websockets.sync.client import connect

from resistance.web.browser import TOKEN_COOKIE
from resistance.web.serving.addresses import ranked
from tests.support.api import Table, refusal
from tests.support.servers import server_thread

HTML = {"Accept": "text/html"}


@pytest.fixture
def visitor(server):
    with httpx.Client(base_url=server.url, trust_env=False, headers=HTML) as client:
        yield client


def shared_link(server, table, host, path=""):
    page = server.http.get(f"/t/{table.code}{path}", headers={"Host": host}).text
    return re.search(r'id="link"[^>]*>([^<]*)', page)[1].removesuffix(f"/t/{table.code}")


def test_a_shared_link_never_says_localhost_and_the_host_picks_the_address(database):
    with server_thread(database, addresses=("192.168.1.5", "10.0.0.7")) as server:
        table, port = Table(server, 1), server.port
        for host in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0"):
            assert shared_link(server, table, f"{host}:{port}") == f"http://192.168.1.5:{port}"
        assert shared_link(server, table, "laptop.local:81") == "http://laptop.local:81"
        table.host.send("configure", address="10.0.0.7")
        assert shared_link(server, table, "localhost", "/screen") == f"http://10.0.0.7:{port}"
        table.host.send("configure", address="elsewhere.example")
        assert shared_link(server, table, "localhost") == f"http://192.168.1.5:{port}"


def test_a_server_that_phones_cannot_reach_says_so(server):
    assert "phones cannot join" in server.http.get(f"/t/{Table(server, 1).code}").text


def test_the_home_wifi_comes_before_virtual_adapters():
    found = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.3"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.5"),
    ]
    assert ranked(found) == ("192.168.1.5", "10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.3")


def test_a_link_preview_takes_no_seat(server, visitor):
    table = Table(server, 1)
    before = table.host.view()
    for path in (f"/t/{table.code}", f"/t/{table.code}/screen", f"/join?code={table.code}"):
        assert visitor.get(path, follow_redirects=True).status_code == 200
    assert visitor.get(f"/t/{table.code}/role").status_code == 405
    assert table.host.view() == before


@pytest.mark.parametrize("typed", [" {lower} ", "http://192.168.1.5:8000/t/{code}/"])
def test_a_code_is_found_as_people_type_or_paste_it(server, visitor, typed):
    code = Table(server, 1).code
    found = visitor.get("/join", params={"code": typed.format(code=code, lower=code.lower())})
    assert found.headers["location"] == f"/t/{code}"
    assert visitor.get(f"/t/{code.lower()}").headers["location"] == f"/t/{code}"


def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(visitor):
    page = visitor.post("/", data={"name": '"><b>' + "x" * 20})
    assert (page.status_code, "at most 20 characters" in page.text) == (422, True)
    assert 'value="&#34;&gt;&lt;b&gt;xxx' in page.text
    page = visitor.get("/join", params={"code": "<q>"})
    assert (page.status_code, "the code “&lt;Q&gt;”" in page.text) == (404, True)
    for path in ("/t/BBBBB", "/nowhere"):
        page = visitor.get(path)
        assert (page.status_code, "To the first page" in page.text) == (404, True)


def test_the_cookie_is_out_of_scripts_reach_and_leads_back_to_the_table(visitor):
    opened = visitor.post("/", data={"name": "Ada"})
    assert {"HttpOnly", "SameSite=lax"} <= set(opened.headers["set-cookie"].split("; "))
    assert "Secure" not in opened.headers["set-cookie"]
    page = visitor.get(opened.headers["location"])
    assert visitor.cookies[TOKEN_COOKIE] not in page.text
    assert f'href="{opened.headers["location"]}"' in visitor.get("/").text


@pytest.mark.parametrize(
    "foreign",
    [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_a_cookie_authorises_nothing_for_another_site(server, foreign):
    table = Table(server).start()
    headers = {"Cookie": f"{TOKEN_COOKIE}={table.host.token}"} | foreign
    for route in ("commands", "role", "players", "claims", "offers", "offers/accept"):
        response = server.http.post(f"/t/{table.code}/{route}", json={}, headers=headers)
        assert refusal(response) == (403, "foreign_origin")
    assert refusal(server.http.post("/", headers=headers)) == (403, "foreign_origin")
    live = f"ws://127.0.0.1:{server.port}/t/{table.code}/live"
    with connect(live, additional_headers=headers, proxy=None) as socket:
        assert "foreign_origin" in socket.recv(10)
    assert server.http.get(table.host.path, headers=headers).json()["you"] is None


def test_a_device_acts_only_for_its_own_seats(server):
    table = Table(server).start()
    headers = {"Cookie": f"{TOKEN_COOKIE}={table.host.token}"}
    other = f"/t/{table.code}/role?player={table.seats[1].id}"
    assert refusal(server.http.post(other, headers=headers)) == (403, "not_your_seat")


def test_pages_follow_the_browsers_language_until_the_reader_picks_one(visitor):
    czech = {"Accept-Language": "cs-CZ,cs;q=0.9,en;q=0.8"}
    assert '<html lang="cs">' in visitor.get("/rules", headers=czech).text
    assert '<html lang="en">' in visitor.get("/rules", headers={"Accept-Language": "cs;q=x"}).text
    visitor.get("/?lang=en&names=avalon")
    page = re.sub(r"data-role=\S+", "", visitor.get("/rules", headers=czech).text)
    assert ('<html lang="en">' in page, "Merlin" in page, "ommander" in page) == (True, True, False)


def test_pages_have_a_strict_policy_and_load_nothing_from_elsewhere(server, visitor):
    code = Table(server, 1).code
    for path in ("/", "/rules", f"/t/{code}", f"/t/{code}/screen"):
        page = visitor.get(path)
        policy = page.headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
        assert page.headers["cache-control"] == "no-store"
        for target in re.findall(r'(?:src|href)="([^"]*)"', page.text):
            assert re.match(r"/(?!/)|[#?]", target), target
            if target.startswith("/static/"):
                assert "immutable" in visitor.get(target).headers["cache-control"]


def hosts_lobby(server, players):
    table = Table(server, players)
    cookie = {"Cookie": f"{TOKEN_COOKIE}={table.host.token}"}
    return server.http.get(f"/t/{table.code}", headers=cookie).text


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("Bodyguard", "Favours the resistance."),
        ("Deep cover", "Favours the spies."),
    ],
)
def test_the_lobby_says_whom_a_role_favours_among_people(server, name, hint):
    page = hosts_lobby(server, 5)
    assert re.search(f"</svg> {name}</strong>.*?<em>(.*?)</em>", page)[1] == hint


@pytest.mark.parametrize(
    ("players", "setup", "odds"),
    [
        (5, "plot", "Resistance favoured"),
        (6, "plot", "About even"),
        (6, "excalibur", "Spies favoured"),
    ],
)
def test_the_lobby_says_whom_a_set_up_favours_with_this_many(server, players, setup, odds):
    page = hosts_lobby(server, players)
    assert re.search(f'data-setup="{setup}".*? odds .*?>(.*?)<', page, re.S)[1] == odds
