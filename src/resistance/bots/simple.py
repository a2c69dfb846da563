"""The easy level: it remembers who went on which mission, and reads nothing into votes."""

from typing import Final

from resistance.bots.bot import Bot
from resistance.game import Board, Knowledge, Propose, Side, View
from resistance.game.rules import MISSIONS_TO_WIN
from resistance.game.seats import Seats, seat_sets

# What a set of spies keeps of its weight for each fail that it cannot explain. Not zero: under
# `basic` anyone may sabotage, and then no set at all may explain the history.
_UNEXPLAINED_FAIL: Final = 0.001
_SPY_ON_A_SUCCESS: Final = 0.4
_GOOD_ENOUGH: Final = 0.6


class SimpleBot(Bot):
    """Reasons from mission results, and never throws a game."""

    def propose(self, view: View, you: Knowledge) -> Propose:
        board = view.board
        choice = min(board.choices, key=lambda each: (board.fails_needed(each.mission), each.size))
        suspicion = spy_chances(board, you)
        order = sorted(
            range(len(board.players)),
            key=lambda seat: (seat != you.seat, round(suspicion[seat], 6), self.dice.random()),
        )
        if you.role.side is Side.SPIES:
            accomplices = [seat for seat in order if seat in you.known_spies]
            needed = accomplices[: board.fails_needed(choice.mission)]
            order = needed + [seat for seat in order if seat not in needed]
        return Propose(tuple(sorted(order[: choice.size])), choice.mission)

    def vote(self, view: View, you: Knowledge) -> bool:
        board = view.board
        assert board.team is not None
        assert board.mission is not None
        if you.role.side is Side.SPIES:
            aboard = sum(seat in you.known_spies for seat in board.team)
            if aboard >= board.fails_needed(board.mission):
                return True
            return not board.last_chance and self.dice.random() < 0.4
        if board.last_chance or board.leader == you.seat:
            return True
        if board.results.count(None) == len(board.results):
            return True
        trust = [1 - chance for chance in spy_chances(board, you)]
        offered, best = 1.0, 1.0
        for seat, possible in zip(board.team, sorted(trust, reverse=True), strict=False):
            offered, best = offered * trust[seat], best * possible
        return offered >= _GOOD_ENOUGH * best

    def sabotage(self, view: View, you: Knowledge) -> bool:
        board = view.board
        if you.role.side is not Side.SPIES:
            return False
        if MISSIONS_TO_WIN - 1 in (board.results.count(True), board.results.count(False)):
            return True
        return self.dice.random() < 0.75

    def check(self, view: View, you: Knowledge, candidates: Seats) -> int:
        suspicion = spy_chances(view.board, you)
        return min(candidates, key=lambda seat: (abs(suspicion[seat] - 0.5), self.dice.random()))

    def shoot(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """Whoever most often voted as if they could see the spies."""
        rightly = {seat: self.dice.random() for seat in candidates if seat not in you.known_spies}
        for proposal in view.board.proposals:
            clean = not any(seat in you.known_spies for seat in proposal.team)
            for seat in rightly:
                rightly[seat] += (seat in proposal.approve) == clean
        return max(rightly, key=rightly.__getitem__)


def spy_chances(board: Board, you: Knowledge) -> list[float]:
    """Each seat's chance of being a spy, from the missions' results and what `you` was shown."""
    loyal = {each.seat for each in you.findings if each.side is Side.RESISTANCE}
    if you.role.side is Side.RESISTANCE:
        loyal.add(you.seat)
    missions = [(set(each.team), each.fails) for each in board.proposals if each.fails is not None]
    known = set(you.known_spies)
    weights, total = [0.0] * len(board.players), 0.0
    for spies in seat_sets(len(board.players), board.spy_count):
        if not loyal.isdisjoint(spies) or not known.issubset(spies):
            continue
        weight = 1.0
        for team, fails in missions:
            aboard = len(team.intersection(spies))
            weight *= _UNEXPLAINED_FAIL ** max(fails - aboard, 0)
            weight *= _SPY_ON_A_SUCCESS if aboard and not fails else 1
        total += weight
        for seat in spies:
            weights[seat] += weight
    return [weight / total if total else 0.0 for weight in weights]
