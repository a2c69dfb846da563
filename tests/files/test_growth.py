"""In a record or a bot's request, no list or string costs more than its length."""

from contextlib import suppress

import pytest
from msgspec.inspect import type_info

from resistance import IllegalMove, Record, ResistanceError, replay
from resistance.bots import protocol
from resistance.game.parsing import parse_json
from resistance.game.records.record import RecordJson
from resistance.game.seats import sorted_seats
from tests.support.growth import compact, counted, examples, grown

SIZE = 1000
MOST_LINES_AN_ITEM = 100
RECORD = {
    "format": "resistance/1",
    "rules": {"preset": "basic", "special_roles": ["commander"]},
    "players": ["A", "B", "C", "D", "E"],
    "roles": ["spy", "spy", "commander", "resistance", "resistance"],
    "first_leader": 0,
    "assassin": 0,
    "proposals": [
        {
            "leader": 0,
            "mission": 1,
            "team": [0, 1],
            "approve": [0, 1, 2],
            "fails": 1,
            "saboteurs": [0],
        }
    ],
}
REQUEST = {"ask": "vote", "seat": 0, "role": "spy", "record": RECORD, "team": [0, 1, 2]}


def read_record(line):
    return replay(Record.from_json(line))


def read_request(line):
    return protocol.read_request(protocol.parse_request(parse_json(line)))


@pytest.mark.parametrize(
    ("read", "sound", "shape"),
    [(read_record, RECORD, RecordJson), (read_request, REQUEST, protocol.Request)],
    ids=["record", "request"],
)
def test_work_grows_no_faster_than_any_list_or_string(read, sound, shape):
    assert read(compact(sound))
    # The fields that the sample lacks come from the type.
    whole = {
        name: value
        for each in examples(type_info(shape))
        for name, value in each.items()
        if value is not None
    }
    for sample in [sound, *(sound | {name: whole[name]} for name in whole.keys() - sound.keys())]:
        for place, value in grown(sample, SIZE):
            if sample is sound or place[2:].startswith(tuple(sample.keys() - sound.keys())):
                line, lines = compact(value), [0]
                with counted(lines), suppress(ResistanceError):
                    read(line)
                assert 0 < lines[0] <= MOST_LINES_AN_ITEM * SIZE, place


def test_a_repeated_seat_is_found_without_comparing_all_pairs():
    """Built-ins run no lines of Python, so here the comparisons themselves are counted."""
    compared = []

    class Seat(int):
        __hash__ = int.__hash__

        def __eq__(self, other):
            compared.append(other)
            return int(self) == int(other)

    with pytest.raises(IllegalMove) as refused:
        sorted_seats([Seat(n % 3) for n in range(SIZE)], 5)
    assert (refused.value.code, refused.value.params) == ("repeated_seat", {"seat": 0})
    assert len(compared) <= 10 * SIZE
