"""What an operator sees: the log and the metrics."""

import asyncio
import logging
import re
from pathlib import Path

import pytest
import typer
from prometheus_client.parser import text_string_to_metric_families

from resistance.cli import app
from resistance.web.guards import limits
from resistance.web.serving.logs import Discreet, Unrepeated
from tests.support.api import Table
from tests.support.servers import server_thread
from tests.support.watching import watching


def test_a_game_leaves_counts_in_the_metrics_and_nothing_in_the_log(server_process):
    server = server_process(RESISTANCE_METRICS="on")
    announced, table = server.output.read_bytes(), Table(server)
    with watching(table.host):
        version = table.start().play_until("over", approve=False)["version"]
        table.host.attempt("start")
        page = server.http.get("/metrics").text
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    assert samples["resistance_tables",] == samples["resistance_sockets",] == 1
    assert samples["resistance_appends_total", "stored"] == version
    assert samples["resistance_request_seconds_count", "api.command", "409"] == 1
    assert table.code not in page
    assert server.output.read_bytes() == announced


def test_metrics_are_off_unless_asked_for(server):
    assert server.http.get("/metrics").status_code == 404


def test_a_crash_is_logged_by_its_place_and_without_its_values(database, caplog, monkeypatch):
    def crash(room, key, _words):
        asyncio.get_running_loop().call_soon(int, key)
        raise ValueError(token, room.table.game.deal)

    caplog.handler.setFormatter(Discreet())
    with server_thread(database) as server:
        table = Table(server).start()
        token, logged = table.host.token, logging.getLogger("uvicorn.error")
        monkeypatch.setattr("resistance.web.api.routes.view_json", crash)
        assert table.host.get().status_code == 500
    assert {record.name for record in caplog.records} == {logged.name, "asyncio"}
    assert "in crash\n" in caplog.text
    assert caplog.text.count("\nValueError") == 2
    assert not re.search(rf"{token}|spy|[0-9a-f]{{32}}", caplog.text, re.IGNORECASE)


def test_the_same_trouble_is_told_once_in_a_while(monkeypatch):
    once = Unrepeated()

    def told(text):
        return once.filter(logging.makeLogRecord({"msg": text}))

    assert [told("down"), told("down"), told("full")] == [True, False, True]
    monkeypatch.setattr("resistance.web.serving.logs.REPEAT_AFTER_SECONDS", 0)
    assert told("down")


@pytest.fixture
def manual():
    return (Path(__file__).parents[3] / "docs/hosting.md").read_text(encoding="utf-8")


def test_every_setting_is_a_variable_and_in_the_manual(manual):
    for option in typer.main.get_command(app).commands["serve"].params:
        flag = option.opts[0]
        assert option.envvar == "RESISTANCE_" + flag[2:].upper().replace("-", "_")
        assert f"| `{flag}" in manual


def test_the_manual_states_each_rate(manual):
    for code, rate in limits.RATES.items():
        (row,) = [line for line in manual.splitlines() if f"`{code}` |" in line]
        pace = (
            f"{rate.per_second:g} a second"
            if rate.per_second >= 1
            else f"1 every {1 / rate.per_second:g} s"
        )
        assert f"{rate.burst:,} at once, then {pace}" in row
