"""A module that only a test knows plays everywhere; `browser/test_new_module.py` has the pages."""

import sys
from pathlib import Path
from random import Random

import pytest

from resistance import Answer, Record, ResistanceError, Rules, replay
from resistance.arena.batch.lookups import tables
from resistance.arena.outside.piped_players import open_bot
from resistance.bots import BOTS, protocol
from resistance.cli.terminal.entries import read_move
from resistance.client.snapshot import Snapshot
from resistance.game.parsing import parse_json
from resistance.pettingzoo import env
from tests.game.playing import random_game, refused
from tests.support.api import Table, refusal
from tests.support.clock import HandClock
from tests.support.oracle import RULES
from tests.support.servers import eventually, server_thread

pytestmark = pytest.mark.usefixtures("oracle")

ASKED = {"toast", "bet", "peek", "honour"}


def by_question(view):
    """The answer of a program that knows nothing else."""
    question = view["question"]
    if question["shape"] == "seats":
        return {"seats": question["options"][: question["count"]]}
    return {"option": question["options"][0]} if question["shape"] == "option" else {}


def questions(seed):
    for game, _, _ in random_game(5, Rules(**RULES), Random(seed)):
        if game.turn and game.board.step:
            yield game, game.waiting_for[0]


def test_the_api_the_client_the_record_and_the_replay(server):
    table, asked = Table(server, rules=RULES).start(), set()
    while (view := table.onlooker.view())["question"]:
        asked.add(view["question"]["kind"])
        assert view["question"]["kind"] == view["phase"]
        assert "decks" not in view["record"]
        seat = table.seats[view["waiting_for"][0]]
        own = seat.get()
        assert own.json()["question"] == view["question"]
        rebuilt = Snapshot.from_json(own.content).game
        assert (rebuilt.phase, rebuilt.turn) == (view["phase"], view["turn"] - 1)
        if view["phase"] == "peek":
            wrong = seat.attempt("answer", turn=view["turn"], seats=[4])
            assert refusal(wrong) == (409, "seat_not_offered")
        seat.send("answer", turn=view["turn"], **by_question(view))
    assert asked == ASKED | {"briefing", "proposal", "vote", "mission"}
    seen = [[each["option"] for each in seat.view()["you"]["seen"]] for seat in table.seats]
    assert seen == [["success"], ["success"], ["success"], [], []]
    assert replay(Record.from_dict(view["record"])).outcome.winner == "resistance"
    page = f"/games/{view['game_id']}"
    assert server.http.get(page).status_code == 200
    steps = [server.http.get(f"{page}/step?proposal={n}").raise_for_status() for n in range(5)]
    captions = "".join(each.text.partition('id="caption"')[2] for each in steps)
    for line in ("The omen:", "Ada drinks.", "Eliška bets: Safe", "Ada sees: Success"):
        assert line in captions


def test_answers_outlive_a_restart(database):
    with server_thread(database) as server:
        table = Table(server, rules=RULES).start()
        while (view := table.onlooker.view())["phase"] != "honour":
            table.seats[view["waiting_for"][0]].move("answer", **by_question(view))
        before = table.host.view()
    with server_thread(database) as table.host.server:
        after = table.host.view()
    assert before["you"]["seen"]
    assert [after[key] for key in ("you", "record")] == [before[key] for key in ("you", "record")]


def test_timers_and_the_tables_bots_answer(database):
    clock = HandClock()
    with server_thread(database, clock=clock) as server:
        table = Table(server, people=1, bots=4, rules=RULES, timers={"other": 30}).start()
        table.answer()
        view = eventually(lambda: (v := table.host.view())["phase"] == "toast" and v)
        assert view["deadline"] == clock.now() + 30
        clock.advance(30)
        eventually(lambda: table.host.view()["phase"] == "proposal")
        table.host.send("hand_to_bot", player=table.host.id)
        view = eventually(lambda: (v := table.host.view())["phase"] == "over" and v)
        record = Record.from_dict(view["record"])
        assert replay(record).outcome
        assert (record.stand_in_moves[0].proposal, record.stand_in_moves[0].phase) == (0, "toast")
        assert server.http.get(f"/games/{view['game_id']}/step?proposal=1").status_code == 200


@pytest.mark.parametrize("name", BOTS)
def test_every_built_in_bot_answers_through_the_protocol(name):
    bot, asked = BOTS[name](Random(0)), set()
    for game, seat in questions(3):
        request = parse_json(protocol.write_request(game.view(seat)))
        asked.add(request["question"]["kind"])
        view = protocol.read_request(protocol.parse_request(request))
        assert (view.board, view.you) == (game.board, game.view(seat).you)
        reply = protocol.write_reply(view, view.checked(bot.decide(view)))
        assert protocol.read_reply(view, reply) in game.view(seat).legal_moves()
    assert asked == ASKED


@pytest.mark.parametrize("reaction", ["print('{}')", """print('{"error": "unknown"}')"""])
def test_a_program_that_knows_no_such_question_gets_the_default(reaction, tmp_path):
    path = tmp_path / "old.py"
    path.write_text(f"import sys\nfor line in sys.stdin: {reaction}\n", encoding="utf-8")
    with open_bot(f"{sys.executable} {path}") as player:
        for game, seat in {game.view().phase: (game, s) for game, s in questions(3)}.values():
            assert player.decide(game.view(seat)) in game.view(seat).answers()


def test_the_terminal(program):
    names = [word for name in "ABCDE" for word in ("--name", name)]
    root = str(Path(__file__).parents[1])
    options = {"module": "tests.support.oracle", "terminal": True, "PYTHONPATH": root}
    game = program("play", *names, "--isolated-spies", "--seed", 1, **options)
    # Whatever is asked, one of these answers it, and the others are refused.
    game.press("y\r1\r2\r3\r4\r5\r1 2\r1 2 3\r" * 150)
    game.expect("For the same deal again")
    told = game.text
    for line in (
        "The omen:",
        "drinks.",
        "1 Safe, 2 Risky",
        "bets:",
        "You saw:",
        "honours:",
        " win",
    ):
        assert line in told
    assert told.index("sees the card of:") < told.index("Mission 1 ", told.index("Team approved"))


@pytest.mark.parametrize(
    ("phase", "typed", "answer"),
    [("toast", "", Answer()), ("bet", "2", Answer(option="risky")), ("honour", "0", Answer())],
)
def test_what_is_typed_in_the_terminal(phase, typed, answer):
    view = next(game.view(seat) for game, seat in questions(3) if game.view().phase == phase)
    assert read_move(view, typed) == answer
    if view.question.optional:
        with pytest.raises(ResistanceError):
            read_move(view, "")


def test_a_learning_environment_plays_it_and_the_batch_engine_refuses():
    game, dice = env(rules=Rules(**RULES)), Random(0)
    game.reset(seed=0)
    rewards = []
    for _ in game.agent_iter():
        seen, reward, over, _, _ = game.last()
        rewards += [reward] * over
        game.step(None if over else int(dice.choice(seen["action_mask"].nonzero()[0])))
    assert sorted(set(rewards)) == [-1, 1]
    with refused("batch_lacks_module", modules=("oracle",)):
        tables.__wrapped__(5, Rules(**RULES))
