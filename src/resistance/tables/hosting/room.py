"""A table as the web sees it: who acts, what each may know, and who waits for a change."""

import asyncio
import dataclasses
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from resistance.storage import Store
from resistance.tables.commands import Command
from resistance.tables.decisions import handover, seating
from resistance.tables.decisions.decide import decide
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.errors import Forbidden, UnknownToken
from resistance.tables.events import TableEvent
from resistance.tables.hosting.author import Author
from resistance.tables.hosting.load import Load
from resistance.tables.hosting.uptime import Uptime
from resistance.tables.keys import MOVE_CODE_LENGTH, SOUNDING_SCREEN, key_of, new_code, tidy_code
from resistance.tables.state import Person
from resistance.tables.view import DeviceView, PublicTable, device_view, public_table


class Room(Author):
    """Methods that change the table raise ResistanceError, as `change` describes."""

    def __init__(self, code: str, store: Store, pace: Pace, uptime: Uptime, load: Load) -> None:
        super().__init__(code, store, pace, uptime, load)
        self.used_at, self._load = 0.0, load
        self._presence_asked = self._presence_known = 0
        self._watchers: set[Callable[[], None]] = set()
        self._watchers_told = True
        self._public: PublicTable | None = None

    @property
    def busy(self) -> bool:
        return bool(self._watchers) or super().busy

    @property
    def stopped_at(self) -> float | None:
        """Set from when an outage is noticed until the table's clocks have been put off."""
        return None if self.keeper.due is None else self._uptime.stopped_at(self.table.downtime)

    async def load(self) -> None:
        await self._read_presence()
        await self.catch_up()

    async def catch_up(self) -> None:
        await super().catch_up()
        if self._store.peers is None:
            self.keeper.start()

    def hear(self, version: int | None) -> None:
        super().hear(version)
        if version is None and not self.closed:
            self._read_soon(self._read_presence)

    def show_outage(self) -> None:
        if self.stopped_at:
            self._changed()

    @property
    def key_scope(self) -> str:
        return self.table.key_scope or self.code

    def key(self, token: str) -> str:
        return key_of(self.key_scope, token)

    def view(self, key: str | None) -> DeviceView:
        if self._public is None:
            self.check_open()
            self._public = public_table(self.table, self.presence.online)
        return device_view(self.table, self._public, key)

    def person(self, key: str | None, person_id: int | None = None) -> Person:
        """Who acts. A device that holds several seats names one."""
        if key is None:
            raise Forbidden("not_a_player")
        held = self.table.holding(key)
        if not held:
            raise UnknownToken("unknown_token")
        self.presence.touch(key)
        for person in held:
            if person_id in (None, person.id):
                return person
        raise Forbidden("not_your_seat")

    @contextmanager
    def watch(self, key: str | None, on_change: Callable[[], None]) -> Iterator[None]:
        """`on_change` is called soon after a change, or once for several. It must not raise."""
        self._watchers.add(on_change)
        if key:
            self.presence.connect(key)
        try:
            yield
        finally:
            self._watchers.discard(on_change)
            if key:
                self.presence.disconnect(key)

    async def command(
        self,
        key: str | None,
        command: Command,
        person: int | None = None,
        ratings: Mapping[str, float] | None = None,
    ) -> None:
        def decision(now: Situation) -> list[TableEvent]:
            now = dataclasses.replace(now, ratings=ratings) if ratings else now
            return decide(now, self.person(key, person), command)

        command_key = key_of(key, str(command.id)) if key and command.id is not None else None
        await self.change(decision, command_key)

    async def join(
        self,
        key: str,
        name: str,
        *,
        seated: bool = True,
        watching: bool = False,
        face: int | None = None,
    ) -> None:
        await self.change(
            lambda now: seating.join(now, name, key, seated=seated, watching=watching, face=face)
        )
        self.presence.touch(key)

    async def claim(self, key: str, player: int) -> None:
        await self.change(lambda now: handover.claim(now, player, key))

    async def cancel_claims(self, key: str | None) -> None:
        await self.change(lambda now: handover.cancel_claims(now, key))

    async def offer_seat(self, key: str | None, person: int | None = None) -> str:
        """A short code that moves this seat to whichever device enters it first."""
        move_code = new_code(MOVE_CODE_LENGTH)
        offer_key = self.key(move_code)
        await self.change(lambda now: handover.offer(now, self.person(key, person), offer_key))
        return move_code

    async def accept_offer(self, key: str, move_code: str) -> None:
        offer_key = self.key(tidy_code(move_code))
        await self.change(lambda now: handover.accept_offer(now, offer_key, key))
        self.presence.touch(key)

    def welcome_back(self) -> None:
        """Count every player as present for a while."""
        for key in self.table.devices:
            self.presence.touch(key)

    def _moved_on(self, due: float | None) -> None:
        if self.table.running:
            self._load.note_move(self.code)
        self._show_presence()
        self._changed()
        self.keeper.move_to(due)

    async def _read_presence(self) -> None:
        if self._store.peers:
            self._presence_asked = asked = self._presence_asked + 1
            devices = await self._store.peers.devices(self.code)
            if asked > self._presence_known:
                self._presence_known = asked
                self.presence.seen_elsewhere(devices)

    def _presence_changed(self, keys: frozenset[str]) -> None:
        # Any browser that looks on has a key, but its coming and going is no news.
        if SOUNDING_SCREEN in keys or any(person.key in keys for person in self.table.people):
            self._show_presence()
            self._changed()
            if self.table.claims:
                self._begin(handover.recount)

    def _show_presence(self) -> None:
        if self._store.peers:
            keys = [SOUNDING_SCREEN, *(person.key for person in self.table.people)]
            self._store.peers.show(self.code, self.presence.here.intersection(keys))

    def _changed(self) -> None:
        if self.closed:
            self.presence.close()
            self.keeper.move_to(None)
        self._public = None
        if self._watchers and self._watchers_told:
            self._watchers_told = False
            asyncio.get_running_loop().call_soon(self.tell_watchers)

    def tell_watchers(self) -> None:
        self._watchers_told = True
        for on_change in self._watchers:
            on_change()
