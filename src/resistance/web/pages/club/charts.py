"""The geometry of a member's rating over time, in percent of the chart's width and height."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from resistance.standings import START, Point

_MOST_LINES: Final = 5
_STEPS: Final = (25, 50, 100, 200, 500, 1000)


class RatingChart(NamedTuple):
    """`band` outlines the doubt around `line`. `grid` has each level with its height."""

    line: str
    band: str
    grid: list[tuple[int, float]]
    end: float
    start: int = START


def rating_chart(curve: Sequence[Point]) -> RatingChart | None:
    if not curve:
        return None
    points = [Point(0, 0, START, curve[0].doubt), *curve]
    least = min(each.rating - each.doubt for each in points)
    most = max(each.rating + each.doubt for each in points)
    step = next((each for each in _STEPS if (most - least) / each <= _MOST_LINES), _STEPS[-1])

    def height(rating: float) -> float:
        return round(100 * (most - rating) / (most - least), 1)

    def outline(doubts: int) -> list[str]:
        return [
            f"{100 * each.games / curve[-1].games:.1f},{height(each.rating + doubts * each.doubt)}"
            for each in points
        ]

    levels = range(math.ceil(least / step) * step, most + 1, step)
    return RatingChart(
        " ".join(outline(0)),
        " ".join(outline(1) + outline(-1)[::-1]),
        [(level, height(level)) for level in levels],
        height(curve[-1].rating),
    )
