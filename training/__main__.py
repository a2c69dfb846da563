"""Fit a part of the bots to a file of games with roles, and rewrite its parameters.

Each part starts from, and plays among, the parts as they are shipped. `validate` changes nothing.
"""

import argparse
from pathlib import Path

import numpy as np

import resistance
from resistance.bots.mind.policy import unpack
from training.policies import BATCH, Trainer, fit_imitator, fresh_networks
from training.reader import fit_reader
from training.setups import EXPERT, MIMIC, random_kinds, random_rules
from training.simulation import Games
from training.transcripts import Transcripts, by_size, read_games
from training.validation import report

PACKAGE = Path(resistance.__file__).parent
FILES = {
    "reader": PACKAGE / "deduction/weights.npz",
    "imitator": PACKAGE / "bots/mind/imitator.npz",
    "expert": PACKAGE / "bots/mind/expert.npz",
}
# The batches of bots' games that the reader learns from: players, and the share with roles.
_PLAYED = [(5, 0)] * 12 + [(5, 1)] * 4 + [(6, 0.4), (7, 0.4), (7, 0.4), (8, 0.4), (10, 0.4)] * 2


def load(file):
    with np.load(file) as arrays:
        return dict(arrays)


def save(file, arrays):
    np.savez_compressed(file, **{name: each.astype(np.float16) for name, each in arrays.items()})


def save_networks(file, networks):
    save(file, {f"{name}.{n}": x for name, each in networks.items() for n, x in enumerate(each)})


def bots_games(rng, files):
    """Expert spies only mimic: a reader that knew their ways would make the game a password."""
    networks = [unpack(load(files[name])) for name in ("imitator", "expert")]
    for players, with_roles in _PLAYED:
        rules = random_rules(rng, BATCH[players], with_roles)
        kinds = random_kinds(rng, len(rules), players)
        kinds[kinds == EXPERT] = MIMIC
        yield Games(rng, load(files["reader"]), networks, rules, kinds, 1.5).transcripts


def main():
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("part", choices=[*FILES, "validate"])
    parser.add_argument("games", nargs="?", help="people's games; the expert needs none")
    parser.add_argument("--length", type=int, help="epochs, or for the expert, batches")
    parser.add_argument("--rate", type=float, help="the first rate of learning")
    parser.add_argument("--resume", action="store_true", help="start from the part as it is")
    parser.add_argument("--folder", type=Path, help="keep all three parts here, not in the package")
    parser.add_argument("--plot", type=Path, help="where validate draws the calibration, as SVG")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not options.games and options.part != "expert":
        parser.error("a file of games is needed")
    files = {k: options.folder / x.name if options.folder else x for k, x in FILES.items()}
    rng, reader = np.random.default_rng(options.seed), load(files["reader"])
    if options.part == "expert":
        imitator = unpack(load(files["imitator"]))
        start = unpack(load(files["expert"])) if options.resume else fresh_networks(rng)
        trainer = Trainer(rng, reader, imitator, start)
        for networks in trainer.train(options.length or 300, options.rate or 0.001):
            save_networks(files["expert"], networks)
        return
    records = read_games(options.games)
    if options.part == "imitator":
        save_networks(files["imitator"], fit_imitator(rng, reader, records, options.length or 8))
        return
    held_out = records[::5] if options.part == "validate" else []
    records = [each for number, each in enumerate(records) if number % 5 or not held_out]
    people, bots = list(map(Transcripts.of, by_size(records))), list(bots_games(rng, files))
    start = reader if options.resume and not held_out else None
    weights = fit_reader(rng, people, bots, options.length or 15, options.rate or 0.008, start)
    if held_out:
        report(held_out, weights, options.plot)
    else:
        save(files["reader"], weights)


if __name__ == "__main__":
    main()
