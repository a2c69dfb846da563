"""Tables of phones. They know only what their pages show, and send what the pages' buttons say."""

import asyncio
import html
import re
import secrets
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from urllib.parse import urlencode

import msgspec

from benchmarks.server.wire import HOST, Requests, Socket, browser_headers

NAMES = ("Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita")
SEATS = len(NAMES)
# With these, a game takes about nine proposals and a hundred moves.
APPROVAL, SABOTAGE = 0.52, 0.7
_COMMAND = re.compile(r'data-command="([^"]*)"')
_PLAYER = re.compile(r'data-player="(\d+)"')
_TEAM_SIZE = re.compile(r'data-size="(\d)"')


@dataclass
class Tally:
    """`latencies` has the seconds from each move to the last of its table's screens."""

    latencies: list[float] = field(default_factory=list)
    frames: int = 0
    wire_bytes: int = 0
    games: int = 0


class _Frame(msgspec.Struct):
    regions: dict[str, str] = {}
    error: dict | None = None


_decode_frame = msgspec.json.Decoder(_Frame).decode


class Phone:
    def __init__(self, table: "Table", port: int) -> None:
        self.table, self.port = table, port
        self.headers = browser_headers(port, secrets.token_urlsafe(16))
        self.requests = Requests(port, self.headers)
        self.socket = None
        self.dock = ""

    async def watch(self, language: str) -> None:
        path = f"{self.table.path}/live?lang={language}&names=resistance"
        _, self.socket = await asyncio.get_running_loop().create_connection(
            lambda: Socket(path, self.headers, self._show), HOST, self.port
        )

    async def send(self, command: dict) -> None:
        player = _PLAYER.search(self.dock)
        path = f"{self.table.path}/commands" + (f"?player={player[1]}" if player else "")
        await self.requests.post(path, msgspec.json.encode(command | {"id": secrets.token_hex(9)}))

    def _show(self, text: bytes, wire_bytes: int) -> None:
        frame = _decode_frame(text)
        if frame.error:
            raise ConnectionError(frame.error)
        self.dock = frame.regions.get("dock", self.dock)
        self.table.shown_on(self, wire_bytes)


class Table:
    """Its people sit on the given servers in turn. Expert bots take the seats that are left."""

    def __init__(self, number: int, ports: list[int], people: int = SEATS) -> None:
        self.tally = Tally()
        self.dice = Random(number)
        self.phones = [Phone(self, ports[(number + n) % len(ports)]) for n in range(people)]
        self.path = ""
        self._language = ("cs", "en")[number % 2]
        # Names differ between tables, as they do in life, so that no cache is flattered.
        self._names = [f"{name} {number}" for name in NAMES]
        self._draft: list[int] = []
        self._behind: set[Phone] = set()
        self._all_shown = None

    async def open(self) -> None:
        await self._seat_everyone()
        for phone in self.phones:
            shown = self._expect_frames([phone])
            await phone.watch(self._language)
            await shown

    def close(self) -> None:
        for phone in self.phones:
            phone.requests.close()
            if phone.socket:
                phone.socket.close()

    async def move(self) -> None:
        """One tap by someone who has a button to tap, if anyone has."""
        if tap := self._next_tap():
            phone, command = tap
            shown, sent_at = self._expect_frames(self.phones), perf_counter()
            await phone.send(command)
            latency = await shown - sent_at
            self.tally.latencies.append(latency)
            self.tally.games += command["type"] == "rematch"

    def shown_on(self, phone: Phone, wire_bytes: int) -> None:
        self.tally.frames += 1
        self.tally.wire_bytes += wire_bytes
        self._behind.discard(phone)
        if not self._behind and not self._all_shown.done():
            self._all_shown.set_result(perf_counter())

    def _expect_frames(self, phones: list[Phone]) -> asyncio.Future[float]:
        self._behind = set(phones)
        self._all_shown = asyncio.get_running_loop().create_future()
        return self._all_shown

    async def _seat_everyone(self) -> None:
        host, *guests = self.phones
        answer = await host.requests.post("/", urlencode({"name": self._names[0]}).encode())
        self.path = re.search(r"location: (\S+)", answer.decode())[1]
        for phone, name in zip(guests, self._names[1:], strict=False):
            await phone.requests.post(f"{self.path}/players", msgspec.json.encode({"name": name}))
        for _ in range(SEATS - len(self.phones)):
            await host.send({"type": "add_bot", "bot": "expert"})

    def _next_tap(self) -> tuple[Phone, dict] | None:
        able = [phone for phone in self.phones if "data-command" in phone.dock]
        if not able:
            return None
        phone = self.dice.choice(able)
        command = msgspec.json.decode(html.unescape(_COMMAND.search(phone.dock)[1]))
        if command["type"] == "vote":
            command["approve"] = self.dice.random() < APPROVAL
        elif command["type"] == "play":
            command["sabotage"] = self.dice.random() < SABOTAGE
        elif command["type"] == "propose":
            command |= self._pick(int(_TEAM_SIZE.search(phone.dock)[1]))
        return phone, command

    def _pick(self, size: int) -> dict:
        """The leader's page sends a draft for each player that is tapped, and then the team."""
        if len(self._draft) == size:
            team, self._draft = self._draft, []
            return {"team": team}
        self._draft.append(self.dice.choice([s for s in range(SEATS) if s not in self._draft]))
        return {"type": "draft", "team": self._draft}


class RelayedTable(Table):
    """The same phones at the bare relay, which knows no game: they vote for ever."""

    async def _seat_everyone(self) -> None:
        self.path = f"/t/{secrets.token_hex(4)}"

    def _next_tap(self) -> tuple[Phone, dict]:
        return self.dice.choice(self.phones), {"type": "vote", "turn": 1, "approve": True}
