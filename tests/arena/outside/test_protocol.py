import json

import pytest
from msgspec.structs import replace

from resistance import Check, IllegalMove, MalformedInput, Propose, RandomBot, Rules, Vote
from resistance.bots import protocol
from tests.arena.helpers import EVERYTHING, phases

CONTRACT = {"ask", "seat", "role", "known_spies", "record", "leader", "mission", "size", "team"}


def read(fields):
    return protocol.read_request(protocol.parse_request(fields))


def views(players, rules, games=12):
    for seed in range(games):
        for game in phases(seed, players, rules):
            yield from map(game.view, game.waiting_for or range(players))


@pytest.mark.parametrize(
    ("players", "rules"),
    [(5, Rules()), (6, Rules(isolated_spies=True, leader_keeps_role=True)), (7, EVERYTHING)],
)
def test_a_request_gives_back_its_view_and_a_reply_its_move(players, rules):
    seen = set()
    for view in views(players, rules):
        seen.add(view.phase)
        assert read(json.loads(protocol.write_request(view))) == view
        if view.waiting_for:
            move = view.checked(RandomBot().decide(view))
            reply = json.loads(json.dumps(protocol.write_reply(view, move)))
            assert view.checked(protocol.read_reply(view, reply)) == move
    assert len(seen) == (6 if rules.inquisitor else 4)


def test_the_fields_that_are_always_sent_are_enough():
    for view in views(5, Rules(targeting=True), games=3):
        if view.waiting_for:
            sent = json.loads(protocol.write_request(view))
            bare = {name: value for name, value in sent.items() if name in CONTRACT}
            assert read(bare | {"new": 1}) == replace(view, you=replace(view.you, sabotaged=()))


def test_a_request_holds_no_secret_of_another_seat():
    for view in views(7, EVERYTHING, games=4):
        sent = json.loads(protocol.write_request(view))
        assert ("roles" in sent["record"]) == (sent["ask"] == "game_over")
        if sent["ask"] != "game_over":
            assert "saboteurs" not in json.dumps(sent)
            assert sent["known_spies"] == list(view.you.known_spies)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"ask": "dance"}, "malformed"),
        ({"ask": "play"}, "wrong_phase"),
        ({"ask": "shoot"}, "wrong_phase"),
        ({"seat": 5}, "no_such_seat"),
        ({"known_spies": [-1]}, "no_such_seat"),
        ({"role": "jester"}, "unknown_role"),
        ({"team": None}, "malformed"),
        ({"team": [0]}, "wrong_team_size"),
    ],
)
def test_a_bad_request_is_refused_by_name(change, code):
    sent = json.loads(protocol.write_request(phases(0)[1].view(0)))
    with pytest.raises((IllegalMove, MalformedInput)) as refusal:
        read(sent | change)
    assert refusal.value.code == code


@pytest.mark.parametrize("move", [Vote("no"), Vote(None), Propose((0, 1)), Check(1), True])
def test_only_a_real_vote_is_a_vote(move):
    with pytest.raises((MalformedInput, IllegalMove)):
        phases(0)[1].view(0).checked(move)
