"""The medium bot, which weighs each seat by a few plain rules."""

from typing import ClassVar

from resistance.bots.by_rule import (
    Leaning,
    RuleBot,
    against_bar,
    by_habit,
    opening,
    spies_aboard,
)
from resistance.bots.phrase import Phrase, percent
from resistance.bots.sides import decisive, is_spy, known_spies
from resistance.deduction.logic import safe_teams
from resistance.game import Board, Knowledge, Propose, Role, View
from resistance.game.seats import Seats, seat_sets


class Weigher(RuleBot):
    """Weighs every set of spies, and backs teams nearly as likely to be clean as the best one."""

    _thumb: ClassVar[tuple[float, float] | None] = (0.35, 1)
    _bar: ClassVar[float] = 0.7
    # Whether, as a spy, it votes as a loyal player would until one side is a mission from winning.
    _keeps_cover: ClassVar[bool] = True
    # As a spy: its chance of playing fail on the first mission, and on later ones.
    _eagerness: ClassVar[tuple[float, float]] = (0.5, 0.85)

    def _teams(self, board: Board, you: Knowledge, size: int, needed: int) -> dict[Seats, float]:
        """Each team's chance of being safe."""
        players, belief = len(board.players), self._belief(board, you, in_cover=_hides(board, you))
        chances = safe_teams(players, size, needed) @ belief.chances
        return dict(zip(seat_sets(players, size), chances.tolist(), strict=True))

    def propose(self, view: View, you: Knowledge) -> Propose:
        board = view.board
        merits = {
            Propose(team, choice.mission): chance
            for choice in board.choices
            for team, chance in self._teams(
                board, you, choice.size, board.fails_needed(choice.mission)
            ).items()
            if you.seat in team
        }
        top = max(merits.values())
        return self.dice.choice([move for move, merit in merits.items() if merit >= 0.97 * top])

    def _explain_team(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Phrase:
        if self._thumb:
            return Phrase("team_by_thumb")
        hides = _hides(board, you)
        chance = self._teams(board, you, len(team), needed)[team]
        return Phrase("team_in_cover" if hides else "team_cleanest", (), (percent(chance),))

    def _lean_vote(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        if is_spy(board, you) and (decisive(board) or not self._keeps_cover):
            if spies_aboard(board, you, team) >= needed:
                return Leaning(1, Phrase("vote_spies_aboard"))
            if board.leader != you.seat:
                return Leaning(0, Phrase("vote_no_spies"))
        if board.last_chance:
            return Leaning(1, Phrase("vote_last_chance_spy"))
        if board.leader == you.seat:
            return Leaning(1, Phrase("vote_own_team"))
        chances = self._teams(board, you, len(team), needed)
        best = max(chances.values())
        # Each rejection brings the fifth proposal nearer, which anyone may have to accept.
        bar = self._bar * (1 - 0.1 * board.rejections) * (0.5 if opening(board) else 1)
        share = chances[team] / best if best else 1
        code = "vote_bar_in_cover" if _hides(board, you) else "vote_bar"
        return against_bar(share, bar, "vote_bar_by_thumb" if self._thumb else code)

    def _lean_card(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        aboard, chance = spies_aboard(board, you, team), self._eagerness[not opening(board)]
        if chance == 1:
            return by_habit(1)
        if aboard < needed and len(known_spies(board, you)) == board.spy_count:
            return Leaning(0, Phrase("card_too_few"))
        return by_habit(chance * min(needed / aboard, 1))


def _hides(board: Board, you: Knowledge) -> bool:
    """A spy reasons as if it knew nothing, and so does a commander until a mission has failed."""
    commander_hides = you.role is Role.COMMANDER and False not in board.results
    return commander_hides or is_spy(board, you)


class MediumBot(Weigher):
    """Reads teams, votes and results as the analysis does, but looks no move ahead."""

    _thumb = None
