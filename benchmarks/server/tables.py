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

from benchmarks.server.wire import HOST, Busy, Requests, Socket, browser_headers

NAMES = ("Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita")
SEATS = len(NAMES)
# With these, a game takes about nine proposals and a hundred moves.
APPROVAL, SABOTAGE = 0.52, 0.7
# As on the pages: a tap that comes sooner after the last goes by POST.
BETWEEN_COMMANDS = 0.25
_COMMAND = re.compile(r'data-command="((?![^"]*nudge)[^"]*)"')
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
    marks: dict | None = None
    answers: int | None = None
    refusal: dict | None = None
    error: dict | None = None


_decode_frame = msgspec.json.Decoder(_Frame).decode


class Phone:
    def __init__(self, table: "Table", port: int) -> None:
        self.table, self.port = table, port
        self.headers = browser_headers(port, secrets.token_urlsafe(16))
        self.requests = Requests(port, self.headers, table.address)
        self.socket = self.fetching = None
        self.dock = ""
        self._sent_at = 0.0
        self._answer = None

    async def watch(self) -> None:
        path = f"{self.table.path}/live{self.table.query}"
        _, self.socket = await asyncio.get_running_loop().create_connection(
            lambda: Socket(path, self.headers, self._show),
            HOST,
            self.port,
            local_addr=(self.table.address, 0),
        )

    async def send(self, command: dict) -> None:
        found = _PLAYER.search(self.dock)
        player, command = found and int(found[1]), command | {"id": secrets.token_hex(9)}
        if not self.socket or perf_counter() - self._sent_at < self.table.between_commands:
            path = f"{self.table.path}/commands" + (f"?player={player}" if player else "")
            await self.requests.ask(path, msgspec.json.encode(command))
        else:
            self._sent_at, self._answer = perf_counter(), asyncio.get_running_loop().create_future()
            self.socket.send(
                msgspec.json.encode({"number": 1, "player": player, "command": command})
            )
            await self.answered()
        self.table.stored += 1

    async def answered(self) -> None:
        if refusal := await self._answer:
            raise RuntimeError(refusal)

    def close(self) -> None:
        self.requests.close()
        if self.socket:
            self.socket.close()
        if self.fetching:
            self.fetching.cancel()

    def _show(self, text: bytes, wire_bytes: int) -> None:
        frame = _decode_frame(text)
        if frame.error:
            raise ConnectionError(frame.error)
        if frame.answers:
            self._answer.set_result(frame.refusal)
            if frame.marks is None:
                return
        if dock := frame.regions.get("dock"):
            if "data-game" in dock and "data-game" not in self.dock:
                self.fetching = asyncio.create_task(self._fetch_awards())
            self.dock = dock
        self.table.shown_on(self, wire_bytes)

    async def _fetch_awards(self) -> None:
        while "data-game" in self.dock:
            try:
                await self.requests.ask(f"{self.table.path}/awards{self.table.query}")
                return
            except Busy:
                await asyncio.sleep(1)
            except RuntimeError:
                if "data-game" in self.dock and not self.table.rematching:
                    raise
                return


class RelayedPhone(Phone):
    async def answered(self) -> None:
        """Its own message, coming back, is the answer."""


class Table:
    """Its people sit on the given servers in turn. Expert bots take the seats that are left.

    `stored` counts the changes that were acknowledged.
    """

    phone = Phone
    between_commands = BETWEEN_COMMANDS

    def __init__(self, number: int, ports: list[int], people: int = SEATS) -> None:
        self.tally = Tally()
        self.dice = Random(number)
        # A home of its own on loopback, so that the limits of an address hold as they do in life.
        self.address = f"127.1.{number // 250}.{number % 250 + 1}"
        self.phones = [self.phone(self, ports[(number + n) % len(ports)]) for n in range(people)]
        self.path = ""
        self.query = f"?lang={('cs', 'en')[number % 2]}&names=resistance"
        self.stored = 0
        self.rematching = self.resting = False
        # Names differ between tables, as they do in life, so that no cache is flattered.
        self._names = [f"{name} {number}" for name in NAMES]
        self._draft: list[int] = []
        self._behind: set[Phone] = set()
        self._all_shown = None

    async def open(self) -> None:
        await self._seat_everyone()
        for phone in self.phones:
            shown = self._expect_frames([phone])
            await phone.watch()
            await shown

    def close(self) -> None:
        for phone in self.phones:
            phone.close()

    async def version(self) -> int:
        answer = await self.phones[0].requests.ask(self.path.replace("/t/", "/api/tables/"))
        return msgspec.json.decode(answer.partition(b"\r\n\r\n")[2])["version"]

    async def move(self) -> None:
        """One tap by someone who has a button to tap, if anyone has."""
        if tap := self._next_tap():
            phone, command = tap
            if command["type"] == "ready":
                await phone.requests.ask(f"{self.path}/role", b"{}")
            self.rematching = command["type"] == "rematch"
            shown, sent_at = self._expect_frames(self.phones), perf_counter()
            await phone.send(command)
            latency = await shown - sent_at
            self.tally.latencies.append(latency)
            self.tally.games += self.rematching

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
        """After Busy, a further call goes on where this one stopped."""
        host = self.phones[0]
        if not self.path:
            answer = await host.requests.ask("/", urlencode({"name": self._names[0]}).encode())
            self.path, self.stored = re.search(r"location: (\S+)", answer.decode())[1], 1
        for phone, name in [*zip(self.phones, self._names, strict=False)][self.stored :]:
            await phone.requests.ask(f"{self.path}/players", msgspec.json.encode({"name": name}))
            self.stored += 1
        for _ in range(SEATS - len(self.phones)):
            await host.send({"type": "add_bot", "bot": "expert"})

    def _next_tap(self) -> tuple[Phone, dict] | None:
        able = [phone for phone in self.phones if _COMMAND.search(phone.dock)]
        if not able:
            return None
        phone = self.dice.choice(able)
        command = msgspec.json.decode(html.unescape(_COMMAND.search(phone.dock)[1]))
        if command["type"] == "vote":
            command["approve"] = self.dice.random() < APPROVAL
        elif command["type"] == "answer":
            command["option"] = "fail" if self.dice.random() < SABOTAGE else "success"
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

    phone = RelayedPhone

    async def _seat_everyone(self) -> None:
        self.path = f"/t/{secrets.token_hex(4)}"

    def _next_tap(self) -> tuple[Phone, dict]:
        return self.dice.choice(self.phones), {"type": "vote", "turn": 1, "approve": True}


class PostingTable(RelayedTable):
    """Every move goes to the relay by POST, as it does where no socket opens."""

    between_commands = float("inf")
