"""Keeping a device's logbook.

As for a club, a move only leaves its finished game to be found, under the key that the device had
at that table. Only the device's token leads from those keys to its logbook.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Final, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from resistance.clubs.books import WRITTEN_AT_ONCE
from resistance.clubs.games import filed
from resistance.clubs.logbook import NOBODY, Logbook, Note, summed
from resistance.game import Record
from resistance.review import Review
from resistance.standings import METHOD
from resistance.storage import Conflict
from resistance.storage.logbooks import Unfiled
from resistance.tables.archive import FinishedGame
from resistance.tables.errors import NotFound, TryAgain
from resistance.tables.hosting.hall import Hall
from resistance.tables.keys import key_of
from resistance.work import CLUBS

T = TypeVar("T")

_TRIES: Final = 10
_LOGBOOK: Final = msgspec.json.Decoder(Logbook)
_NOTE: Final = msgspec.json.Decoder(Note)


class Keeper:
    """For the device with this token. Every call may raise StorageDown."""

    def __init__(self, hall: Hall, token: str) -> None:
        self._hall, self._store, self._token = hall, hall.store.logbooks, token
        self._holder = key_of("logbook", token)

    async def claim(self, scopes: Iterable[str]) -> None:
        """The games that it has finished at the tables whose keys have these scopes."""
        await self._store.claim(self._holder, [key_of(each, self._token) for each in scopes])

    async def settled(self) -> Logbook:
        """With all that it has claimed. As a rule none is new, and this is two small reads."""
        while rows := await self._store.unfiled(self._holder, WRITTEN_AT_ONCE):
            await self._file(await CLUBS.each(self._note_of, rows))
        _, body = await self._store.summary(self._holder)
        logbook = _LOGBOOK.decode(body) if body else Logbook()
        return logbook if logbook.method == METHOD else await self._change(lambda _: [])

    async def choose(self, game_id: str, seat: int) -> Logbook:
        """Which of a shared phone's seats was its owner's."""

        def chosen(notes: dict[str, Note]) -> list[Note]:
            note = notes.get(game_id)
            if not note or len(note.seats) == 1 or seat not in (*note.seats, NOBODY):
                raise NotFound("no_such_game")
            return [replace(note, chosen=seat)]

        return await self._change(chosen)

    async def review_one(self, review: Callable[[Record, int], Awaitable[Review]]) -> Logbook:
        logbook = await self.settled()
        if not logbook.unreviewed:
            return logbook
        game_id, seat = next(iter(logbook.unreviewed.items()))
        slips: tuple[str, ...] = ()
        with suppress(NotFound):
            found = await review((await self._hall.finished_game(game_id)).record, seat)
            slips = tuple(dict.fromkeys(each.slip for each in found.mistakes if each.slip))

        def reviewed(notes: dict[str, Note]) -> list[Note]:
            note = notes.get(game_id)
            return [replace(note, slips=note.slips | {seat: slips})] if note else []

        return await self._change(reviewed)

    async def wipe(self) -> None:
        await self._in_turn(lambda version: self._store.wipe(self._holder, version))

    def _note_of(self, row: Unfiled) -> Note:
        game = FinishedGame.decode(row.archive)
        names = game.record.players
        seats = {seat: key_of(self._token, names[seat].casefold()) for seat in row.seats}
        note = filed(game, (None,) * len(names), struck=False)
        return Note(row.game, row.finished_at, note, seats, game.practice)

    async def _file(self, new: Sequence[Note]) -> None:
        async def save(version: int) -> None:
            # Another request may have filed them meanwhile, or wiped them.
            rows = await self._store.unfiled(self._holder, WRITTEN_AT_ONCE)
            waiting = {each.game for each in rows}
            await self._save(version, lambda _: [each for each in new if each.id in waiting])

        await self._in_turn(save)

    async def _change(self, edit: Callable[[dict[str, Note]], list[Note]]) -> Logbook:
        return await self._in_turn(lambda version: self._save(version, edit))

    async def _save(self, version: int, edit: Callable[[dict[str, Note]], list[Note]]) -> Logbook:
        bodies = await self._store.notes(self._holder)
        notes = {note.id: note for note in await CLUBS.each(_NOTE.decode, bodies)}
        changed = {note.id: note for note in edit(notes)}
        logbook = await CLUBS.run(lambda: summed((notes | changed).values()))
        texts = {game_id: _text(note) for game_id, note in changed.items()}
        await self._store.save(self._holder, version, _text(logbook), texts)
        return logbook

    async def _in_turn(self, step: Callable[[int], Awaitable[T]]) -> T:
        """`step` gets the stored version, and reruns if another request has moved that on."""
        for tried in range(_TRIES):
            with suppress(Conflict):
                version, _ = await self._store.summary(self._holder)
                return await step(version)
            await asyncio.sleep(0.02 * tried)
        raise TryAgain("server_busy")


def _text(value: Struct) -> str:
    return msgspec.json.encode(value).decode()
