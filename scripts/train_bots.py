"""Fit the imitator on games that people played, then train the expert by play.

    OMP_NUM_THREADS=1 python scripts/train_bots.py imitator GAMES.jsonl.gz
    OMP_NUM_THREADS=1 python scripts/train_bots.py expert GAMES.jsonl.gz

The file holds whole records, one a line. Only parameters are written.
"""

import argparse
from pathlib import Path

import numpy as np
from bot_training.humans import fit_imitator, transcripts, whole_records
from bot_training.learning import load, save
from bot_training.training import Trainer

SHIPPED = Path(__file__).parent.parent / "src/resistance/bots/mind"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", choices=["imitator", "expert"])
    parser.add_argument("games", type=Path)
    parser.add_argument("--batches", type=int, default=288, help="of the expert's training")
    parser.add_argument("--warm-up", type=int, default=80, help="batches before those")
    parser.add_argument("--resume", action="store_true", help="go on from the written parameters")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--into", type=Path, default=SHIPPED, help="the folder to write to")
    options = parser.parse_args(arguments)
    rng, records = np.random.default_rng(options.seed), whole_records(options.games)
    if not records:
        parser.exit(1, f"{options.games} holds no game with its roles.\n")
    target = options.into / f"{options.bot}.npz"
    if options.bot == "imitator":
        save(target, fit_imitator(records, rng))
        return
    imitator, human_games = load(SHIPPED / "imitator.npz"), transcripts(records)
    if not options.resume:
        trainer = Trainer(rng, imitator, human_games)
        trainer.warm_up(options.warm_up)
        save(target, trainer.networks)
    rng = np.random.default_rng(options.seed + 1)
    for networks in Trainer(rng, imitator, human_games, load(target)).refine(options.batches):
        save(target, networks)


if __name__ == "__main__":
    main()
