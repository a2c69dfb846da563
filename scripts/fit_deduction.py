"""Fit the deduction model to a file of games with roles, or cross-validate it.

    python scripts/fit_deduction.py fit GAMES
    python scripts/fit_deduction.py validate GAMES --plot docs/images/calibration.svg

`fit` rewrites the package's weights. `validate` scores each game with a model that never saw it.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from calibration_plot import calibration_plot

from resistance import deduction
from resistance.deduction.logic import possible_by_cards, spy_seats, spy_sets
from resistance.deduction.model import seat_histories
from resistance.deduction.network import WEIGHTS_FILE, Weights
from resistance.deduction.training import Example, Settings, fit
from resistance.files import read_records
from resistance.game import Board, ResistanceError, replay
from resistance.wording import words_for
from resistance.wording.errors.messages import error_message


def read_examples(file: str) -> list[Example]:
    """The games that can teach something: with roles and proposals, and only spies sabotaging."""
    examples, seen = [], 0
    try:
        for seen, entry in enumerate(read_records(file), 1):  # noqa: B007
            record = entry.unwrap()
            board = replay(record)
            if record.roles and len(board.proposals) > 1 and not board.rules.anyone_may_sabotage:
                examples.append(Example(board, record.roles))
    except ResistanceError as error:
        sys.exit(f"After reading {seen} games: {error_message(words_for('en'), error)}")
    if not examples:
        sys.exit("No game has roles, two proposals, and rules under which only spies sabotage.")
    print(f"Using {len(examples):,} of {seen:,} games.", file=sys.stderr)
    return examples


def fitted(examples: Sequence[Example], settings: Settings) -> Weights:
    """The weights as they are shipped, in half precision."""
    for epoch, (weights, loss) in enumerate(fit(examples, settings), 1):  # noqa: B007
        print(f"epoch {epoch} of {settings.epochs}: loss {loss:.4f}", file=sys.stderr)
    return {name: weight.astype(np.float16) for name, weight in weights.items()}


def held_out(examples: Sequence[Example], folds: int, settings: Settings) -> list[np.ndarray]:
    """Each game's history, from a model fitted on the other folds."""
    histories = [np.empty(0)] * len(examples)
    for fold in range(folds):
        others = [each for number, each in enumerate(examples) if number % folds != fold]
        weights = {name: each.astype(float) for name, each in fitted(others, settings).items()}
        boards = [each.board for each in examples[fold::folds]]
        histories[fold::folds] = seat_histories(boards, weights)
    return histories


def by_logic_alone(board: Board) -> np.ndarray:
    members = spy_sets(len(board.players)).members
    prefixes = (
        Board(board.rules, board.players, 0, 0, proposals=board.proposals[:cut])
        for cut in range(len(board.proposals) + 1)
    )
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


def validate(
    examples: Sequence[Example], folds: int, settings: Settings, plot: Path | None
) -> None:
    histories = held_out(examples, folds, settings)
    truths = [np.isin(range(len(each.roles)), spy_seats(each.roles)) for each in examples]
    by_logic = [by_logic_alone(each.board) for each in examples]
    by_game = np.array(list(map(figures, histories, truths)))
    print("| model | games | log loss, all cuts | log loss, last cut | top-k, last cut |")
    print("|---|--:|--:|--:|--:|")
    print_row("logic alone", np.array(list(map(figures, by_logic, truths))))
    print_row("the model", by_game)
    sizes = np.array([len(each.roles) for each in examples])
    for size in np.unique(sizes):
        print_row(f"{size} players", by_game[sizes == size])
    if (plain := np.array([not each.board.rules.special_roles for each in examples])).any():
        print_row("no special roles", by_game[plain])
    if plot:
        said = np.concatenate([history[1:].ravel() for history in histories])
        was = [np.tile(truth, len(each) - 1) for each, truth in zip(histories, truths, strict=True)]
        plot.write_text(calibration_plot(said, np.concatenate(was)), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["fit", "validate"])
    parser.add_argument("games")
    parser.add_argument("--epochs", type=int, default=Settings().epochs)
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--plot", type=Path, help="where validate draws the calibration, as SVG")
    shipped = Path(deduction.__file__).with_name(WEIGHTS_FILE)
    parser.add_argument("--out", type=Path, default=shipped, help="where fit puts the weights")
    arguments = parser.parse_args()
    if arguments.epochs < 1 or arguments.folds < 2:
        parser.error("there must be at least one epoch and two folds")
    examples, settings = read_examples(arguments.games), Settings(epochs=arguments.epochs)
    if arguments.action == "fit":
        np.savez_compressed(arguments.out, **fitted(examples, settings))
    elif len(examples) < arguments.folds:
        sys.exit("There are fewer games than folds.")
    else:
        validate(examples, arguments.folds, settings, arguments.plot)


if __name__ == "__main__":
    main()
