"""Statements are public, change no turn, and survive a record."""

import json
from random import Random

import msgspec
import pytest

from resistance import (
    Deal,
    Game,
    IllegalMove,
    IllegalRecord,
    MalformedInput,
    RandomBot,
    Ready,
    Record,
    Rules,
    Stance,
    Statement,
    replay,
    replay_steps,
)
from resistance.bots.protocol import parse_request, read_request, write_request
from resistance.game.acts.statements import MAX_STATEMENTS
from resistance.game.claims import claims

RULES = Rules.from_dict({"inquisitor": True, "special_roles": ["commander"]})


def start():
    return Game.start("ABCDE", Deal.draw(5, Random(0), RULES), RULES)


def chatty(seed):
    dice, game = Random(seed), start()
    while game.waiting_for:
        if dice.random() < 0.3:
            game = game.state(dice.randrange(5), dice.randrange(5), dice.choice(list(Stance)))
        yield game
        seat = game.waiting_for[0]
        game = game.play(seat, RandomBot(dice).decide(game.view(seat)))
    yield game


def test_a_statement_changes_nothing_but_the_list():
    game = start().play(0, Ready())
    after = game.state(0, 0, "saw_spy")
    assert after.view().board.statements == (Statement(0, 0, 0, Stance.SAW_SPY),)
    assert (after.turn, after.waiting_for) == (game.turn, game.waiting_for)
    assert "statements" not in game.record().to_dict()
    assert after.view().record().to_dict()["statements"] == [
        {"after": 0, "seat": 0, "about": 0, "stance": "saw_spy"}
    ]


@pytest.mark.parametrize("seed", range(8))
def test_records_and_requests_carry_them(seed):
    *earlier, game = chatty(seed)
    record = Record.from_json(game.record().to_json())
    assert replay(record) == game.board
    silent = msgspec.structs.replace(record, statements=())
    for heard, deaf in zip(replay_steps(record), replay_steps(silent), strict=True):
        assert msgspec.structs.replace(heard, statements=()) == deaf
        assert heard.statements == record.statements[: len(heard.statements)]
        assert all(each.after <= len(heard.proposals) for each in heard.statements)
    for each in earlier[5::7]:
        sent = write_request(each.view(each.waiting_for[0]))
        view = read_request(parse_request(json.loads(sent)))
        assert view.board.statements == each.board.statements
    with pytest.raises(IllegalMove, match="game_over"):
        game.state(0, 1, "trust")


def test_only_the_last_word_stands():
    game = start().state(0, 1, "suspect").state(2, 1, "suspect").state(0, 1, "trust")
    latest = claims(game.board).sides
    assert {key: each.stance for key, each in latest.items()} == {
        (0, 1): "trust",
        (2, 1): "suspect",
    }


def test_refusals():
    game = start()
    for seat, about in ((5, 0), (0, -1)):
        with pytest.raises(IllegalMove, match="no_such_seat"):
            game.state(seat, about, "trust")
    with pytest.raises(MalformedInput, match="unknown_stance"):
        game.state(0, 1, "adore")
    for _ in range(MAX_STATEMENTS):
        game = game.state(0, 1, "trust")
    with pytest.raises(IllegalMove, match="too_many_statements"):
        game.state(0, 2, "trust")
    assert len(game.state(1, 0, "trust").board.statements) == MAX_STATEMENTS + 1


@pytest.mark.parametrize(
    ("change", "copies", "code"),
    [
        ({"after": 1}, 1, "statement_out_of_time"),
        ({"after": -1}, 1, "statement_out_of_time"),
        ({"about": 5}, 1, "no_such_seat"),
        ({}, MAX_STATEMENTS + 1, "too_many_statements"),
    ],
)
def test_a_record_is_held_to_the_same_rules(change, copies, code):
    said = {"after": 0, "seat": 0, "about": 1, "stance": "trust"} | change
    record = Record.from_dict(start().record().to_dict() | {"statements": [said] * copies})
    with pytest.raises(IllegalRecord, match=code):
        replay(record)
