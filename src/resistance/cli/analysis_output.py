"""The three outputs of `resistance analyze`."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Final

from rich import box
from rich.console import RenderableType
from rich.table import Table

from resistance.cli.console import console, fail
from resistance.cli.drawing import Drawing, legible
from resistance.cli.games import Games, Legal, Refused
from resistance.deduction import seat_histories
from resistance.deduction.analysis import Analysis, analyze
from resistance.deduction.facts import Fact
from resistance.deduction.history import Floats
from resistance.deduction.logic import spy_seats
from resistance.report import analysis_html, standalone_page
from resistance.wording import Words, events, evidence

# Games read ahead, so that those of one shape can be weighed together.
_CHUNK: Final = 2048
_MOST_ON_A_PAGE: Final = 200
_DIGITS: Final = 8
_NAME_WIDTH: Final = 20
_CELL_WIDTH: Final = 6


def print_json(games: Games) -> None:
    for game in _weighed(games):
        if isinstance(game, Refused):
            print(json.dumps({"error": game.problem} | games.file_field(game.file)))
        else:
            rows = {"spy_probability": game[1].round(_DIGITS).tolist()}
            print(json.dumps(rows | games.file_field(game[0].file)))


def write_page(games: Games, page: Path | None) -> None:
    words = games.words
    chosen = list(islice(games, _MOST_ON_A_PAGE + 1))
    if len(chosen) > _MOST_ON_A_PAGE:
        too_many = words.gettext("A page holds at most {most} games.", most=_MOST_ON_A_PAGE)
        fail(too_many + " " + _how_to_pick(games), 2)
    parts = []
    for game in chosen:
        title = words.gettext("Analysis of the game")
        if len(chosen) > 1:
            title = games.at(game.file, words.gettext("Game {game}", game=game.number))
        if isinstance(game, Refused):
            _complain(game.problem)
            parts.append((title, game.problem, ""))
        else:
            headline = evidence.headline(words, game.board)
            parts.append((title, headline, analysis_html(game.record, words)))
    if games.refused == len(chosen):
        return
    # As bytes, since the page declares UTF-8 whatever the console's encoding is.
    content = standalone_page(parts, words).encode("utf-8", "replace")
    if page is None:
        sys.stdout.buffer.write(content)
        return
    try:
        page.write_bytes(content)
    except OSError as error:
        detail = error.strerror
        fail(words.gettext("“{path}” cannot be written: {detail}", path=page, detail=detail))


def print_text(games: Games) -> None:
    words, rest = games.words, iter(games)
    first = list(islice(rest, 2))
    if len(first) == 1 and isinstance(first[0], Legal):
        _print_analysis(analyze(first[0].record), words)
        return
    for game in _weighed(chain(first, rest)):
        if isinstance(game, Refused):
            _complain(game.problem)
        else:
            print(legible(games.at(game[0].file, _summary(words, *game)), sys.stdout.encoding))
    if len(first) > 1:
        _complain(_how_to_pick(games))


def _how_to_pick(games: Games) -> str:
    if games.several_files:
        return games.words.gettext("For one game in full, give one file and --game N.")
    return games.words.gettext("For one game in full, add --game N.")


def _weighed(games: Iterable[Legal | Refused]) -> Iterator[tuple[Legal, Floats] | Refused]:
    rest = iter(games)
    while chunk := list(islice(rest, _CHUNK)):
        histories = iter(seat_histories([each.board for each in chunk if isinstance(each, Legal)]))
        for game in chunk:
            yield game if isinstance(game, Refused) else (game, next(histories))


def _summary(words: Words, game: Legal, history: Floats) -> str:
    board, roles, now = game.board, game.record.roles, history[-1]
    suspects = sorted(range(len(now)), key=lambda seat: -now[seat])[: board.spy_count]
    line = words.gettext(
        "Game {game}: the suspects are {names}.",
        game=game.number,
        names=", ".join(
            f"{board.players[seat]} {evidence.percent(words, now[seat])}" for seat in suspects
        ),
    )
    if roles:
        spies = events.names(board, spy_seats(roles, board))
        line += " " + words.gettext("The real spies: {names}.", names=spies)
    return line


def _print_analysis(analysis: Analysis, words: Words) -> None:
    out, board = console(), analysis.board
    drawing = Drawing(out, words)

    def section(title: str, lines: Iterable[str | Fact]) -> None:
        listed = Table.grid(padding=(0, 1))
        for line in lines:
            text = line if isinstance(line, str) else evidence.sentence(words, board, line)
            listed.add_row("-", drawing.text(text))
        if listed.row_count:
            out.print("", drawing.text(title, "bold"), listed, sep="\n")

    out.print(drawing.text(evidence.headline(words, board), "bold"))
    out.print()
    out.print(drawing.text(words.gettext("Suspicion through the game"), "bold"))
    for table in _suspicion_tables(analysis, words, drawing, out.width):
        out.print(table)
    section(words.gettext("The turning point"), evidence.turning_point(words, analysis))
    section(words.gettext("The evidence"), analysis.evidence)
    section(words.gettext("What is certain"), analysis.certain)
    section(words.gettext("What is likely"), analysis.likely)


def _suspicion_tables(
    analysis: Analysis, words: Words, drawing: Drawing, width: int
) -> Iterator[RenderableType]:
    """Players by proposals, in as many tables as the console's width needs."""
    board, seats = analysis.board, analysis.by_suspicion
    spies = spy_seats(analysis.roles or (), board)
    names = [("* " if seat in spies else "  ") + board.players[seat] for seat in seats]
    labels = [words.gettext("After proposal"), words.gettext("Mission"), *names]
    label_width = min(_NAME_WIDTH, max(drawing.text(label).cell_len for label in labels))
    missions = [""] + [
        str(each.mission)
        + ("" if each.fails is None else "-+"[bool(board.results[each.mission - 1])])
        for each in board.proposals
    ]
    fit = max(1, (width - label_width) // _CELL_WIDTH)
    for start in range(0, len(missions), fit):
        cuts = range(len(missions))[start : start + fit]
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
        table.add_column(drawing.text(labels[0]), width=label_width, no_wrap=True, overflow="crop")
        for cut in cuts:
            table.add_column(str(cut), justify="right", width=_CELL_WIDTH - 1)
        table.add_row(drawing.text(labels[1]), *(missions[cut] for cut in cuts))
        for seat, name in zip(seats, names, strict=True):
            chances = (evidence.percent(words, analysis.suspicion[cut][seat]) for cut in cuts)
            table.add_row(drawing.text(name), *map(drawing.text, chances))
        yield table
        yield ""
    legend = ["+ " + words.gettext("succeeded"), "- " + words.gettext("failed")]
    if spies:
        legend.append("* " + words.noun(words.gettext("Spy")))
    yield drawing.text(", ".join(legend))


def _complain(message: str) -> None:
    print(legible(message, sys.stderr.encoding), file=sys.stderr)
