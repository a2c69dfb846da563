"""The middle level, and sparring partners with one marked habit each.

None of them takes part in the expert's training, so they can test it.
"""

from typing import TYPE_CHECKING, ClassVar

from resistance.bots.by_rule import (
    Leaning,
    RuleBot,
    against_bar,
    by_habit,
    decisive,
    opening,
    spies_aboard,
)
from resistance.bots.remark import Remark, percent
from resistance.game import Board, Knowledge, Propose, Role, Side, View
from resistance.game.seats import Seats

if TYPE_CHECKING:
    from resistance.bots.mind.hunches import Hunch, Reading


class Weigher(RuleBot):
    """Weighs every set of spies, and backs teams nearly as likely to be clean as the best one."""

    reading: ClassVar["Reading"] = "results"
    bar: ClassVar[float] = 0.7
    # Whether, as a spy, it votes as a loyal player would until one side is a mission from winning.
    keeps_cover: ClassVar[bool] = True
    # As a spy: its chance of playing fail on the first mission, and on later ones.
    eagerness: ClassVar[tuple[float, float]] = (0.5, 0.85)

    def hunch(self, board: Board, you: Knowledge, *, in_cover: bool) -> "Hunch":
        from resistance.bots.mind.hunches import Hunch

        return Hunch(self.reading, board, you, in_cover=in_cover)

    def spy_chances(self, board: Board, you: Knowledge) -> list[float]:
        return self.hunch(board, you, in_cover=you.role.side is Side.SPIES).spy_chances()

    def propose(self, view: View, you: Knowledge) -> Propose:
        board = view.board
        hunch = self.hunch(board, you, in_cover=_hides(board, you))
        merits = {
            Propose(team, choice.mission): chance
            for choice in board.choices
            for team, chance in hunch.teams(choice.size, board.fails_needed(choice.mission)).items()
            if you.seat in team
        }
        top = max(merits.values())
        return self.dice.choice([move for move, merit in merits.items() if merit >= 0.97 * top])

    def explain_team(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Remark:
        hides = _hides(board, you)
        chance = self.hunch(board, you, in_cover=hides).teams(len(team), needed)[team]
        return Remark("team_in_cover" if hides else "team_cleanest", (), (percent(chance),))

    def lean_vote(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        if you.role.side is Side.SPIES and (decisive(board) or not self.keeps_cover):
            if spies_aboard(you, team) >= needed:
                return Leaning(1, Remark("vote_spies_aboard"))
            if board.leader != you.seat:
                return Leaning(0, Remark("vote_no_spies"))
        if board.last_chance:
            return Leaning(1, Remark("vote_last_chance_spy"))
        if board.leader == you.seat:
            return Leaning(1, Remark("vote_own_team"))
        hides = _hides(board, you)
        chances = self.hunch(board, you, in_cover=hides).teams(len(team), needed)
        best = max(chances.values())
        # Each rejection brings the fifth proposal nearer, which anyone may have to accept.
        bar = self.bar * (1 - 0.1 * board.rejections) * (0.5 if opening(board) else 1)
        share = chances[team] / best if best else 1
        return against_bar(share, bar, "vote_bar_in_cover" if hides else "vote_bar")

    def lean_card(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        aboard, chance = spies_aboard(you, team), self.eagerness[not opening(board)]
        if chance == 1:
            return by_habit(1)
        if aboard < needed and len(you.known_spies) == board.spy_count:
            return Leaning(0, Remark("card_too_few"))
        return by_habit(chance * min(needed / aboard, 1))


def _hides(board: Board, you: Knowledge) -> bool:
    """A spy reasons as if it knew nothing, and so does a commander until a mission has failed."""
    commander_hides = you.role is Role.COMMANDER and False not in board.results
    return commander_hides or you.role.side is Side.SPIES


class MediumBot(Weigher):
    """Reads teams, votes and results as the analysis does, but looks no move ahead."""

    reading = "people"


class TrustingBot(Weigher):
    """Approves nearly anything."""

    bar = 0.1


class SuspiciousBot(Weigher):
    """Approves little but the best team, and as a spy votes for its own side openly."""

    bar = 0.98
    keeps_cover = False


class LogicianBot(Weigher):
    """Goes only by what the fail cards prove."""

    reading = "logic"
    bar = 0.6


class VoteCounterBot(Weigher):
    """Suspects those who back teams with spies on them, and oppose teams without."""

    reading = "votes"


class EagerBot(Weigher):
    """As a spy, it sabotages every mission and hides nothing."""

    reading = "votes"
    keeps_cover = False
    eagerness = (1, 1)


class SleeperBot(Weigher):
    """As a spy, it sabotages only once one side is a mission from winning."""

    eagerness = (0, 0)
