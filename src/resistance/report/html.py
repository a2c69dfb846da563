"""The templates, filled in. Every text is escaped, so a result may go into a page as it is."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from resistance.deduction.analysis import Analysis, analyze
from resistance.game import Board, Record
from resistance.report.chart import chart_of
from resistance.report.hints import hints
from resistance.wording import Words, evidence
from resistance.wording.indentation import Unindented

_TEMPLATES = Environment(
    loader=PackageLoader("resistance.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=[Unindented],
)


def analysis_html(record: Record, words: Words) -> Markup:
    """A fragment whose headings start at h2, styled by `stylesheet()`. Raises IllegalRecord.

    It shows the roles if the record has them: for a game in play, pass the public record.
    """
    analysis = analyze(record)
    return _charted(
        "analysis.html",
        analysis,
        words,
        faces=(),
        turning_point=evidence.turning_point(words, analysis),
        sentence=partial(evidence.sentence, words, analysis.board),
    )


def chart_html(analysis: Analysis, words: Words, faces: Sequence[Markup]) -> Markup:
    """The chart alone, for a replay's page, to whose moments it links."""
    return _charted("chart.html", analysis, words, faces=faces)


def hints_html(
    board: Board, words: Words, team: Iterable[int] | None = None, mission: int | None = None
) -> Markup:
    """`hints` as a fragment with no heading, styled by `stylesheet()`."""
    return _render("hints.html", words, board=board, hints=hints(board, words, team, mission))


def standalone_page(games: Sequence[tuple[str, str, str]], words: Words) -> str:
    """A whole page that loads nothing. Each game is a title, a line under it, and its fragment."""
    return str(_render("page.html", words, games=games, css=Markup(stylesheet())))


@cache
def stylesheet() -> str:
    return (files("resistance.report") / "analysis.css").read_text(encoding="utf-8")


def _charted(template: str, analysis: Analysis, words: Words, **values: object) -> Markup:
    return _render(
        template,
        words,
        analysis=analysis,
        board=analysis.board,
        chart=chart_of(analysis),
        percent=partial(evidence.percent, words),
        truth=partial(evidence.truth, words),
        **values,
    )


def _render(template: str, words: Words, **values: object) -> Markup:
    page = _TEMPLATES.get_template(template)
    return Markup(page.render(values, _=words.gettext, language=words.language))
