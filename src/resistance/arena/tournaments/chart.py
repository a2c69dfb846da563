"""Shares with their intervals, as an SVG chart that needs no library to draw or to view."""

from collections.abc import Sequence
from html import escape
from textwrap import wrap
from typing import Final, NamedTuple

from resistance.arena.tournaments.tally import Rate

BLUE: Final = "#6cb2ff"
RED: Final = "#ff7b72"
INK: Final = "#e8eaf0"
_FAINT: Final = "#a2a9b8"
_GRID: Final = "#333a48"
_PAPER: Final = "#14171f"

_MARGIN: Final = 24
_ROW: Final = 28
_PANEL: Final = 230
_FIGURE: Final = 52
_HEADING: Final = 58
_LONGEST_LABEL: Final = 40
_LETTER: Final = 7.6
_NOTE_LETTER: Final = 6.8
_NOTE_LINE: Final = 18


class Panel(NamedTuple):
    """One share for each of the chart's labels. A dashed line marks `reference`."""

    title: str
    colour: str
    rates: Sequence[Rate | None]
    reference: float | None = None
    colours: Sequence[str] = ()


def chart(
    title: str, note: str, labels: Sequence[str], panels: Sequence[Panel], abreast: int = 3
) -> str:
    """Each row of panels repeats the labels."""
    labels = [_short(label) for label in labels]
    left = 2 * _MARGIN + round(_LETTER * max(map(len, labels)))
    width = left + abreast * (_PANEL + _FIGURE + _MARGIN)
    top, parts = 46, []
    for line in wrap(note, int((width - 2 * _MARGIN) / _NOTE_LETTER)):
        parts.append(_text(_MARGIN, top + 9, line, colour=_FAINT))
        top += _NOTE_LINE
    for first in range(0, len(panels), abreast):
        for row, label in enumerate(labels):
            parts.append(_text(left - _MARGIN, _middle(top, row) + 5, label, anchor="end"))
        for column, panel in enumerate(panels[first : first + abreast]):
            parts += _panel(panel, left + column * (_PANEL + _FIGURE + _MARGIN), top)
        top += _HEADING + _ROW * len(labels) + _MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{top}" '
            f'viewBox="0 0 {width} {top}" role="img" font-family="sans-serif" font-size="13">',
            f"<title>{escape(title)}</title>",
            f'<rect width="100%" height="100%" rx="8" fill="{_PAPER}"/>',
            _text(_MARGIN, 34, title, size=18),
            *parts,
            "</svg>\n",
        ]
    )


def _panel(panel: Panel, left: int, top: int) -> list[str]:
    def x(share: float) -> float:
        return round(left + share * _PANEL, 1)

    grid_top = top + _HEADING
    grid_bottom = grid_top + _ROW * len(panel.rates)
    parts = [_text(left, top + 28, panel.title, colour=panel.colour, size=15)]
    for share in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{x(share)} {grid_top}V{grid_bottom}" stroke="{_GRID}"/>')
        parts.append(_text(x(share), grid_top - 7, f"{share:.0%}", "middle", _FAINT, 11))
    if panel.reference is not None:
        line = f"M{x(panel.reference)} {grid_top}V{grid_bottom}"
        parts.append(f'<path d="{line}" stroke="{_FAINT}" stroke-dasharray="3 3"/>')
    for row, rate in enumerate(panel.rates):
        y = _middle(top, row)
        figure = f"{rate.rate:.1%}" if rate else "–"
        parts.append(_text(left + _PANEL + _FIGURE, y + 5, figure, anchor="end"))
        if rate:
            colour = panel.colours[row] if panel.colours else panel.colour
            whiskers = f"M{x(rate.low)} {y - 5}v10m0 -5H{x(rate.high)}m0 -5v10"
            parts.append(f'<path d="{whiskers}" stroke="{colour}" fill="none"/>')
            parts.append(f'<circle cx="{x(rate.rate)}" cy="{y}" r="3.5" fill="{colour}"/>')
    return parts


def _middle(top: int, row: int) -> int:
    return top + _HEADING + _ROW * row + _ROW // 2


def _text(
    x: float, y: float, text: str, anchor: str = "start", colour: str = INK, size: int = 13
) -> str:
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}" font-size="{size}">{escape(text)}</text>'


def _short(label: str) -> str:
    # XML cannot hold control characters, even escaped.
    label = "".join(char if char.isprintable() else "�" for char in label)
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
