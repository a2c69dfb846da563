"""How well unseen lines are heard: python -m benchmarks.hearing [FILE CHAT]

Each language has its `unseen.txt`. FILE has more, a line of JSON each: `language`, `source`,
`players`, `speaker`, `text`, and what `must` and `may` be heard, such as "suggest:0,2". CHAT is
the people's chat that was given to the fit.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from resistance.game.acts.remarks import Topic
from resistance.hearing import hear
from resistance.hearing.reader import LANGUAGES
from training.hearing.examples import labelled_chat, read_unseen

_SIDES = {"suspect": -1, "saw_spy": -1, "trust": 1, "saw_loyal": 1}
_VOTES = {"urge:approve", "urge:reject"}


class Score(NamedTuple):
    """The share of `must` that is heard, the share of what is heard that is in `must` or `may`,
    and the share of lines that are heard as the opposite of a `must`.
    """

    lines: int
    recall: float
    precision: float
    backwards: float
    slowest: float


def items(heard):
    found = {f"{stance}:{seat}" for seat, stance in heard.statements}
    for each in heard.remarks:
        value = each.vote or each.role or each.topic or ",".join(map(str, each.seats))
        found.add(f"{each.kind}:{value}")
    return found


def _opposed(one, other):
    (kind, seat), (other_kind, other_seat) = one.split(":"), other.split(":")
    sides = _SIDES.get(kind, 0) * _SIDES.get(other_kind, 0)
    return {one, other} == _VOTES or (seat == other_seat and sides < 0)


def score(lines):
    counts, slowest = Counter(), 0.0
    for line in lines:
        hear("ready", line["players"], 0)  # The first line at a table also declines the names.
        began = time.thread_time()
        heard = items(hear(line["text"], line["players"], line["speaker"]))
        slowest = max(slowest, time.thread_time() - began)
        must = set(line["must"])
        wrong = heard - must - set(line["may"])
        turned = any(_opposed(one, other) for one in wrong for other in must)
        counts.update(must=len(must), found=len(must & heard), heard=len(heard))
        counts.update(wrong=len(wrong), turned=turned)
    precision = 1 - counts["wrong"] / max(counts["heard"], 1)
    recall, backwards = counts["found"] / counts["must"], counts["turned"] / len(lines)
    return Score(len(lines), recall, precision, backwards, slowest)


def unseen(folder):
    players, examples = read_unseen(folder)
    seats = {name[0]: seat for seat, name in enumerate(players)}

    def spelt(said):
        lists = defaultdict(list)
        for label, letter in said:
            if label in ("suggest", "among"):
                lists[label].append(seats[letter])
            elif letter:
                yield f"{label}:{seats[letter]}"
            elif label in ("approve", "reject"):
                yield f"urge:{label}"
            else:
                yield f"{'ask' if label in tuple(Topic) else 'claim'}:{label}"
        yield from (f"{kind}:{','.join(map(str, sorted(each)))}" for kind, each in lists.items())

    return [
        {
            "players": players,
            "speaker": 0,
            "text": text,
            "must": [*spelt(must)],
            "may": [*spelt(may)],
        }
        for text, must, may in examples
    ]


def read(path, chat):
    """The lines of a file by their source and language, less those that a reader was fitted on."""
    labelled = [each.parent for each in LANGUAGES.glob("*/chat.txt")]
    fitted = {text for folder in labelled for text, _, _ in labelled_chat(folder, chat)}
    sets = defaultdict(list)
    for line in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if line["text"] not in fitted:
            sets[f"{line['source']} {line['language']}"].append(line)
    return sets


if __name__ == "__main__":
    folders = sorted(each.parent for each in LANGUAGES.glob("*/unseen.txt"))
    sets = {f"unseen {each.name}": unseen(each) for each in folders}
    for name, lines in (sets | (read(*map(Path, sys.argv[1:])) if sys.argv[1:] else {})).items():
        found = score(lines)
        print(
            f"{name:12} {found.lines:4} lines: recall {found.recall:.1%}, precision "
            f"{found.precision:.1%}, backwards {found.backwards:.1%}, "
            f"slowest {1000 * found.slowest:.1f} ms"
        )
    size = sum(each.stat().st_size for each in LANGUAGES.glob("*/reader.npz"))
    print(f"all readers: {size / 1e6:.2f} MB")
