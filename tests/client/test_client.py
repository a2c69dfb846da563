"""The API's client, against the real server."""

import json
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest

from resistance import Game, Ready, Rules
from resistance.client.api import Api
from resistance.client.connection import Connection
from resistance.client.errors import ClientError
from resistance.client.keyring import Keyring
from resistance.client.link import Link
from resistance.client.snapshot import Snapshot
from resistance.tables.decisions import splitting
from tests.support.api import Table


@pytest.mark.parametrize(
    ("typed", "events"),
    [
        ("http://192.168.1.5:8000/t/abcd", "ws://192.168.1.5:8000/api/tables/ABCD/events"),
        (" localhost:8000/t/ABCD/screen?x=1 ", "ws://localhost:8000/api/tables/ABCD/events"),
        ("HTTPS://Example.org/game/t/ABCD/", "wss://example.org/game/api/tables/ABCD/events"),
        ("example.org/t/ABCD", "wss://example.org/api/tables/ABCD/events"),
        ("[::1]:80/t/ABCD", "ws://[::1]:80/api/tables/ABCD/events"),
    ],
)
def test_links(typed, events):
    assert Link.parse(typed).events == events


@pytest.mark.parametrize(
    "typed", ["ABCD", "/t/ABCD", "file://x/t/AB", "http://x:y/t/AB", "a:b@x/t/AB", "http://[/t/AB"]
)
def test_what_is_no_link(typed):
    with pytest.raises(ClientError, match="bad_link"):
        Link.parse(typed)


def test_a_seat_queues_at_a_full_table_and_follows_a_split(server, monkeypatch):
    monkeypatch.setattr(
        splitting,
        "_halves",
        lambda alone, _: ([p for (p,) in alone[:5]], [p for (p,) in alone[5:]]),
    )
    table = Table(server, people=10)
    api = Api(Link(server.url, table.code))
    api.join("Karel")
    with Connection(api) as connection:
        assert connection.receive().seat is None
        table.host.move("split")
        there = connection.receive()
        assert (there.me.name, len(there.names)) == ("Karel", 6)
        assert connection.leave()
    assert api.link.code == table.seats[9].view()["moved_to"]


def test_every_rebuilt_view_is_the_engines_own(server):
    rules = {"special_roles": ["commander", "bodyguard"], "inquisitor": True, "targeting": True}
    table = Table(server, rules=rules).start()
    seen = [[Snapshot.from_json(seat.get().content) for seat in table.seats]]
    while seen[-1][0].game.phase != "over":
        table.answer()
        seen.append([Snapshot.from_json(seat.get().content) for seat in table.seats])
    end = seen[-1][0].game
    game = Game.start(end.board.players, end.revealed.deal, Rules.from_dict(rules))
    for step in seen:
        assert [each.game for each in step] == game.views()
        assert step[0].continues(seen[0][0])
        for seat in game.waiting_for:
            game = game.play(seat, game.view(seat).legal_moves()[0])
    assert {"check", "shot"} < {step[0].game.phase for step in seen}
    table.host.send("rematch")
    following = Snapshot.from_json(table.start().host.get().content)
    assert not any(following.continues(step[0]) for step in seen)


@contextmanager
def relay(port, *, lose=0, tls=None):
    """Stands before the server, and drops the answers to the first `lose` requests."""
    losses = [True] * lose

    class Handler(BaseRequestHandler):
        def handle(self):
            losing = losses and losses.pop()
            with (
                suppress(OSError),
                socket.create_connection(("127.0.0.1", port)) as far,
                tls.wrap_socket(self.request, True) if tls else self.request as near,
            ):
                while True:
                    source = select([near, far], [], [])[0][0]
                    if not (data := source.recv(1 << 16)) or (losing and source is far):
                        return
                    (far if source is near else near).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as listener:
        listener.daemon_threads = True
        Thread(target=listener.serve_forever, args=[0.02], daemon=True).start()
        yield listener.server_address[1]
        listener.shutdown()


def test_a_command_whose_answer_is_lost_counts_once(server):
    table, delays = Table(server, people=1), []
    with relay(server.port, lose=2) as port:
        api = Api(Link.parse(f"127.0.0.1:{port}/t/{table.code}"), token=table.host.token)
        Connection(api).send("add_bot", lambda: delays.append(1))
    assert len(table.host.view()["players"]) == 2
    assert delays == [1]


def test_a_late_move_is_no_error_and_a_late_comer_looks_on(server):
    table = Table(server).start()
    link = Link.parse(f"{server.url}/t/{table.code}")
    host, turn = Connection(Api(link, token=table.host.token)), table.host.view()["turn"]
    assert [host.move(each, Ready()) for each in (turn, turn, turn - 1)] == [True, False, False]
    late = Api(link)
    late.join("Jo")
    assert (late.view().seat, late.view().sent.onlookers[0].name) == (None, "Jo")
    assert (host.leave(), Connection(late).leave()) == (False, True)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_https_is_used_and_its_certificate_checked(server, tmp_path, monkeypatch):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    table = Table(server, people=1)
    with relay(server.port, tls=tls) as port:
        link = Link.parse(f"https://127.0.0.1:{port}/t/{table.code}")
        with pytest.raises(ClientError, match="bad_certificate"):
            Api(link).view()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
        api = Api(link)
        api.join("Jo")
        with Connection(api) as connection:
            assert connection.receive().me.name == "Jo"


@pytest.mark.parametrize("change", [{"phase": "auction"}, {"you": {"seat": 9}}, {"record": None}])
def test_a_view_that_makes_no_sense_is_refused(server, change):
    view = Table(server).start().host.view()
    with pytest.raises(ClientError, match="unreadable_view"):
        Snapshot.from_json(json.dumps(view | change))


def test_a_kept_seat_is_offered_only_once_its_program_has_ended(tmp_path):
    link = Link.parse("localhost/t/ABCD")
    keyring = Keyring(link, "person", tmp_path)
    keyring.keep("Jo", "secret")
    assert keyring.seats() == []
    (path,) = tmp_path.iterdir()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"started": 0}), encoding="utf-8")
    assert [(seat.name, seat.token) for seat in keyring.seats()] == [("Jo", "secret")]
    assert Keyring(link, "bot", tmp_path).seats() == []
    assert Keyring(Link.parse("elsewhere/t/ABCD"), "person", tmp_path).seats() == []
    path.write_text("{", encoding="utf-8")
    assert keyring.seats() == []
