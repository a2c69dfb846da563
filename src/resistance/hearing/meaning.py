"""From the model's chances to statements and remarks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, TypeVar

import numpy as np

from resistance.game.acts.remarks import Kind, Remark, Topic
from resistance.game.acts.statements import Stance
from resistance.game.roles import SPECIAL_ROLES
from resistance.hearing.heard import Heard
from resistance.hearing.names import Mention
from resistance.hearing.network import OF_A_LINE, OF_A_SEAT, Floats
from resistance.hearing.reader import readers
from resistance.hearing.words import split

SURE: Final = 0.8  # the chance from which something is heard
_LIKELY: Final = 0.3  # enough for one more seat in a list, or to cast doubt on the opposite

_Chances = Mapping[Any, float]
_T = TypeVar("_T")


def hear(text: str, names: Sequence[str], speaker: int) -> Heard:
    """What a line says, in whichever language it is."""
    if not (typed := split(text)):
        return Heard()
    readings = ((each, list(each.tokens(typed, tuple(names)))) for each in readers())
    reader, tokens = min(readings, key=lambda each: each[0].strangeness(each[1]))
    of_line, of_words = reader.judge(tokens)
    rows: dict[int | None, Floats] = {}
    for token, row in zip(tokens, of_words, strict=True):
        if token.mention:
            seat = _seat(token.mention, row[len(OF_A_SEAT) :])
            rows[seat] = np.maximum(row, rows.get(seat, row))
    mentioned = [seat for seat in rows if seat is not None]
    mentioned += [speaker] * any(token.word in reader.me for token in tokens)
    own = of_line[: len(OF_A_SEAT)]
    rows[speaker] = np.maximum(own, rows.get(speaker, own)[: len(OF_A_SEAT)])
    seats = {
        seat: dict(zip(OF_A_SEAT, row.tolist(), strict=False))
        for seat, row in rows.items()
        if seat is not None
    }
    line = dict(zip(OF_A_LINE, of_line.tolist(), strict=True))
    addressed = tuple(s for s, each in seats.items() if each["addressed"] > 0.5 and s != speaker)
    speaker_first = sorted(seats, key=lambda seat: seat != speaker)
    statements = tuple((s, stance) for s in speaker_first if (stance := _stance(seats[s])))
    remarks = tuple(_remarks(line, seats, addressed))
    named = tuple(seat for seat in dict.fromkeys(mentioned) if seat not in addressed)
    courtesy = line["courtesy"] > SURE and not statements and not remarks
    return Heard(statements, remarks, named, addressed, courtesy)


def _seat(mention: Mention, forms: Floats) -> int | None:
    """The seat whose name is in the likeliest form. A word that fits two as well names neither."""
    best = max(forms[form] for _, form in mention)
    seats = {seat for seat, form in mention if forms[form] == best}
    return seats.pop() if len(seats) == 1 else None


def _one_of(chances: _Chances, options: Iterable[_T]) -> _T | None:
    """The likeliest, if it is sure that one of them is meant."""
    best, *others = sorted(options, key=lambda each: -chances[each])
    sure = chances[best] + sum(chances[each] for each in others[:1]) > SURE
    return best if sure and chances[best] > _LIKELY else None


def _stance(chances: _Chances) -> Stance | None:
    best = max(Stance, key=lambda each: chances[each])
    if any(chances[each] > _LIKELY for each in Stance if each.accuses != best.accuses):
        return None
    return _one_of(chances, (each for each in Stance if each.accuses == best.accuses))


def _remarks(
    line: _Chances, seats: Mapping[int, _Chances], addressed: Sequence[int]
) -> Iterator[Remark]:
    for kind, fewest in (Kind.SUGGEST, 1), (Kind.AMONG, 2):
        listed = tuple(seat for seat in sorted(seats) if seats[seat][kind] > _LIKELY)
        if len(listed) >= fewest and max(seats[seat][kind] for seat in listed) > SURE:
            yield Remark(kind, listed)
    if line["approve"] > SURE and line["reject"] < _LIKELY:
        yield Remark(Kind.URGE, vote="approve")
    if line["reject"] > SURE and line["approve"] < _LIKELY:
        yield Remark(Kind.URGE, vote="reject")
    if role := _one_of(line, SPECIAL_ROLES):
        yield Remark(Kind.CLAIM, role=role)
    if topic := _one_of(line, Topic):
        yield Remark(Kind.ASK, topic=topic, to=addressed[0] if len(addressed) == 1 else None)
