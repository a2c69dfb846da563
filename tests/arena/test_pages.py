"""The examples and exact figures in the pages on bots and learning."""

import json
import re

from resistance import Rules
from resistance.arena.outside.bot_process import answer
from resistance.arena.outside.piped_players import open_bot
from resistance.game.rules import PRESETS, SPIES
from tests.arena.batch.test_engine import exact_win_rate
from tests.arena.helpers import ROOT, play, tournament
from tests.test_docs import blocks


def test_the_first_bot_beats_random(tmp_path):
    (source,) = blocks("docs/arena.md", "python")
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    standings, _ = play(tournament("random", f"{tmp_path / 'mine.py'}:Mine", games=300))
    assert [(row.name, row.tally.forfeits) for row in standings.rows()] == [
        ("Mine", 0),
        ("random", 0),
    ]


def test_the_sample_request_is_answered():
    request = blocks("docs/bot-protocol.md", "json")[0]
    reply = answer(open_bot("simple"), request.encode())
    assert json.dumps(reply) in ('{"approve": true}', '{"approve": false}')


def test_the_learning_examples_run(capsys):
    for source in blocks("docs/learning.md", "python"):
        exec(source, {})
    assert 0 < float(capsys.readouterr().out) < 0.5


def test_the_exact_chances():
    page = (ROOT / "docs/learning.md").read_text(encoding="utf-8")
    exact = [exact_win_rate(players, Rules(preset)) for preset in PRESETS for players in SPIES]
    assert re.findall(r"\| (\d+\.\d+%)", page) == [f"{float(each):.2%}" for each in exact]
