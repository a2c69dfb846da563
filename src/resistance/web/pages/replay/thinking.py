"""The heavy thinking about a game, done off the event loop and kept for the next reader."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import Any, Final

from markupsafe import Markup

from resistance.bots.explanation import Explanation, explain_moves
from resistance.deduction import Belief, believe
from resistance.deduction.analysis import Analysis, analyze
from resistance.game import Board, Game, Knowledge, Record
from resistance.game.records.rerun import turns
from resistance.report import analysis_html, chart_html
from resistance.review import Review, review
from resistance.tables.archive import FinishedGame
from resistance.wording import Words
from resistance.work import AWARDS, REPLAYS, Crew

RESULTS_KEPT: Final = 128


async def analysis(record: Record, words: Words) -> Markup:
    html: Markup = await _result(REPLAYS, analysis_html, record, words)
    return html


async def chart(record: Record, words: Words, faces: tuple[Markup, ...]) -> Markup:
    html: Markup = await _result(REPLAYS, chart_html, await findings(record), words, faces)
    return html


async def games(record: Record) -> list[Game]:
    """The game at each of its turns."""
    found: list[Game] = await _result(REPLAYS, turns, record)
    return found


async def belief(board: Board, you: Knowledge | None) -> Belief:
    found: Belief = await _result(REPLAYS, believe, board, you)
    return found


async def findings(record: Record) -> Analysis:
    found: Analysis = await _result(AWARDS, analyze, record)
    return found


async def reviewed(record: Record, seat: int) -> Review:
    found: Review = await _result(REPLAYS, review, record, seat)
    return found


async def explanations(game: FinishedGame, proposals: frozenset[int]) -> list[Explanation]:
    """Each move that a bot made in these proposals."""
    found: list[Explanation] = await _result(
        REPLAYS, explain_moves, game.record, game.bots, proposals
    )
    return found


async def _result(crew: Crew, work: Callable[..., Any], *arguments: Hashable) -> Any:
    # Shielded, because one reader who leaves must not cancel the job for the others.
    return await asyncio.shield(asyncio.wrap_future(_job(crew, work, *arguments)))


@lru_cache(maxsize=RESULTS_KEPT)
def _job(crew: Crew, work: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
    """The job itself is kept, so that ten phones which open a game at once share one."""
    return crew.start(partial(work, *arguments))
