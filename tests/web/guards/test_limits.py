"""Each stated limit, at its real figure. Every test comes from an address of its own."""

import asyncio
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from itertools import count

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from resistance.tables.hosting.load import Load
from resistance.web.guards import connections, limits
from resistance.web.guards.limits import RATES, address_of
from resistance.web.guards.pacing import Pacing
from resistance.web.guards.rates import Meter, Rate
from tests.support.api import Seat, Table, refusal
from tests.support.servers import Running, eventually, server_thread
from tests.support.watching import view_until, watching

ADDRESSES = (f"192.0.2.{n}" for n in count(1))


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('limits') / 'tables.db'}"
    with server_thread(database, trusted_proxies=["127.0.0.1"]) as server:
        yield server


@pytest.fixture
def visitor(proxied):
    """The server as the next address sees it. That is only a header: all stays on loopback."""
    with ExitStack() as stack:

        def arrive():
            server = Running(proxied.port)
            server.address = server.http.headers["x-forwarded-for"] = next(ADDRESSES)
            stack.callback(server.http.close)
            return server

        yield arrive


def socket_at(server, path):
    headers = {"x-forwarded-for": server.address}
    return connect(f"ws://127.0.0.1:{server.port}{path}", additional_headers=headers, proxy=None)


def flood(limit, attempt):
    """The burst gets through, and little more."""
    rate, began = RATES[limit], time.monotonic()
    for passed in count():
        answer = attempt(passed)
        if answer.status_code == 429:
            break
        assert passed <= rate.burst + (time.monotonic() - began) * rate.per_second
    assert (refusal(answer), passed >= rate.burst) == ((429, limit), True)
    assert 1 <= int(answer.headers["retry-after"]) <= max(1, 1 / rate.per_second)


def last_error(socket):
    with suppress(ConnectionClosed):
        while True:
            frame = socket.recv(20)
    return json.loads(frame)["error"]["code"], socket.close_code


def test_guessing_shuts_out_right_codes_too_but_not_players_or_other_addresses(visitor):
    guesser, others = visitor(), visitor()
    own, seated, strange = Table(guesser, 1), Table(others, 1), Table(others, 1)
    cookie_table = others.http.post("/", data={"name": "Ada"}).headers["location"]
    flood("too_many_guesses", lambda _: guesser.http.get("/api/tables/BBBBB"))

    code, get, post = strange.code, guesser.http.get, guesser.http.post
    for answer in (
        get(f"/api/tables/{code}", headers=own.host.headers),
        get(f"/t/{code}"),
        get(f"/t/{code}/screen"),
        get(f"/join?code={code}"),
        post(f"/api/tables/{code}/players", json={"name": "Eva"}),
    ):
        assert (answer.status_code, "wrong codes" in answer.text) == (429, True), answer.url
    with socket_at(guesser, f"/t/{code}/live") as socket:
        assert last_error(socket) == ("too_many_guesses", 4429)

    own.join("Bořek")
    assert Seat(guesser, seated.code, seated.host.token).view()["you"]["seat"] == 0
    guesser.http.cookies = others.http.cookies
    assert get(cookie_table).status_code == 200
    assert Seat(visitor(), code).view()["you"] is None


def test_move_codes_cannot_be_guessed(visitor):
    table = Table(visitor(), 1)
    offer, guesser = table.host.post("/offers").json(), Seat(visitor(), table.code)
    flood("too_many_move_codes", lambda _: guesser.post("/offers/accept", {"move_code": "B" * 8}))
    assert guesser.post("/offers/accept", offer).status_code == 429
    assert table.enter("/offers/accept", offer).view()["you"]["seat"] == 0


@pytest.mark.parametrize("door", ["/api/tables", "/t"])
def test_claims_and_joins_cannot_flood_a_table(visitor, door):
    table, http = Table(visitor(), 2), visitor().http
    http.get("/")
    path, player = f"{door}/{table.code}", table.host.id
    flood("too_many_claims", lambda _: http.post(f"{path}/claims", json={"player": player}))
    flood("too_many_joins", lambda _: http.post(f"{path}/players", json={"name": "Ada"}))
    table.join("Cyril")


def test_drafts_are_held_to_tapping_speed_and_moves_still_go(visitor, monkeypatch, proxied):
    # A slow machine might never send more than ten a second.
    monkeypatch.setitem(RATES, "too_many_commands", Rate(RATES["too_many_commands"].burst, 1))
    meters = proxied.site.limits.meters
    monkeypatch.setitem(meters, "too_many_commands", Meter(RATES["too_many_commands"]))
    table = Table(visitor(), first_leader=2).start()
    turn, leader = table.play_until("proposal")["turn"], table.seats[1]
    flood("too_many_commands", lambda n: leader.attempt("draft", turn=turn, team=[n % 2]))
    table.host.send("pause")
    assert leader.move("propose", team=[0, 1])["phase"] == "vote"


def test_one_address_opens_a_thousand_tables_and_no_more(visitor):
    http = visitor().http
    flood("too_many_new_tables", lambda _: http.post("/api/tables", json={"name": "Ada"}))
    # The allowance may have grown by one meanwhile.
    assert 429 in {http.post("/", data={"name": "Ada"}).status_code for _ in range(2)}
    Table(visitor(), 1)


def test_the_notebook_cannot_fill_the_queue_of_analyses(visitor):
    http = visitor().http
    flood("too_many_analyses", lambda _: http.post("/notebook/analysis", json={}))


def test_past_the_rate_requests_wait_their_turn_and_a_crowd_of_them_is_refused(
    visitor, proxied, monkeypatch
):
    monkeypatch.setitem(proxied.site.limits.meters, "too_many_requests", Meter(Rate(2, 4)))
    patient, flooder, began = visitor(), visitor(), time.monotonic()
    assert {patient.http.get("/healthz").status_code for _ in range(6)} == {200}
    assert time.monotonic() - began >= 1
    with ThreadPoolExecutor(12) as threads:
        answers = list(threads.map(flooder.http.get, ["/healthz"] * 24))
    assert {refusal(each) for each in answers if each.is_error} == {(429, "too_many_requests")}
    assert visitor().http.get("/healthz").is_success


def test_a_flood_queues_behind_itself():
    served = []

    async def app(scope, _receive, _send):
        served.append(scope["client"][0])

    async def arrive(*addresses):
        pacing = Pacing(app, limits.Limits(), Load())
        head = {"type": "http", "path": "/", "query_string": b"", "headers": []}
        scopes = [head | {"client": (each, 0)} for each in addresses]
        await asyncio.gather(*(pacing(scope, None, None) for scope in scopes))

    asyncio.run(arrive(*["192.0.2.1"] * 50, "192.0.2.2"))
    assert (served.index("192.0.2.2"), len(served)) == (1, 51)


def test_a_classroom_behind_one_address_meets_no_limit(visitor, proxied):
    school, refusals = visitor(), proxied.site.limits.refusals.total()
    page = school.http.get("/").text
    assert "/static/" in page
    for _ in range(30):
        for typo in ("BBBBB", "hello", "BBBBC"):
            assert school.http.get(f"/api/tables/{typo}").status_code == 404
    with ExitStack() as stack:
        for table in [Table(school, 10) for _ in range(3)]:
            for _ in table.seats:
                assert school.http.get(f"/t/{table.code}").is_success
                live = stack.enter_context(socket_at(school, f"/t/{table.code}/live"))
                assert "regions" in json.loads(live.recv(20))
            table.start().play_until("vote")
    assert proxied.site.limits.refusals.total() == refusals


@pytest.mark.parametrize(
    ("limit", "close_code", "at_other_table", "from_other_address"),
    [
        ("MOST_SOCKETS_OF_AN_ADDRESS_AT_A_TABLE", 4429, True, True),
        ("MOST_SOCKETS_OF_AN_ADDRESS", 4429, False, True),
        ("most_sockets", 4503, False, False),
    ],
)
def test_sockets_are_counted_and_a_closed_one_makes_room(
    visitor, proxied, monkeypatch, limit, close_code, at_other_table, from_other_address
):
    monkeypatch.setattr(limits if limit.isupper() else proxied.site.limits, limit, 2)
    eventually(lambda: not proxied.site.limits.sockets)
    server = visitor()
    code, other_code = Table(server, 1).code, Table(server, 1).code

    def admitted(server, code):
        with socket_at(server, f"/t/{code}/live") as socket:
            return "regions" in json.loads(socket.recv(20))

    with socket_at(server, f"/t/{code}/live"), socket_at(server, f"/t/{code}/screen/live"):
        with socket_at(server, f"/api/tables/{code.lower()}/events") as third:
            assert last_error(third) == ("too_many_sockets", close_code)
        assert admitted(server, other_code) == at_other_table
        assert admitted(visitor(), code) == from_other_address
    eventually(lambda: not proxied.site.limits.sockets)
    assert admitted(server, code)


@pytest.mark.parametrize("frame", [b"\x81\x81\0\0\0\0x", b"\x89\x80\0\0\0\0"], ids=["text", "ping"])
def test_a_socket_that_floods_is_closed_and_its_table_plays_on(visitor, frame):
    table = Table(visitor())
    with watching(table.onlooker) as flooder, watching(table.host) as player:
        flooder.socket.sendall(frame * (connections.FRAMES.burst + 50))
        assert last_error(flooder) == ("too_many_frames", 4429)
        table.start()
        view_until(player, lambda view: view["phase"] == "briefing")


def test_a_frame_that_is_too_large_closes_its_socket(visitor):
    with watching(Table(visitor(), 1).host) as socket:
        socket.send("x" * 16_384)
        assert socket.ping().wait(20)
        socket.send("x" * 16_385)
        assert last_error(socket) == ("body_too_large", 1009)


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: a"], ids=["silent", "unfinished"])
def test_a_request_whose_headers_never_end_is_dropped(proxied, monkeypatch, sent):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.3)
    with socket.create_connection(("127.0.0.1", proxied.port), timeout=20) as connection:
        connection.sendall(sent)
        assert connection.recv(12) == b""


def test_endless_headers_are_refused_in_the_usual_form(proxied):
    head = b"GET / HTTP/1.1\r\nAccept-Language: cs\r\nHost: "
    with socket.create_connection(("127.0.0.1", proxied.port), timeout=20) as connection:
        connection.sendall(head.ljust(connections.MOST_HEAD_BYTES + 1, b"a"))
        with HTTPResponse(connection) as answer:
            answer.begin()
            error = json.load(answer)["error"]
    assert (answer.status, error["code"]) == (413, "body_too_large")
    assert error["message"] == "Požadavek je příliš velký: limit je 65536 bajtů."


def test_lifted_limits_let_a_flood_through(database):
    with server_thread(database, rate_limits=False) as server:
        guesses = range(RATES["too_many_guesses"].burst + 10)
        assert {server.http.get("/api/tables/A").status_code for _ in guesses} == {404}


@pytest.mark.parametrize(
    ("host", "counted_as"),
    [
        ("2001:db8:0:1:aaaa::1", "2001:db8:0:1::/64"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("whatever a header says", ""),
    ],
)
def test_an_ipv6_network_counts_as_one_address(host, counted_as):
    assert address_of({"client": (host, 0)}) == counted_as


def test_a_meter_forgets_callers_who_owe_nothing():
    meter = Meter(Rate(1, 1e9))
    for caller in range(20_000):
        meter.spend(caller)
    assert len(meter) < 3000
