"""The easy level: it remembers who went on which mission, and reads nothing into votes."""

from math import prod
from typing import Final

from resistance.bots.by_rule import Leaning, RuleBot, against_bar, by_habit, opening, spies_aboard
from resistance.bots.phrase import Phrase, percent
from resistance.bots.sides import is_spy, known_spies
from resistance.game import Board, Knowledge, Propose, View
from resistance.game.seats import Seats

_GOOD_ENOUGH: Final = 0.6
_BLUFF: Final = 0.4
_EAGERNESS: Final = 0.75


class SimpleBot(RuleBot):
    """Reasons from mission results, and never throws a game."""

    _thumb = (0.4, 1)

    def propose(self, view: View, you: Knowledge) -> Propose:
        board = view.board
        choice = min(board.choices, key=lambda each: (board.fails_needed(each.mission), each.size))
        suspicion = self._belief(board, you, in_cover=False).seats.tolist()
        order = sorted(
            range(len(board.players)),
            key=lambda seat: (seat != you.seat, round(suspicion[seat], 6), self.dice.random()),
        )
        if is_spy(board, you):
            accomplices = [seat for seat in order if seat in known_spies(board, you)]
            needed = accomplices[: board.fails_needed(choice.mission)]
            order = needed + [seat for seat in order if seat not in needed]
        return Propose(tuple(order[: choice.size]), choice.mission)

    def _explain_team(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Phrase:
        return Phrase("team_by_results" if not is_spy(board, you) else "team_planted")

    def _lean_vote(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        if is_spy(board, you):
            if spies_aboard(board, you, team) >= needed:
                return Leaning(1, Phrase("vote_spies_aboard"))
            if board.last_chance:
                return Leaning(0, Phrase("vote_to_end_it"))
            bluff = Phrase("vote_bluff", (), (percent(_BLUFF),))
            return Leaning(_BLUFF, bluff, Phrase("vote_no_spies"))
        if board.leader == you.seat:
            return Leaning(1, Phrase("vote_own_team"))
        if opening(board):
            return Leaning(1, Phrase("vote_opening"))
        trust = [1 - chance for chance in self._spy_chances(board, you)]
        best = prod(sorted(trust, reverse=True)[: len(team)])
        share = prod(trust[seat] for seat in team) / best if best else 1
        return against_bar(share, _GOOD_ENOUGH, "vote_bar_by_thumb")

    def _lean_card(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        return by_habit(_EAGERNESS)
