"""The analysis of a game, and live hints, as HTML with no inline style or script."""

from resistance.report.hints import Hints, hints
from resistance.report.html import (
    analysis_html,
    chart_html,
    hints_html,
    standalone_page,
    stylesheet,
)

__all__ = [
    "Hints",
    "analysis_html",
    "chart_html",
    "hints",
    "hints_html",
    "standalone_page",
    "stylesheet",
]
