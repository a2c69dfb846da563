"""The heavy thinking about a game, done off the event loop and kept for the next reader."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final

from markupsafe import Markup

from resistance.bots.explanation import Explanation, explain_moves
from resistance.game import Record
from resistance.tables.archive import FinishedGame
from resistance.wording import Words

# NumPy is loaded on first use, to keep the start quick.
if TYPE_CHECKING:
    from resistance.deduction.analysis import Analysis

RESULTS_KEPT: Final = 128

# One thread, so that readers of old games cannot crowd out the bots of live ones.
_THINKER: Final = ThreadPoolExecutor(1, "analysis")


async def analysis(record: Record, words: Words, faces: tuple[Markup, ...] = ()) -> Markup:
    from resistance.report import analysis_html

    html: Markup = await _result(analysis_html, record, words, faces)
    return html


async def findings(record: Record) -> "Analysis":
    found: Analysis = await _result(_without_reviews, record)
    return found


def _without_reviews(record: Record) -> "Analysis":
    from resistance.deduction.analysis import analyze

    return analyze(record, reviewed=False)


async def explanations(game: FinishedGame) -> list[tuple[int, Explanation]]:
    """Each move that a bot made, with its seat."""
    found: list[tuple[int, Explanation]] = await _result(_explain, game)
    return found


def _explain(game: FinishedGame) -> list[tuple[int, Explanation]]:
    return [
        (seat, explanation)
        for seat, bot in enumerate(game.bots)
        if bot
        for explanation in explain_moves(game.record, seat, bot)
    ]


async def _result(work: Callable[..., Any], *arguments: Hashable) -> Any:
    # Shielded, because one reader who leaves must not cancel the job for the others.
    return await asyncio.shield(asyncio.wrap_future(_job(work, *arguments)))


@lru_cache(maxsize=RESULTS_KEPT)
def _job(work: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
    """The job itself is kept, so that ten phones which open a game at once share one."""
    return _THINKER.submit(work, *arguments)
