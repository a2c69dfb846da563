"""Remarks in the engine and in records."""

import pytest

from resistance import Deal, Game, IllegalMove, IllegalRecord, Record, Remark, Role, replay
from resistance.game import Kind, Topic

R, S = Role.RESISTANCE, Role.SPY
GAME = Game.start("ABCDE", Deal((R, R, R, S, S), 0, None))


def test_a_record_lists_remarks_without_questions_and_replays_them():
    game = GAME.remark(1, Remark(Kind.SUGGEST, (2, 0), vote="reject"))
    game = game.remark(1, Remark(Kind.ASK, topic=Topic.TEAM))
    written = game.record().to_dict()
    assert written["remarks"] == [{"after": 0, "seat": 1, "kind": "suggest", "seats": [0, 2]}]
    assert replay(Record.from_dict(written)).remarks == game.board.remarks
    assert "remarks" not in GAME.record().to_dict()


@pytest.mark.parametrize(
    ("remark", "code"),
    [
        (Remark(Kind.SUGGEST), "remark_lacks"),
        (Remark(Kind.URGE), "remark_lacks"),
        (Remark(Kind.SUGGEST, (5,)), "no_such_seat"),
        (Remark(Kind.AMONG, (1,)), "among_too_few"),
        (Remark(Kind.CLAIM, role=Role.SPY), "claim_not_special"),
        (Remark(Kind.ASK, topic=Topic.VOTE, to=-1), "no_such_seat"),
    ],
)
def test_a_bad_remark_is_refused_with_its_cause(remark, code):
    with pytest.raises(IllegalMove) as refused:
        GAME.remark(0, remark)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("after", "times", "code"), [(1, 1, "remark_out_of_time"), (0, 101, "too_many_remarks")]
)
def test_a_records_remarks_are_held_to_the_rules(after, times, code):
    remarks = [{"after": after, "seat": 1, "kind": "urge", "vote": "reject"}] * times
    with pytest.raises(IllegalRecord) as refused:
        replay(Record.from_dict(GAME.record().to_dict() | {"remarks": remarks}))
    assert refused.value.code == code
