"""Fit the reader of one language to its examples, and rewrite `reader.npz` in its folder."""

import argparse
from random import Random

import numpy as np

from resistance.hearing.reader import LANGUAGES
from training.hearing.examples import read_chat, read_examples
from training.hearing.fit import fit
from training.hearing.lexicon import COMMONEST, Lexicon
from training.hearing.variety import Line, Variety


def source(folder, dice, chat, commonest):
    examples, variety = read_examples(folder), Variety(folder, dice)
    if chat and (folder / "chat.txt").is_file():
        examples += read_chat(folder, chat)
    lexicon = Lexicon(folder.name, [each.text for each in examples] + variety.phrases, commonest)
    return lexicon, variety, [line for line in map(Line.of, examples) if line.tokens]


def save(file, lexicon, vectors, weights):
    """As whole numbers of a step, which is coarse for the two large tables. They zip well."""
    vectors, arrays = lexicon.stored(vectors)
    for name, each in (weights | {"lexicon": vectors}).items():
        coarse = each.std() / {"lexicon": 2, "pieces": 3}.get(name, 12)
        step = arrays[f"{name}_step"] = np.float32(max(coarse, np.abs(each).max() / 127))
        arrays[name] = np.round(each / step).astype(np.int8)
    np.savez_compressed(file, **arrays)


def main():
    taught = sorted(each.parent.name for each in LANGUAGES.glob("*/examples.txt"))
    parser = argparse.ArgumentParser("python -m training.hearing", description=__doc__)
    parser.add_argument("language", choices=taught)
    parser.add_argument("--chat", help="people's chat, for the languages that have a chat.txt")
    parser.add_argument("--epochs", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    dice, folder = Random(options.seed), LANGUAGES / options.language
    try:
        lexicon, *rest = source(folder, dice, options.chat, COMMONEST)
        others = [source(LANGUAGES / c, dice, options.chat, 0) for c in taught if c != folder.name]
    except (ValueError, OSError) as error:
        parser.exit(1, f"{error}\n")
    fitted = fit(np.random.default_rng(options.seed), options.epochs, lexicon, *rest, others)
    save(folder / "reader.npz", lexicon, *fitted)


if __name__ == "__main__":
    main()
