"""The easy level: it remembers who went on which mission, and reads nothing into votes."""

from math import prod
from typing import Final

from resistance.bots.by_rule import Leaning, RuleBot, against_bar, by_habit, opening, spies_aboard
from resistance.bots.remark import Remark, percent
from resistance.game import Board, Knowledge, Propose, Side, View
from resistance.game.seats import Seats, seat_sets

# What a set of spies keeps of its weight for each fail that it cannot explain. Not zero: under
# `basic` anyone may sabotage, and then no set at all may explain the history.
_UNEXPLAINED_FAIL: Final = 0.001
_SPY_ON_A_SUCCESS: Final = 0.4
_GOOD_ENOUGH: Final = 0.6
_BLUFF: Final = 0.4
_EAGERNESS: Final = 0.75


class SimpleBot(RuleBot):
    """Reasons from mission results, and never throws a game."""

    def propose(self, view: View, you: Knowledge) -> Propose:
        board = view.board
        choice = min(board.choices, key=lambda each: (board.fails_needed(each.mission), each.size))
        suspicion = self.spy_chances(board, you)
        order = sorted(
            range(len(board.players)),
            key=lambda seat: (seat != you.seat, round(suspicion[seat], 6), self.dice.random()),
        )
        if you.role.side is Side.SPIES:
            accomplices = [seat for seat in order if seat in you.known_spies]
            needed = accomplices[: board.fails_needed(choice.mission)]
            order = needed + [seat for seat in order if seat not in needed]
        return Propose(tuple(order[: choice.size]), choice.mission)

    def explain_team(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Remark:
        return Remark("team_by_results" if you.role.side is Side.RESISTANCE else "team_planted")

    def lean_vote(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        if you.role.side is Side.SPIES:
            if spies_aboard(you, team) >= needed:
                return Leaning(1, Remark("vote_spies_aboard"))
            if board.last_chance:
                return Leaning(0, Remark("vote_to_end_it"))
            return Leaning(_BLUFF, Remark("vote_bluff", (), (percent(_BLUFF),)))
        if board.leader == you.seat:
            return Leaning(1, Remark("vote_own_team"))
        if opening(board):
            return Leaning(1, Remark("vote_opening"))
        trust = [1 - chance for chance in self.spy_chances(board, you)]
        best = prod(sorted(trust, reverse=True)[: len(team)])
        return against_bar(prod(trust[seat] for seat in team) / best if best else 1, _GOOD_ENOUGH)

    def lean_card(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning:
        return by_habit(_EAGERNESS)

    def spy_chances(self, board: Board, you: Knowledge) -> list[float]:
        """From the missions' results and what `you` was shown."""
        loyal = {each.seat for each in you.findings if each.side is Side.RESISTANCE}
        if you.role.side is Side.RESISTANCE:
            loyal.add(you.seat)
        missions = [
            (set(each.team), each.fails) for each in board.proposals if each.fails is not None
        ]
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
