"""No request holds up the server, whichever of its lists or strings is grown.

Work is counted in lines of Python. The routes and the types that they read are found by asking.
"""

import random
from urllib.parse import urlencode

import pytest
from msgspec.inspect import type_info
from starlette.routing import Route

from resistance.web.app import create_app
from resistance.web.browser import TOKEN_COOKIE
from resistance.web.guards import bodies, limits
from resistance.web.guards.bodies import MOST_BYTES, MOST_ITEMS
from resistance.web.render.templating import templates
from resistance.web.serving import server as serving
from resistance.wording import words_for
from tests.support.api import Table, refusal
from tests.support.growth import RULES, compact, counted, examples, grown
from tests.support.servers import server_thread
from tests.web.guards.test_limits import last_error

# Drawing a page takes half of this, and comparing 200 names in pairs many times it.
MOST_LINES = 80_000
# Inside the limit on items, and as many three-byte letters as fit in a body.
SIZES = (random.Random(10).randrange(800, MOST_ITEMS - 50), MOST_BYTES // 3 - 100)


@pytest.fixture(scope="module")
def metered(tmp_path_factory):
    lines = [0]

    def counting(site, **options):
        app = create_app(site, **options)

        async def serve(scope, receive, send):
            with counted(lines if scope["type"] != "lifespan" else None):
                await app(scope, receive, send)

        return serve

    database = f"sqlite:///{tmp_path_factory.mktemp('small') / 'tables.db'}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serving, "create_app", counting)
        patch.setattr(limits, "REFUSE_AFTER_SECONDS", 0)
        with server_thread(database, rate_limits=False) as server:
            pages = templates(words_for("en", False))
            for name in pages.list_templates(["html"]):
                pages.get_template(name)
            for path in "/", "/narrator", "/notebook":
                server.http.get(path)  # A first visit joins its scripts and styles.
            server.lines = lines
            routes = create_app(server.site).routes
            server.routes = [each for each in routes if type(each) is Route and each.methods]
            yield server


def cheaply(server, what, method, path, **request):
    server.lines[0] = 0
    answer = server.http.request(method, path, **request)
    assert 0 < server.lines[0] <= MOST_LINES, (path[:50], what)
    assert answer.status_code < 500, (path[:50], what)
    return answer


def as_host(table):
    return table.host.headers | {"cookie": f"{TOKEN_COOKIE}={table.host.token}"}


def shapes_read(server, table, monkeypatch):
    """The type into which each route converts its body."""
    found, convert = {}, bodies.convert

    def noting(parsed, shape):
        found[path] = shape
        return convert(parsed, shape)

    with monkeypatch.context() as patch:
        patch.setattr(bodies, "convert", noting)
        for route in server.routes:
            if "POST" in route.methods:
                path = route.path.replace("{code}", table.code)
                server.http.post(path, content=b"0", headers=as_host(table))
    return found


@pytest.mark.parametrize("phase", ["lobby", "proposal"])
def test_every_list_and_string_of_every_body_is_cheap(metered, monkeypatch, phase):
    table = Table(metered)
    if phase != "lobby":
        table.start().play_until(phase)
    fitting = {"turn": table.host.view()["turn"] or 0, "started": phase != "lobby"}
    tried, taken = set(), set()
    for path, shape in shapes_read(metered, table, monkeypatch).items():
        for example in examples(type_info(shape)):
            example |= {"started": True} if "notebook" in path and fitting["started"] else {}
            example |= {"turn": fitting["turn"]} if "turn" in example else {}
            for size in SIZES:
                for place, body in grown(example, size):
                    # Every command has the same `id`, which is tried once.
                    kind = None if place == "$.id" else example.get("type")
                    sent = compact(body)
                    case = (path, kind, place, size, len(sent) // 1000)
                    # Unknown fields beside a command are passed over, so it would be carried out.
                    if case in tried or place in ("${}", "$.type") or len(sent) > MOST_BYTES:
                        continue
                    tried.add(case)
                    request = {"content": sent, "headers": as_host(table)}
                    answer = cheaply(metered, case, "POST", path, **request)
                    if place.endswith(("[]", "{}")) and size > MOST_ITEMS:
                        assert refusal(answer) == (413, "too_many_items"), case
                    elif answer.is_success and size > 300:
                        taken.add((path, place))
    assert {"$.players[]", "$.team[]", "$.order[]", "$.text"} <= {case[2] for case in tried}
    assert table.host.view()["phase"] == phase
    # The notebook stores nothing, and draws a set-up that does not fit yet.
    assert {each for each in taken if not each[0].startswith("/notebook")} == set()


def test_the_form_and_the_narrator_are_cheap(metered):
    for size in SIZES:
        for place, form in grown({"name": "Eva", "bots": "1", "side": "spies"}, size):
            if place != "$.bots":
                body = "&".join(f"{key}={value}" for key, value in form.items() if key != "bots")
                cheaply(metered, (place, size), "POST", "/", content=body.encode())
        for place, rules in grown(RULES, size):
            if len(query := urlencode({"rules": compact(rules)})) < 60_000:
                answer = cheaply(metered, (place, size), "GET", f"/narrator?{query}")
                assert answer.is_client_error or place.endswith("[]"), (place, size)


@pytest.mark.parametrize("size", [MOST_ITEMS - 50, MOST_ITEMS + 50])
def test_every_part_of_a_head_is_cheap(metered, size):
    table = Table(metered)
    for path in ("/openapi.json", f"/t/{table.code}"):
        metered.http.get(path)  # Both keep what their first visit works out.
    heads = {
        "languages": {
            "headers": {"accept-language": ",".join(f"x{n};q=1" for n in range(size // 2))}
        },
        "cookies": {"headers": {"cookie": ";".join(f"k{n}=" for n in range(size))}},
        "headers": {"headers": {f"k{n}": "" for n in range(size)}},
        "query": {"params": {f"{n:x}": "" for n in range(size // 10)}},
    }
    for path in ("/", "/narrator", f"/t/{table.code}", table.host.path):
        for what, request in heads.items():
            answer = cheaply(metered, what, "GET", path, **request)
            assert (
                answer.is_success if size < MOST_ITEMS else refusal(answer)[1] == "too_many_items"
            )
    for route in metered.routes:
        method, start = min(route.methods), route.path.partition("{")[0]
        assert not cheaply(metered, "path", method, start + "b" * 16 * size).is_success
    for name in ("authorization", "origin", "host", "accept", "accept-language", "cookie"):
        for path in (f"/t/{table.code}", table.host.path):
            for length in (size, 25 * size):
                cheaply(metered, name, "GET", path, headers={name: "a-" * length})
    assert cheaply(metered, "code", "GET", f"/join?code={'b' * 16 * size}").is_client_error


@pytest.mark.parametrize("size", SIZES)
def test_a_first_message_on_a_socket_is_cheap(metered, size):
    table = Table(metered, 1)
    for place, hello in grown({"token": "a", "more": [0]}, size):
        if len(compact(hello)) <= MOST_BYTES:
            metered.lines[0] = 0
            with table.host.socket() as socket:
                socket.send(compact(hello).decode())
                assert last_error(socket)[0] in ("unknown_token", "hello_expected")
            assert 0 < metered.lines[0] <= MOST_LINES, place


def test_a_thousand_blank_names_are_counted_before_they_are_compared(metered):
    notes = {"started": True, "players": [""] * 1000}
    answer = cheaply(metered, "names", "POST", "/notebook", content=compact(notes))
    assert refusal(answer) == (409, "wrong_player_count")
