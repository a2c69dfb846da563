"""A few seeded games as text, so that a change of the rules shows as a readable diff.

After a change that is meant, write them again: `python -m tests.game.test_playthroughs`.
"""

from pathlib import Path
from random import Random

import pytest
from msgspec import json, to_builtins

from resistance import Deal, Game, Play, Rules, Vote

FOLDER = Path(__file__).parent / "playthroughs"
NAMES = ["Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita", "Hugo", "Ivana", "Jana"]
ROLES = ("commander", "bodyguard", "false_commander", "deep_cover", "blind_spy")
TURNING = ("reverser", "defector", "spy_reverser", "spy_defector")

# The players, the rules, and the ending for which a seed is sought.
GAMES = {
    "basic": (5, Rules(), "three_failures"),
    "roles": (
        10,
        Rules("published", targeting=True, inquisitor=True, special_roles=ROLES),
        "shot_missed",
    ),
    "modules": (
        7,
        Rules("published", plot_cards=True, trapper=True, sergeant=True, special_roles=TURNING),
        "three_successes",
    ),
}


def text(value):
    return json.encode(value).decode()


def told(you):
    return {name: known for name, known in to_builtins(you).items() if known and name != "seat"}


def random_game(game, dice):
    """Its lines, and its ending. A random player, since trained bots change."""
    lines = [f"seat {you.seat} is told {text(told(you))}" for you in game.knowledge]
    while game.waiting_for:
        before, moves = game, []
        for seat in game.waiting_for:
            move = dice.choice(game.view(seat).legal_moves())
            if isinstance(move, Vote):
                move = Vote(dice.random() < 0.7)
            elif isinstance(move, Play):
                move = Play(dice.random() < 0.4)
            fields = [text(value) for name, value in to_builtins(move).items() if name != "type"]
            moves.append(":".join([str(seat), *fields]))
            game = game.play(seat, move)
        lines.append(f"{before.view().phase} {' '.join(moves)}")
        lines += [f"  {text(each)}" for each in game.board.events[len(before.board.events) :]]
        if game.board.results != before.board.results:
            lines.append(f"  results {text(game.board.results)}")
        for old, new in zip(before.knowledge, game.knowledge, strict=True):
            if news := {k: v for k, v in told(new).items() if v != told(old).get(k)}:
                lines.append(f"  seat {new.seat} now knows {text(news)}")
    return [*lines, text(game.outcome), game.record().to_json()], game.outcome.reason


def playthrough(name):
    players, rules, ending = GAMES[name]
    start = Game.start(NAMES[:players], Deal.draw(players, Random(0), rules), rules)
    tries = (random_game(start, Random(seed)) for seed in range(100))
    return next("\n".join(lines) + "\n" for lines, reason in tries if reason == ending)


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_goes_as_it_is_written(name):
    assert playthrough(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_bytes(playthrough(name).encode())
