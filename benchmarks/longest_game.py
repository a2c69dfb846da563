"""The CPU time of all that is worked out about one game, for the heaviest games that are legal.

    python benchmarks/longest_game.py

Ten players, every module, the roles that multiply the deals most, and all the statements allowed.
Each figure is taken in a process of its own, so that no cache helps.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from random import Random
from time import process_time

from resistance import Deal, Game, Record, Rules, Stance, Vote
from resistance.bots import BOTS
from resistance.bots.explanation import explain_moves
from resistance.deduction.analysis import analyze
from resistance.game.acts.statements import MAX_STATEMENTS
from resistance.game.records.rerun import rerun
from resistance.report import analysis_html
from resistance.standings.facts import facts_of
from resistance.wording import words_for

PLAYERS = 10
TARGET_SECONDS = 2
ROLES = "commander bodyguard troublemaker reverser defector spy_defector spy_reverser lunatic brute"
RULES = Rules(
    inquisitor=True, plot_cards=True, trapper=True, sergeant=True, special_roles=ROLES.split()
)


def heaviest(tries: int) -> Record:
    """Five missions, each approved at this try, with a change of sides on the way."""
    for seed in range(10_000):
        dice = Random(seed)
        game = Game.start([f"P{n}" for n in range(PLAYERS)], Deal.draw(PLAYERS, dice, RULES), RULES)
        while game.waiting_for:
            view = game.view(seat := game.waiting_for[0])
            voting, due = view.phase == "vote", game.board.rejections >= tries - 1
            passes = view.question and view.question.optional and dice.random() < 0.5
            moves = view.legal_moves()
            move = view.question.default(dice) if passes else dice.choice(moves)
            game = game.play(seat, Vote(due) if voting else move)
        board = game.board
        if board.missions_played == 5 and board.options_of("allegiance").count("switch") == 1:
            return _with_talk(game.record(), dice)
    raise AssertionError("no such game")


def _with_talk(record: Record, dice: Random) -> Record:
    stances = (Stance.SUSPECT, Stance.TRUST, Stance.SAW_SPY, Stance.SAW_LOYAL)
    speakers = list(range(PLAYERS)) * MAX_STATEMENTS
    said = [
        {
            "after": number * len(record.proposals) // len(speakers),
            "seat": seat,
            "about": dice.randrange(PLAYERS),
            "stance": dice.choice(stances),
        }
        for number, seat in enumerate(speakers)
    ]
    return Record.from_dict(record.to_dict() | {"statements": said})


def awards(record: Record) -> None:
    analyze(record)


def replay_page(record: Record) -> None:
    """All that opening the replay works out, when every seat was an expert's."""
    awards(record)
    analysis_html(record, words_for("en"))
    explain_moves(record, ["expert"] * PLAYERS, {len(record.proposals)})


def last_cards(record: Record) -> None:
    """The experts' cards on the last mission."""
    views = [game.view(seat) for game, seat, _ in rerun(record) if game.view().phase == "mission"]
    for view in views[-len(record.proposals[-1].team) :]:
        BOTS["expert"](Random(0)).decide(view)


def _timed(work: Callable[[Record], object], record: Record) -> float:
    start = process_time()
    work(record)
    return process_time() - start


def main() -> None:
    jobs = {"replay": replay_page, "awards": awards, "club's facts": facts_of, "cards": last_cards}
    slowest = 0.0
    print(f"{'proposals':>9}" + "".join(f"{name:>14}" for name in jobs))
    for tries in (1, 3, 5):
        record, seconds = heaviest(tries), []
        for work in jobs.values():
            with ProcessPoolExecutor(1) as fresh:
                seconds.append(fresh.submit(_timed, work, record).result())
        print(f"{len(record.proposals):9}" + "".join(f"{each:12.2f} s" for each in seconds))
        slowest = max(slowest, *seconds)
    if slowest > TARGET_SECONDS:
        raise SystemExit(f"Missed the target of {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
