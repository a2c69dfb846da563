"""The built files in Chromium. Each start of Python costs seconds, so each test is a long story."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from resistance.files.reader import read_records
from resistance.storage import restore
from scripts.pocket.release import write_pieces
from tests.support.phones import play_until
from tests.support.pocket import BUILT, FileHost, Pocket
from tests.support.servers import eventually, server_thread

pytestmark = pytest.mark.built

OLDEST_DATABASE = Path(__file__).parents[1] / "storage" / "databases" / "0001.sql"
SEEDED_GAMES = """
from random import Random
from resistance import Deal, ExpertBot, Game, Record
from resistance.bots.selfplay import play_phases
from resistance.game import setups

def play(players, setup):
    dice, rules = Random(players), setups.named(players)[setup].rules
    start = Game.start(list("ABCDEFGHIJ")[:players], Deal.draw(players, dice, rules), rules)
    *_, end = play_phases(start, ExpertBot(dice))
    return end.record().to_json()

records = "\\n".join(play(5 + n % 6, setup) for n, setup in enumerate(setups.named(7)))
records
"""
DAILY_PUZZLES = """
from datetime import date
from resistance.puzzles import daily

proofs = repr([daily(date(2027, 1, day)).proof for day in range(1, 8)])
proofs
"""


@pytest.fixture
def host(tmp_path):
    host = FileHost(shutil.copytree(BUILT, tmp_path / "site")).start()
    yield host
    host.stop()
    assert host.missed == []


@pytest.fixture
def pocket(browser, host):
    pocket = Pocket(browser, host.url)
    pocket.shell.on("dialog", lambda dialog: dialog.accept())
    yield pocket
    pocket.context.close()
    assert pocket.problems == []


def downloaded(pocket, link):
    with pocket.shell.expect_download() as download:
        link.click()
    return download.value.path()


def publish_anew(folder):
    """Returns the pieces that are new."""
    release = json.loads((folder / "release.json").read_bytes())
    index = (folder / "index.html").read_bytes().replace(release["id"].encode(), b"newer")
    changed = {"index.html": index, "shell.css": (folder / "shell.css").read_bytes() + b"\n"}
    files = {name: write_pieces(folder, name, body) for name, body in changed.items()}
    release |= {"id": "newer", "files": release["files"] | files}
    (folder / "release.json").write_text(json.dumps(release), encoding="utf-8")
    return [f"/pieces/{piece['hash']}.bin" for file in files.values() for piece in file["pieces"]]


def test_an_evening_with_the_file_host_gone(pocket, host, tmp_path):
    pocket.launch()
    expect(pocket.says("not-lasting")).to_be_visible()
    expect(pocket("#code")).to_be_hidden()
    pocket.check_fit()
    host.stop()

    pocket("#name").fill("Ada")
    pocket("form[method=post] .primary").click()
    pocket.add_player("Bořek")
    expect(pocket(".qr, [data-share]")).to_have_count(0)
    pocket.start()
    play_until([pocket], "vote")
    pocket.answer(*eventually(lambda: (state := pocket.state())[1] and state))
    _, second_voter = eventually(lambda: (state := pocket.state())[1] and state)
    pocket.shell.reload()
    assert pocket.live().state() == ["vote", second_voter]
    pocket.tab("talk")
    pocket("#chat_form input[type=text]").fill("Ada is a spy")
    pocket("#chat_form input[type=text]").press("Enter")
    expect(pocket("#chat")).to_contain_text("Ada is a spy")
    play_until([pocket])
    table = pocket.shell.url.partition("#")[2]

    pocket.open(f"{table}/club")
    pocket("main form input[type=text]").first.fill("Tram")
    pocket("main form .primary").first.click()
    expect(pocket(".cloth")).to_contain_text("1 game")
    links = pocket.open("/")(".links a").evaluate_all("links => links.map((each) => each.href)")
    assert len(links) > 4 and links[-1].endswith("/pocket")
    for path in links:
        expect(pocket.open(path)("main :is(a, button):visible").first).to_be_visible()
        expect(pocket("body")).not_to_contain_text("Dead end")
    pocket.check_fit()
    records = downloaded(pocket, pocket("[href$=records]"))
    (record,) = (entry.unwrap() for entry in read_records(records))
    assert {"Ada", "Bořek"} < set(record.players)
    backup = downloaded(pocket, pocket("[href$=backup]"))
    pocket(".played a").click()
    expect(pocket("#next")).to_be_visible()
    replay = re.search(r"/games/[\w-]+", pocket.shell.url)[0]

    restore(url := f"sqlite:///{tmp_path / 'server.db'}", backup)
    with server_thread(url) as server:
        assert "Bořek" in server.http.get(replay).text

    with closing(sqlite3.connect(old := tmp_path / "old.db")) as database:
        database.executescript(OLDEST_DATABASE.read_text(encoding="utf-8"))
        (game,) = database.execute("SELECT id FROM games").fetchone()
    with pocket.open("/pocket").shell.expect_file_chooser() as chooser:
        pocket("[data-load]").click()
    chooser.value.set_files(old)
    expect(pocket(f"[href$='{game}']")).to_be_visible()


def test_a_browser_that_cannot_run_it_is_told_and_fetches_nothing(browser, host):
    pocket = Pocket(browser, host.url, language="cs-CZ")
    pocket.context.add_init_script("delete window.DecompressionStream")
    pocket.shell.goto(host.url)
    expect(pocket.says("unfit")).to_contain_text("nepoběží")
    pocket.context.close()
    assert "/release.json" not in host.served


def test_a_bad_link_a_full_disk_a_second_tab_and_an_update(pocket, host):
    def pieces():
        return [path for path in host.served.elements() if path.startswith("/pieces/")]

    host.refuses = lambda path: path.startswith("/pieces/") and len(pieces()) >= 50
    pocket.shell.goto(host.url)
    pocket("#languages summary").click()
    pocket("[hreflang=cs]").click()
    expect(pocket("html")).to_have_attribute("lang", "cs")
    pocket("#name").fill("Ada")
    pocket("[name=bots]").click()
    expect(pocket.says("cut-off")).to_contain_text("Spojení")
    host.refuses = lambda path: False
    expect(pocket.live()("#bar .me")).to_have_text("Ada")
    expect(pocket("html")).to_have_attribute("lang", "cs")
    assert len(pieces()) == len(set(pieces()))

    here = {}
    exec(SEEDED_GAMES, here)
    assert pocket.python(SEEDED_GAMES) == here["records"]
    exec(DAILY_PUZZLES, here)
    assert pocket.python(DAILY_PUZZLES) == here["proofs"]

    devtools = pocket.context.new_cdp_session(pocket.shell)
    origin = {"origin": f"http://127.0.0.1:{host.port}"}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    pocket.tab("talk")
    pocket("#chat_form input[type=text]").fill("Ahoj")
    pocket("#chat_form input[type=text]").press("Enter")
    expect(pocket.says("full")).to_be_visible(timeout=60_000)
    backup = downloaded(pocket, pocket.says("full").locator("button"))
    assert backup.read_bytes().startswith(b"SQLite")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    expect(pocket.says("full")).to_be_hidden()
    expect(pocket("#chat")).to_contain_text("Ahoj")

    fresh, before = publish_anew(host.folder), pieces()
    first, table = pocket.shell, pocket.shell.url.partition("#")[2]
    held = "async () => (await (await import('./releases.js')).release('next'))?.id"
    host.refuses = lambda path: path == fresh[0]
    first.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: fresh[1] in pieces())
    assert first.evaluate(held) is None
    host.refuses = lambda path: False
    first.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: first.evaluate(held))
    assert sorted(pieces()) == sorted(before + fresh)
    host.stop()

    pocket.use(pocket.context.new_page())
    pocket.shell.on("dialog", lambda dialog: dialog.accept())
    expect(pocket.launch(table)("#chat")).to_contain_text("Ahoj")
    expect(first.locator("aside[lang=cs] [data-says=elsewhere]")).to_be_visible()
    eventually(lambda: not first.evaluate("document.querySelector('iframe')") and not first.workers)
    overtaken = """async () => (await import('./blocks.js')).writeBlocks([]).catch(
        (error) => error.constructor.name)"""
    assert first.evaluate(overtaken) == "Overtaken"

    release = pocket.shell.locator("html")
    expect(release).not_to_have_attribute("data-release", "newer")
    pocket("[data-key=menu]").click()
    pocket.command("abandon", "#menu").click()
    pocket.reach("lobby")
    pocket("[data-key=menu]").click()
    pocket("#menu [href='/']").click()
    expect(release).to_have_attribute("data-release", "newer")
    expect(pocket.live()(f"[href='{table}']")).to_be_visible()


def test_the_licences_come_along():
    text = (BUILT / "licences.txt").read_text(encoding="utf-8")
    for words in ("Pyodide", "NumPy Developers", "SQLAlchemy", "SIL OPEN FONT LICENSE"):
        assert words in text
