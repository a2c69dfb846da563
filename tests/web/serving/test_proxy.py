"""Behind real nginx with TLS, configured by the very file in deploy/."""

import json
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from scripts.find_services import find_nginx, install_hint
from tests.support.api import Table, refusal
from tests.support.nginx import nginx
from tests.support.phones import HOME_HOST, play_until
from tests.support.servers import free_port, server_thread


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if find_nginx() is None:
        pytest.skip(install_hint("nginx"))
    folder, port, plain_port = tmp_path_factory.mktemp("proxy"), free_port(), free_port()
    origin = f"https://{HOME_HOST}:{port}"
    settings = {"public_url": origin, "trusted_proxies": ["127.0.0.1"]}
    with (
        server_thread(f"sqlite:///{folder / 'tables.db'}", **settings) as server,
        nginx(folder, server.port, port, plain_port) as trusting,
    ):
        server.origin, server.tls, server.tls_port = origin, trusting, port
        server.plain_url = f"http://127.0.0.1:{plain_port}"
        yield server


def client(site, source="127.0.0.1"):
    return httpx.Client(
        base_url=f"https://127.0.0.1:{site.tls_port}",
        headers={"host": site.origin.removeprefix("https://")},
        transport=httpx.HTTPTransport(verify=site.tls, local_address=source),
        trust_env=False,
        timeout=30,
    )


def test_cookies_are_secure_and_links_are_public(site):
    with client(site) as http:
        first = http.get("/")
        table = http.post("/", data={"name": "Ada"}, headers={"origin": site.origin})
        page = http.get(table.headers["location"])
        assert http.get("/metrics").status_code == 404
    cookies = [
        each for answer in (first, table, page) for each in answer.headers.get_list("set-cookie")
    ]
    assert len(cookies) >= 3
    for cookie in cookies:
        assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))
    assert site.origin + table.headers["location"] in page.text
    assert "max-age" in page.headers["strict-transport-security"]
    plain = httpx.get(site.plain_url + "/rules", trust_env=False)
    assert plain.headers["location"] == f"https://{HOME_HOST}/rules"


@pytest.mark.parametrize("scheme_and_host", ["https://other.test", f"http://{HOME_HOST}"])
def test_another_origin_can_use_no_cookie(site, scheme_and_host):
    code, foreign = Table(site, 1).code, f"{scheme_and_host}:{site.tls_port}"
    with client(site) as http:
        http.get("/")
        answer = http.post(f"/t/{code}/players", json={"name": "Eva"}, headers={"origin": foreign})
    assert refusal(answer) == (403, "foreign_origin")
    for origin, expected in ((foreign, "error"), (site.origin, "regions")):
        address = f"wss://{HOME_HOST}:{site.tls_port}/t/{code}/live"
        loopback = socket.create_connection(("127.0.0.1", site.tls_port))
        with connect(address, sock=loopback, ssl=site.tls, origin=origin) as live:
            assert expected in json.loads(live.recv(20))


def test_limits_follow_the_real_address_and_no_header_of_the_clients(site):
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("This system has only one loopback address.")
    with client(site, "127.0.0.2") as http:
        forged = {"x-forwarded-for": "192.0.2.1"}
        code = http.post("/api/tables", json={"name": "Ada"}, headers=forged).json()["code"]
    known = [site.site.limits.knows(each, code) for each in ("127.0.0.2", "127.0.0.1", "192.0.2.1")]
    assert known == [True, False, False]


@pytest.mark.parametrize(
    ("trusted", "address"),
    [([], "127.0.0.1"), (["10.0.0.0/8"], "127.0.0.1"), (["127.0.0.0/8"], "192.0.2.2")],
)
def test_forwarded_headers_count_only_from_a_named_proxy(database, trusted, address):
    headers = {"x-forwarded-for": "192.0.2.1, 192.0.2.2", "x-forwarded-proto": "https"}
    with server_thread(database, trusted_proxies=trusted) as server:
        answer = server.http.post("/", data={"name": "Ada"}, headers=headers)
        assert server.site.limits.knows(address, answer.headers["location"].removeprefix("/t/"))
        assert ("Secure" in answer.headers["set-cookie"]) == (address != "127.0.0.1")


def test_a_game_is_played_in_the_browser_over_tls(site, phones):
    ada = phones(site, origin=site.origin, ignore_https_errors=True)
    ada.host("Ada")
    ada.start()
    play_until([ada])
    expect(ada.button("Play again")).to_be_visible()
    assert all(cookie["secure"] for cookie in ada.context.cookies())
    assert ada.page.evaluate("isSecureContext")


@pytest.mark.skipif(sys.platform != "linux", reason="needs GNU sed")
def test_the_manuals_edit_of_nginx_conf_can_be_run_twice(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/hosting.md").read_text(encoding="utf-8")
    (line,) = [each for each in manual.splitlines() if each.startswith("sed -i")]
    conf = tmp_path / "nginx.conf"
    conf.write_text("pid a;\nevents {\n\tworker_connections 768;\n}\n", encoding="utf-8")
    for _ in range(2):
        subprocess.run([*shlex.split(line)[:-1], conf], check=True)
        assert conf.read_text(encoding="utf-8") == (
            "pid a;\nworker_rlimit_nofile 65536;\nevents {\n\tworker_connections 30000;\n}\n"
        )
