"""The geometry of the suspicion chart: a strip a player, in percent of its width and height.

Ten crossing lines cannot be read on a phone, nor told apart without colour. Ten strips can.
"""

from typing import NamedTuple

from resistance.deduction.analysis import Analysis


class MissionMark(NamedTuple):
    x: float
    number: int
    succeeded: bool


class Strip(NamedTuple):
    """`points` are the line's; `trips` are those at which the player was on a mission."""

    seat: int
    points: str
    trips: list[tuple[float, float]]


class Chart(NamedTuple):
    """`even` is the height at which everyone starts; `turn` the turning point's x and width."""

    strips: list[Strip]
    missions: list[MissionMark]
    even: float
    turn: tuple[float, float] | None


def chart_of(analysis: Analysis) -> Chart:
    board, rows = analysis.board, analysis.suspicion
    step = 100 / max(len(board.proposals), 1)

    def point(cut: int, seat: int) -> tuple[float, float]:
        return round(cut * step, 2), round(100 - 100 * rows[cut][seat], 1)

    played = {cut: each for cut, each in enumerate(board.proposals, 1) if each.fails is not None}
    strips = [
        Strip(
            seat,
            " ".join("{},{}".format(*point(cut, seat)) for cut in range(len(rows))),
            [point(cut, seat) for cut, each in played.items() if seat in each.team],
        )
        for seat in analysis.by_suspicion
    ]
    missions = [
        MissionMark(round(cut * step, 2), each.mission, bool(board.results[each.mission - 1]))
        for cut, each in played.items()
    ]
    turn = None
    if analysis.turning_point:
        turn = round((analysis.turning_point.proposal - 1) * step, 2), round(step, 2)
    return Chart(strips, missions, point(0, 0)[1], turn)
