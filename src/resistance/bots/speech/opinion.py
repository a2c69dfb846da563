"""What a seat can own up to believing."""

from functools import cached_property
from typing import Final

from msgspec.structs import replace

from resistance.bots.heeding import appeal, pressure, unswayed
from resistance.bots.speech.characters import character
from resistance.bots.speech.cues import accused_by, public_dice
from resistance.deduction import believe_as_loyal
from resistance.deduction.logic import certainties, possible_by_cards, spies_among
from resistance.game import Board, Choice, Kind, Proposal, Stance
from resistance.game.claims import claims, standing_remarks
from resistance.game.rules import MISSIONS
from resistance.game.seats import Seats, seat_sets

# A team's chance of being safe, as a share of the best team's.
_GOOD_ENOUGH: Final = 0.7


class Opinion:
    """`lean` is how much likelier each seat is to be a spy than a stranger is. `accused` are those
    against whom its word stands, and `suspects` those whom it would accuse now, likeliest first.
    """

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.character = character(board.players[seat])
        self.belief = believe_as_loyal(board, seat)
        self.chances = [float(chance) for chance in self.belief.seats]
        stranger = board.spy_count / (len(board.players) - 1)
        self.lean = [chance - stranger for chance in self.chances]
        self.accused = accused_by(board, seat)
        latest = claims(board).sides
        self.said = {about: each.stance for (by, about), each in latest.items() if by == seat}
        self._framers = {
            by for (by, about), each in latest.items() if about == seat and each.stance.condemns
        }
        others = [each for each in range(len(board.players)) if each != seat]
        self.ranked = sorted(others, key=lambda each: -self.lean[each])
        self.suspects = [
            each
            for each in self.ranked[: board.spy_count]
            if self.may_accuse(each, self.character.accuses) or self.stands_against(each)
        ]

    def may_accuse(self, other: int, lean: float) -> bool:
        """Not against its own check, nor while it backs a team with that seat."""
        board = self.board
        backs = board.leader == self.seat and other in (board.team or ())
        sure = self.chances[other] > 0.9
        cleared = self.said.get(other) is Stance.SAW_LOYAL
        return self.lean[other] > lean and not cleared and (sure or not backs)

    def stands_against(self, other: int) -> bool:
        """Whether it has accused this seat, and still means it."""
        if other in self.accused and (self.accused[other].condemns or other in self._framers):
            return True
        worst = self.ranked[: self.board.spy_count + 1]
        return other in self.accused and other in worst and self.lean[other] > -0.05

    def trusts(self, other: int) -> bool:
        if self.said.get(other) is Stance.SAW_LOYAL:
            return True
        needed = -0.3 if self.failures(other) else -0.1
        return self.lean[other] < needed and not self.stands_against(other)

    def failures(self, other: int) -> list[Proposal]:
        return [each for each in self.board.proposals if each.fails and other in each.team]

    @cached_property
    def shunned(self) -> set[int]:
        return {seat for seat in self.accused if self.stands_against(seat)}

    @cached_property
    def cleared(self) -> Seats:
        """The others whom the cards prove loyal, if it is, and if only spies have sabotaged."""
        players, strict = len(self.chances), replace(self.board.rules, anyone_may_sabotage=False)
        left = possible_by_cards(replace(self.board, rules=strict))
        left = left & (spies_among(players, (self.seat,)) == 0)
        proved = certainties(players, left).resistance if left.any() else ()
        return tuple(seat for seat in proved if seat != self.seat and seat not in self.shunned)

    @property
    def next_choice(self) -> Choice | None:
        """The mission to plan for: the open one, or the next while a team is out."""
        board, mission = self.board, self.board.mission
        if board.missions_over:
            return None
        if mission is None or (board.interrupted or board.phase).name == "mission":
            left = (m for m in MISSIONS if board.results[m - 1] is None and m != mission)
            mission = next(left, None)
        return Choice(mission, board.team_size(mission)) if mission else None

    def best_team(self, choice: Choice) -> Seats:
        needed, shunned = self.board.fails_needed(choice.mission), self.shunned
        teams = list(seat_sets(len(self.chances), choice.size))
        public_dice(self.board).shuffle(teams)
        return max(teams, key=lambda t: (shunned.isdisjoint(t), self.belief.clean(t, needed)))

    def backs_the_team(self) -> bool:
        """Whether a loyal player in its seat would approve, with all that has been said."""
        board, team = self.board, self.board.team or ()
        if board.last_chance or self.shunned.intersection(team):
            return board.last_chance
        if board.leader == self.seat:
            return True
        own = [e.vote for e in standing_remarks(board, Kind.URGE) if e.seat == self.seat]
        calm = believe_as_loyal(unswayed(board, self.seat), self.seat)
        bar = _GOOD_ENOUGH / (1 + board.rejections // 2) if board.missions_played else 0.1
        backs = own[0] == "approve" if own else appeal(calm, board, team, board.mission or 1) > bar
        turn = pressure(board, self.seat, calm, to_approve=not backs)
        return backs ^ (not own and public_dice(board).random() < turn.chance)
