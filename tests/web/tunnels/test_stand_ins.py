"""Cloudflared and tailscale, as stand-ins. Neither real program has been run."""

import os
import subprocess
import sys
from contextlib import suppress

import httpx
import psutil
import pytest

from resistance.web.tunnels.choices import Choice, Way
from resistance.web.tunnels.programs import program_for
from scripts.find_services import find_nginx, install_hint
from tests.support.api import Table
from tests.support.clubs import said
from tests.support.nginx import nginx
from tests.support.servers import eventually, free_port


def lives(start):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(start["pid"]).status() != psutil.STATUS_ZOMBIE
    return False


def opened(host, programs):
    programs.install("cloudflared")
    programs.write("ready")
    host.http.post("/invite", data={"way": "cloudflared"})
    eventually(lambda: host.site.far_origin)
    return httpx.Client(base_url=f"http://127.0.0.1:{host.tunnel.port}", trust_env=False)


def test_cloudflareds_link_shows_only_once_it_works_and_a_second_tap_starts_nothing(programs, host):
    programs.install("cloudflared")
    warning = said(host.http.get("/invite"))
    assert "could read all" in warning and "testing only" in warning and not programs.starts
    for _ in range(2):
        host.http.post("/invite", data={"way": "cloudflared"})
    eventually(lambda: "run-1" in host.tunnel.status.said)
    assert host.site.far_origin is None
    programs.write("ready")
    assert eventually(lambda: host.site.far_origin) == "https://run-1.trycloudflare.test"
    [start] = programs.starts
    assert "--no-autoupdate" in start["arguments"]
    code = Table(host, 1).code
    lobby = host.http.get(f"/t/{code}").text
    assert f"https://run-1.trycloudflare.test/t/{code}" in lobby
    assert f"http://192.168.1.5:{host.port}/t/{code}" in lobby
    host.http.post("/invite/close")
    eventually(lambda: not lives(start))
    assert "trycloudflare" not in host.http.get(f"/t/{code}").text


def test_a_tunnel_that_dies_is_reopened_and_its_new_link_is_told(programs, host):
    opened(host, programs)
    page = f"/t/{Table(host).start().code}"
    (programs.folder / "ready").unlink()
    eventually(lambda: "are cut off" in host.http.get(page).text)
    psutil.Process(programs.starts[0]["pid"]).kill()
    programs.write("ready")
    eventually(lambda: host.site.far_origin == "https://run-2.trycloudflare.test")
    assert "has changed" in host.http.get(page).text


def test_one_that_never_opens_is_reported_in_its_own_words(programs, host):
    programs.install("tailscale")
    programs.write("refusal", "Funnel is not <b>enabled</b>.")
    host.http.post("/invite", data={"way": "tailscale"})
    eventually(lambda: host.tunnel.status.stage == "failed")
    assert "Funnel is not &lt;b&gt;enabled" in host.http.get("/invite").text
    assert len(programs.starts) == 1


def test_tailscales_link_shows_once_a_request_has_come_through_it(
    tmp_path, monkeypatch, programs, host
):
    if find_nginx() is None:
        pytest.skip(install_hint("nginx"))
    port = free_port()
    programs.install("tailscale")
    programs.write("link", f"https://127.0.0.1:{port}")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    host.http.post("/invite", data={"way": "tailscale"})
    eventually(lambda: "Ctrl+C" in host.tunnel.status.said)
    assert host.site.far_origin is None
    with nginx(tmp_path, host.tunnel.port, port, free_port()):
        assert eventually(lambda: host.site.far_origin) == f"https://127.0.0.1:{port}"


@pytest.mark.parametrize(
    ("way", "line"),
    [
        (Way.LOCALHOST_RUN, "a1.lhr.life tunneled with tls termination, https://a1.lhr.life"),
        (Way.SERVEO, "Forwarding HTTP traffic from https://a1.serveo.net"),
    ],
)
def test_a_services_link_is_told_from_the_others_in_its_greeting(way, line):
    program = program_for(Choice(way), 1)
    for each in ("See https://docs.example/ first", line, "https://console.example"):
        program.hear(each)
    assert program.link == line.split()[-1]


def test_only_the_host_computer_opens_or_closes_it(programs, host):
    with opened(host, programs) as visitor:
        others = [
            (visitor, {}),
            (visitor, {"host": f"127.0.0.1:{host.port}", "x-forwarded-for": "127.0.0.1"}),
            (host.http, {"host": "rebound.test"}),
            (host.http, {"x-forwarded-for": "192.0.2.1"}),
        ]
        for client, headers in others:
            assert client.get("/invite", headers=headers).status_code == 403
            assert client.post("/invite/close", headers=headers).status_code == 403
            assert "/invite" not in client.get(f"/t/{Table(host, 1).code}", headers=headers).text
    foreign = host.http.post("/invite/close", headers={"origin": "https://other.test"})
    assert (foreign.status_code, host.tunnel.status.stage) == (403, "open")


def test_each_visitor_has_limits_of_their_own_and_secure_cookies(programs, host):
    with opened(host, programs) as visitor:
        assert "Secure" in visitor.get("/").headers["set-cookie"]
        assert "Secure" not in host.http.get("/?lang=cs").headers["set-cookie"]
        for _ in range(120):
            host.site.limits.spend("too_many_guesses", "192.0.2.1")
        statuses = [
            visitor.get("/api/tables/AAAAA", headers={"x-forwarded-for": chain}).status_code
            for chain in ("192.0.2.2, 192.0.2.1", "192.0.2.1, 192.0.2.2")
        ]
    assert statuses == [429, 404]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"way": "cloudflared"}, "Install it first"),
        ({"way": "ssh", "ssh_host": "-oProxyCommand=x", "ssh_link": "https://a.test"}, "user@host"),
        ({"way": "ssh", "ssh_host": "me@a.test", "ssh_link": "http://a.test"}, "like https://"),
    ],
)
def test_a_wrong_choice_is_named_and_what_was_typed_is_kept(programs, host, form, cause):
    programs.install("ssh")
    answer = host.http.post("/invite", data=form)
    assert (answer.is_client_error, cause in said(answer), programs.starts) == (True, True, [])
    assert form.get("ssh_host", "") in answer.text


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_serve_invites_hides_metrics_and_takes_the_tunnel_with_it(programs, server_process, ending):
    programs.install("cloudflared")
    programs.write("ready")
    asked = {"RESISTANCE_INVITE": "cloudflared", "RESISTANCE_METRICS": "on"}
    server = server_process(PATH=str(programs.folder), **asked)
    eventually(lambda: b"https://run-1.trycloudflare.test\n" in server.output.read_bytes())
    assert server.output.read_bytes().count(b"could read") == 1
    [start] = programs.starts
    assert httpx.get(start["arguments"][-1] + "/metrics", trust_env=False).status_code == 404
    assert server.http.get("/metrics").is_success
    getattr(server.process, ending)()
    server.process.wait(30)
    eventually(lambda: not lives(start))


@pytest.mark.skipif(bool(Way.TAILSCALE.installed) and sys.platform == "darwin", reason="is real")
def test_with_nothing_installed_serve_says_what_to_install_and_picks_no_service(programs, database):
    programs.install("ssh")
    command = [sys.executable, "-m", "resistance", "serve", "--invite", "--host", "127.0.0.1"]
    variables = os.environ | {"PATH": str(programs.folder), "RESISTANCE_LANG": "en"}
    done = subprocess.run([*command, "--database", database], env=variables, capture_output=True)
    assert (done.returncode, programs.starts) == (2, [])
    assert b"Install Tailscale or cloudflared" in done.stderr
