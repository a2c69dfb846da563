"""The edition's Python, on CPython, with a dictionary for the browser's storage."""

import asyncio
import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from resistance import Record
from resistance.pocket.device import Device
from resistance.pocket.gateway import Gateway
from resistance.pocket.vault import BLOCK_BYTES

SAMPLES = Path(__file__).parents[1] / "storage" / "databases"


class Browser:
    def __init__(self, blocks=()):
        self.blocks, self.writes, self.playing = dict(blocks), [], None
        self.room = asyncio.Event()
        self.room.set()

    async def keep(self, changes):
        await self.room.wait()
        self.writes.append(changes)
        self.blocks = {key: block for key, block in (self.blocks | changes).items() if block}

    @asynccontextmanager
    async def tab(self):
        with TemporaryDirectory() as folder:
            device = Device(Path(folder), self.blocks, self.keep)
            await device.open()
            self.gateway = Gateway(device, lambda playing: setattr(self, "playing", playing))
            yield self
            await device.close()

    async def ask(self, path, body=None):
        method = "GET" if body is None else "POST"
        return await self.gateway.request(method, f"https://files.test{path}", {}, body or b"")

    async def text(self, path):
        answer = await self.ask(path)
        assert answer.status == 200
        return answer.body.decode()

    async def host(self, form=b"name=Ada"):
        return dict((await self.ask("/", form)).headers)["location"]


def sample(name, folder):
    with closing(sqlite3.connect(path := folder / "sample.db")) as database:
        database.executescript((SAMPLES / name).read_text(encoding="utf-8"))
        games = [game for (game,) in database.execute("SELECT id FROM games")]
    return path.read_bytes(), games


def test_a_seat_and_its_game_outlast_the_tab():
    async def story():
        browser = Browser()
        async with browser.tab():
            table = await browser.host(b"name=Ada&bots=yes")
            assert browser.playing is False
            await browser.ask(table)
            assert browser.playing
            killed = Browser(browser.blocks)
        async with killed.tab():
            assert f'href="{table}"' in await killed.text("/")
            assert b"role-name" in (await killed.ask(f"{table}/role", b"{}")).body

    asyncio.run(story())


def test_no_answer_and_no_frame_leaves_before_it_is_saved_but_a_backup_does():
    async def story():
        async with Browser().tab() as browser:
            table, frames = await browser.host(), asyncio.Queue()
            socket = browser.gateway.connect(f"wss://files.test{table}/live", {}, frames.put_nowait)
            assert "Ada" in await frames.get()
            browser.room.clear()
            joining = asyncio.create_task(browser.ask(f"{table}/players", b'{"name": "Zuzana"}'))
            while b"Zuzana" not in (await browser.ask("/pocket/backup")).body:
                await asyncio.wait([joining], timeout=0.01)
            await asyncio.wait([joining], timeout=0.1)
            assert not joining.done() and frames.empty()
            browser.room.set()
            assert (await joining).status == 204
            assert "Zuzana" in await frames.get()
            assert any(b"Zuzana" in block for block in browser.blocks.values())
            socket.leave()
            await socket.task

    asyncio.run(story())


def test_only_the_blocks_that_changed_are_written():
    async def story():
        async with Browser().tab() as browser:
            await browser.ask("/")
            await browser.ask("/rules")
            (first,) = browser.writes
            await browser.ask("/?lang=cs")
            assert 0 < len(browser.writes[1]) < len(first)
            assert 'lang="cs"' in (await browser.text("/rules"))[:60]

    asyncio.run(story())


@pytest.mark.parametrize("name", sorted(each.name for each in SAMPLES.glob("*.sql")))
def test_what_an_earlier_version_kept_is_migrated(name, tmp_path):
    image, games = sample(name, tmp_path)
    starts = range(0, len(image), BLOCK_BYTES)
    blocks = {f"games/{n}": image[at : at + BLOCK_BYTES] for n, at in enumerate(starts)}

    async def story():
        async with Browser(blocks).tab() as browser:
            listed = re.findall(r'href="/games/([^"]+)"', await browser.text("/pocket"))
            assert games and set(listed) == set(games)
            lines = (await browser.text("/pocket/records")).splitlines()
            assert len([Record.from_dict(json.loads(line)) for line in lines]) == len(games)

    asyncio.run(story())


def test_a_backup_moves_the_seats_to_another_phone_whose_own_games_can_be_had_back():
    async def story():
        async with Browser().tab() as old, Browser().tab() as new:
            table, own = await old.host(b"name=Ada&bots=yes"), await new.host()
            backup = (await old.ask("/pocket/backup")).body
            assert (await new.ask("/pocket/backup", backup)).status == 204
            assert b"role-name" in (await new.ask(f"{table}/role", b"{}")).body
        async with new.tab():
            assert (await new.ask(own)).status == 404
            await new.ask("/pocket/backup", (await new.ask("/pocket/replaced")).body)
            assert (await new.ask(own)).status == 200

    asyncio.run(story())


@pytest.mark.parametrize("fault", ["empty", "text", "cut short", "newer"])
def test_a_file_that_cannot_be_loaded_changes_nothing(fault, tmp_path):
    image, _ = sample("0003.sql", tmp_path)
    given = {"empty": b"", "text": b"{}" * 500, "cut short": image[: len(image) // 2]}

    async def story():
        async with Browser().tab() as browser:
            table = await browser.host()
            file = given.get(fault, image.replace(b"0003", b"9999"))
            answer = await browser.ask("/pocket/backup", file)
            assert answer.status == 422
            assert (b"newer version" if fault == "newer" else b"no backup") in answer.body
            assert "Ada" in await browser.text(table)

    asyncio.run(story())
