"""A page's socket takes commands as the POST does, and sends little."""

import asyncio
import json
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from resistance.web.browser import TOKEN_COOKIE
from resistance.web.guards.limits import RATES
from resistance.web.live.sockets import push_changes
from tests.support.api import Table
from tests.support.servers import server_thread


@contextmanager
def page_of(seat, language="en"):
    address = f"ws://127.0.0.1:{seat.server.port}/t/{seat.code}/live?lang={language}"
    cookie = {"Cookie": f"{TOKEN_COOKIE}={seat.token}"} if seat.token else {}
    with connect(address, additional_headers=cookie, proxy=None) as socket:
        assert "regions" in json.loads(socket.recv(10))
        yield socket


def answer_to(socket, text):
    socket.send(text)
    while "answers" not in (frame := json.loads(socket.recv(10))):
        pass
    return {name: value for name, value in frame.items() if name not in ("marks", "regions")}


def send(socket, command, player=None):
    return answer_to(socket, json.dumps({"number": 7, "player": player, "command": command}))


def refusal(answer):
    assert answer["refusal"]["message"]
    return answer["status"], answer["refusal"]["code"]


def test_a_command_counts_once_by_either_way_in(server):
    table = Table(server)
    line = {"type": "say", "text": "Once", "id": "a"}
    with page_of(table.host) as socket:
        assert send(socket, line) == send(socket, line) == {"answers": 7}
    cookie = {"Cookie": f"{TOKEN_COOKIE}={table.host.token}"}
    assert server.http.post(f"/t/{table.code}/commands", json=line, headers=cookie).is_success
    assert [each["text"] for each in table.host.view()["chat"]].count("Once") == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{", (400, "invalid_json")),
        (b"\xff", (400, "invalid_json")),
        ('{"command": {"type": "start"}}', (422, "malformed")),
        ('{"number": 1, "command": {"type": "dance"}}', (422, "malformed")),
        (json.dumps({"number": 1, "command": [0] * 2000}), (413, "too_many_items")),
        ('{"number": 1, "player": 99, "command": {"type": "start"}}', (403, "not_your_seat")),
    ],
    ids=range(6),
)
def test_a_refused_message_leaves_the_socket_open(server, text, expected):
    with page_of(Table(server, 1).host) as socket:
        assert refusal(answer_to(socket, text)) == expected
        assert send(socket, {"type": "add_bot"}) == {"answers": 7}


def test_a_socket_with_no_seat_gives_no_command(server):
    table = Table(server)
    with page_of(table.onlooker) as socket:
        assert refusal(send(socket, {"type": "start"})) == (403, "cookies_needed")
    table.onlooker.token = Table(server, 1).host.token
    with page_of(table.onlooker) as socket:
        assert refusal(send(socket, {"type": "start"})) == (401, "unknown_token")


@pytest.mark.parametrize("limit", ["too_many_commands", "too_many_requests"])
def test_a_sockets_commands_meet_the_same_limits(database, limit):
    with server_thread(database) as server, page_of((table := Table(server, 1)).host) as socket:
        caller = "127.0.0.1"
        if limit == "too_many_commands":
            caller = server.site.hall._rooms[table.code].key(table.host.token)
        server.site.limits.meters[limit].spend(caller, 100 * RATES[limit].burst)
        assert refusal(send(socket, {"type": "add_bot"})) == (429, limit)


def test_a_vote_sends_everyone_else_the_same_few_bytes(server):
    table = Table(server).start()
    table.play_until("vote")
    with ExitStack() as stack:
        viewers = [(table.host, "en"), (table.seats[2], "cs"), (table.onlooker, "en")]
        sockets = [stack.enter_context(page_of(*each)) for each in viewers]
        table.seats[1].move("vote", approve=False)
        assert {each.recv(10) for each in sockets} == {'{"marks":{"awaited":[0,2,3,4]}}'}


def test_an_answer_is_not_lost_to_a_frame_that_is_sent_meanwhile():
    async def talk():
        inbox, sent, sending = asyncio.Queue(), [], asyncio.Event()

        async def send(message):
            sent.append(message["text"])
            await sending.wait()

        async def answer(text):
            sending.set()
            while len(sent) < 2:  # noqa: ASYNC110
                await asyncio.sleep(0)
            return text

        @contextmanager
        def watch(key, on_change):
            watchers.append(on_change)
            yield

        watchers, socket = [], SimpleNamespace(send=send, receive=inbox.get)
        room, frames = SimpleNamespace(watch=watch), iter(["first", "second"])
        task = asyncio.create_task(
            push_changes(socket, room, None, lambda: next(frames, None), answer)
        )
        while not sent:  # noqa: ASYNC110
            await asyncio.sleep(0)
        watchers[0]()
        inbox.put_nowait({"type": "websocket.receive", "text": "the answer"})
        for _ in range(20):
            await asyncio.sleep(0)
        task.cancel()
        return sent

    assert asyncio.run(talk()) == ["first", "second", "the answer"]
