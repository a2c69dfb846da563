"""What an earlier version stored still opens. scripts/sample_database.py writes the samples."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from alembic import command
from alembic.config import Config

from resistance import storage
from resistance.game import Answer, Move
from resistance.game.modules import MODULES
from resistance.tables.events import Entry, Moved, TableEvent
from resistance.tables.evolve import evolve
from resistance.tables.hosting.hall import Keeping
from resistance.tables.state import Table
from tests.support.api import Seat
from tests.support.postgres import connected, sql
from tests.support.servers import server_thread

SAMPLES = sorted(Path(__file__).with_name("databases").glob("*.sql"))


def restore(sample, database):
    text = sample.read_text(encoding="utf-8")
    if database.startswith("sqlite"):
        with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
            connection.executescript(text)
        return
    with connected(database) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", f"{storage.__name__}:migrations")
        command.upgrade(config, re.search(r"""alembic_version" VALUES\('(\w+)""", text)[1])
        for name in set(re.findall(r'^INSERT INTO "((?!alembic)\w+)', text, re.MULTILINE)):
            connection.exec_driver_sql(f"DELETE FROM {name}")  # A migration may add rows too.
        for row in re.findall(r'^INSERT INTO "(?!alembic).*', text, re.MULTILINE):
            connection.exec_driver_sql(row.replace("%", "%%"))


def entries(database, table=None):
    rows = sql(database, "SELECT code, body FROM log ORDER BY version")
    return [Entry.decode(body) for code, body in rows if table in (None, code)]


def test_the_samples_hold_every_kind_of_event_and_move(tmp_path):
    events = []
    for sample in SAMPLES:
        restore(sample, database := f"sqlite:///{tmp_path / sample.stem}")
        events += [event for entry in entries(database) for event in entry.events]
    assert {type(event) for event in events} == set(get_args(TableEvent))
    # An `Answer` is logged only for a step that has no move of its own.
    steps = [step for module in MODULES for step in module.steps]
    unlogged = {Answer} if all(hasattr(step, "move") for step in steps) else set()
    logged = {type(each.move) for each in events if isinstance(each, Moved)}
    assert logged == set(get_args(Move)) - unlogged


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens_whole_and_its_game_goes_on(sample, either_database):
    restore(sample, either_database)
    heading = sample.read_text(encoding="utf-8").partition("\n")[0]
    code, token, role = re.fullmatch(
        r"-- Table (\w+), .* token (\S+) has the role (\w+)", heading
    ).groups()
    with server_thread(either_database, keeping=Keeping(stored=None)) as server:
        ada = Seat(server, code, token)
        view = ada.view()
        assert (view["phase"], view["team"], view["paused"]) == ("vote", [0, 5], True)
        assert (view["you"]["role"], view["waiting_for"]) == (role, [1, 2, 3, 4])
        assert [(each["name"], each["games"]) for each in view["players"][:2]] == [
            ("Ada", 1),
            ("Bořek", 1),
        ]
        assert len({each["face"] for each in view["players"][:5]}) == 5
        assert "Příliš žluťoučký kůň's" in [line["text"] for line in view["chat"]]
        assert ada.send("say", text="Sent before", id="hello") == view
        assert ada.send("pause", paused=False)["deadline"]

        (game,) = ada.get("/games").json()
        record = server.http.get(f"/games/{game['id']}/record").json()
        assert ("commander" in record["roles"], "target" in record) == (True, True)

        cookie = {"cookie": f"resistance_device={token}"}
        logged = 'INSERT INTO "logbooks"' in sample.read_text("utf-8")
        assert (game["id"] in server.http.get("/record", headers=cookie).text) == logged

        for club in re.findall(r"^-- Its club .* code (\S+)", sample.read_text("utf-8"), re.M):
            members = server.http.get(f"/api/clubs/{club}").json()["members"]
            assert [each["games"] for each in members] == [1] * 5

        table = Table()
        for version, entry in enumerate(entries(either_database, code), 1):
            table = evolve(table, version, entry)
        assert table == server.site.hall._rooms[code].table
