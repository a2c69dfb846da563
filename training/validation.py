"""Score the reader on games that it never saw."""

import numpy as np
from msgspec.structs import replace

from resistance import replay
from resistance.deduction import seat_histories
from resistance.deduction.logic import possible_by_cards, spy_seats, spy_sets
from training.calibration_plot import calibration_plot


def by_logic_alone(board):
    members, cuts = spy_sets(len(board.players)).members, range(len(board.proposals) + 1)
    prefixes = (replace(board, proposals=board.proposals[:cut]) for cut in cuts)
    return np.array([members[possible_by_cards(prefix)].mean(axis=0) for prefix in prefixes])


def figures(history: np.ndarray, is_spy: np.ndarray) -> tuple[float, float, float]:
    """One game's log loss over all cuts and at the last, and its top-k there, with ties split."""
    cuts = history[1:-1]
    losses = -np.log(np.clip(np.where(is_spy, cuts, 1 - cuts), 1e-6, None)).mean(axis=1)
    last, spies = cuts[-1].round(9), is_spy.sum()
    threshold = np.sort(last)[-spies]
    above, tied = is_spy[last > threshold], is_spy[last == threshold]
    return losses.mean(), losses[-1], (above.sum() + (spies - len(above)) * tied.mean()) / spies


def print_row(label: str, by_game: np.ndarray) -> None:
    margins = 1.96 * by_game.std(axis=0) / np.sqrt(len(by_game))
    cells = (
        f"{mean:.4f} ± {margin:.4f}"
        for mean, margin in zip(by_game.mean(axis=0), margins, strict=True)
    )
    print(f"| {label} | {len(by_game):,} | {' | '.join(cells)} |")


def report(records, weights, plot):
    boards = list(map(replay, records))
    histories = seat_histories(boards, {name: x.astype(float) for name, x in weights.items()})
    truths = [np.isin(range(len(each.roles)), spy_seats(each.roles)) for each in records]
    by_game = np.array(list(map(figures, histories, truths)))
    print("| model | games | log loss, all cuts | log loss, last cut | top-k, last cut |")
    print("|---|--:|--:|--:|--:|")
    print_row("logic alone", np.array(list(map(figures, map(by_logic_alone, boards), truths))))
    print_row("the model", by_game)
    sizes = np.array([len(each.roles) for each in records])
    for size in np.unique(sizes):
        print_row(f"{size} players", by_game[sizes == size])
    if (plain := np.array([not each.rules.special_roles for each in records])).any():
        print_row("no special roles", by_game[plain])
    if plot:
        said = np.concatenate([history[1:].ravel() for history in histories])
        was = [np.tile(truth, len(each) - 1) for each, truth in zip(histories, truths, strict=True)]
        plot.write_text(calibration_plot(said, np.concatenate(was)), encoding="utf-8")
