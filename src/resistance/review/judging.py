"""Each decision against its best alternative."""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from resistance.bots.sides import is_spy, known_spies
from resistance.deduction import believe, believe_as_loyal, commanders
from resistance.deduction.evidence import most_telling
from resistance.deduction.facts import Code, Fact
from resistance.deduction.history import Floats
from resistance.deduction.logic import safe_teams
from resistance.game import Answer, Record, Role, replay
from resistance.game.acts.moves import APPROVE, CARDS, VOTES
from resistance.game.roles import REVERSERS, Card
from resistance.game.seats import Seats, check_seat, seat_sets
from resistance.review.decisions import Decision, decisions
from resistance.review.moments import HARD, Moment, Review, Slip
from resistance.review.prospects import Impression, Prospects
from resistance.review.tells import tell

# Refitting shows only the noise of the sample. A difference must beat that by this much too: by
# less where the chances of a safe team must bear the verdict out as well.
_LEAST_DIFFERENCE: Final = 0.025
_LEAST_IF_BORNE_OUT: Final = 0.005
# Each judgement must also hold for a seat that reads the votes this much less sharply.
_HUMBLE: Final = 0.6
_TEAMS_TRIED: Final = 4
# A loyal player is corrected only where the chances of a safe team bear the verdict out.
_CLEARLY_SAFER: Final = 0.12
_GOOD_ENOUGH: Final = 0.75


class _Option(NamedTuple):
    """The seat's chance of winning in each estimate, with its cover weighed and without."""

    wins: Floats
    bare: Floats
    passes: float = 0.0


def review(record: Record, seat: int) -> Review:
    """Raises IllegalRecord if the record breaks a rule, and IllegalMove if it has no such seat."""
    check_seat(seat, len(record.players))
    made = list(decisions(record, seat))
    judged = [moment for each in made if (moment := _Judge(each).moment())]
    mistakes = sorted((each for each in judged if each.slip), key=lambda each: -each.loss)
    right = [each for each in judged if not each.slip]
    right.sort(key=lambda each: (each.usual > HARD, each.loss))
    return Review(
        seat, len(made), tuple(mistakes), tuple(right), tell(record, replay(record), seat)
    )


class _Judge:
    def __init__(self, decision: Decision) -> None:
        self.number, self.board, self.you, self.played = decision
        board, you = self.board, self.you
        self.spy, self.commands = is_spy(board, you), you.role is Role.COMMANDER
        self.belief = believe(board, you, own_cards=False)
        humble = self.belief.chances**_HUMBLE
        self.beliefs = np.stack([self.belief.chances, humble / humble.sum()], axis=1)

    def moment(self) -> Moment | None:
        """None where no move was clearly better than another."""
        if not self.belief.possible.any():
            return None
        judge = {"proposal": self._team, "vote": self._vote, "mission": self._card}
        return judge.get(self.board.phase.name, self._shot)()

    def _team(self) -> Moment | None:
        ahead, seat = self._prospects(), self.you.seat
        options = {}
        for move in dict.fromkeys([self.played, *self._good_teams()]):
            assert move.mission
            approvals = ahead.approvals(move.seats, move.mission)
            passes = ahead.passing(approvals, {seat: True})
            options[move] = self._put(ahead, move, passes, approvals, approves=True)
        safe = {move: self._safe(move) for move in options}
        mine = safe[self.played]
        safer = {move: each for move, each in options.items() if safe[move] > mine + _CLEARLY_SAFER}
        if safer and not self.spy:
            options = {self.played: options[self.played], **safer}
        found = self._compared(options, Slip.WEAK_SPY_TEAM if self.spy else Slip.RISKY_TEAM)
        if found is None or (not self.spy and abs(safe[found.other] - mine) < _CLEARLY_SAFER):
            return None
        if not self.spy and (safe[found.other] > mine) != bool(found.slip):
            return None
        worse, better = (self.played, found.other)[:: 1 if found.slip else -1]
        facts = self._against(tuple(set(worse.seats) - set(better.seats)))
        repeats = any(p.team == self.played.seats and not p.fails for p in self.board.proposals)
        usual = 1.0 if repeats or self.spy or self.commands else HARD
        return replace(found, safe=(mine, safe[found.other]), facts=facts, usual=usual)

    def _vote(self) -> Moment | None:
        board, ahead, seat = self.board, self._prospects(), self.you.seat
        team, yes = Answer(board.team or (), mission=board.mission), self.played.option == APPROVE
        assert team.mission
        approvals = ahead.approvals(team.seats, team.mission)
        open_votes = dict(getattr(board.phase, "cast", ()))
        options = {
            VOTES[vote]: self._put(
                ahead, team, ahead.passing(approvals, open_votes | {seat: vote}), approvals, vote
            )
            for vote in (True, False)
        }
        fatal = board.last_chance and not yes and not self.spy
        slip = Slip.RISKY_APPROVAL if yes else Slip.NEEDLESS_REJECTION
        slip = Slip.HELPED_THE_RESISTANCE if self.spy else Slip.FATAL_REJECTION if fatal else slip
        found = self._compared(options, slip, certain=fatal)
        best = max(self._safest(team.mission, self.belief.chances), key=self._safe)
        safe = (self._safe(team), self._safe(best))
        should_approve = yes != bool(found and found.slip)
        borne_out = should_approve == (board.last_chance or safe[0] >= _GOOD_ENOUGH * safe[1])
        if found is None or not (borne_out or self.spy or found.slip is Slip.BROKE_COVER):
            return None
        if self.spy and found.slip is slip and should_approve != (safe[0] < 0.5):
            found = replace(found, slip=Slip.BROKE_COVER)
        people = float((approvals[:, seat] @ self.belief.chances).mean())
        facts = self._against(tuple(set(team.seats) - set(best.seats)))
        usual = people if yes else 1 - people
        return replace(found, safe=safe, best_team=best.seats, facts=facts, usual=usual)

    def _card(self) -> Moment | None:
        board, seat = self.board, self.you.seat
        team, mission = board.team or (), board.mission or 1
        ahead, options = self._prospects(), {}
        for card in board.cards_of(self.you.role):
            wins = self._wins(ahead.sent(team, mission, ahead.now, (seat, card)))
            options[CARDS[card]] = _Option(wins, wins)
        plainly_loyal = not self.spy and self.you.role not in REVERSERS
        if plainly_loyal and self.played == CARDS[Card.SUCCESS]:
            return None
        slip = Slip.HELD_BACK if self.played == CARDS[Card.SUCCESS] else Slip.RASH_SABOTAGE
        slip = slip if self.spy and self.you.role not in REVERSERS else Slip.WRONG_CARD
        found = self._compared(options, slip, certain=plainly_loyal)
        fellows = tuple(sorted(known_spies(board, self.you).intersection(team) - {seat}))
        facts = (Fact(Code.KNOWN_SPIES, fellows),) if fellows else ()
        usual = 1.0 if self.played == CARDS[Card.FAIL] else HARD
        return found and replace(found, facts=facts, usual=usual)

    def _shot(self) -> Moment | None:
        assert self.board.step
        looks = commanders(self.board)
        humble = looks**_HUMBLE / (looks**_HUMBLE).sum(axis=1, keepdims=True)
        hits = np.concatenate([self.beliefs.T @ each for each in (looks, humble)])
        options = {
            Answer((s,)): _Option(hits[:, s], hits[:, s]) for s in self.board.step.candidates
        }
        if not (found := self._compared(options, Slip.POOR_SHOT)):
            return None
        played, other = (float(options[each].wins.mean()) for each in (self.played, found.other))
        target = (found.other if found.slip else self.played).seats[0]
        spies, voted = known_spies(self.board, self.you), self.board.proposals
        right = sum((target in p.approve) == spies.isdisjoint(p.team) for p in voted)
        facts = (Fact(Code.VOTES_AS_IF_SEEING, (target,), count=right, total=len(voted)),)
        return replace(found, safe=(played, other), facts=facts * (2 * right > len(voted)), usual=0)

    def _prospects(self) -> Prospects:
        return Prospects(self.board, self.you.seat if self.commands else None)

    def _put(
        self, ahead: Prospects, team: Answer, passes: Floats, approvals: Floats, approves: bool
    ) -> _Option:
        """A team put to the vote. Whoever has a secret also weighs how its own part will look."""
        assert team.mission

        def value(seen: Impression) -> Floats:
            return self._wins(ahead.voted_on(team.seats, team.mission or 1, passes, seen))

        wins = bare = value(ahead.now)
        if self.spy or self.commands:
            likely = approvals.mean(axis=0) @ self.belief.chances > 0.5
            likely[self.you.seat] = approves
            approve = tuple(np.flatnonzero(likely).tolist())
            wins = value(ahead.after_showing(team.seats, team.mission, approve))
        return _Option(wins, bare, float((passes @ self.belief.chances).mean()))

    def _wins(self, resistance: Floats) -> Floats:
        wins: Floats = (resistance @ self.beliefs).ravel()
        return 1 - wins if self.spy else wins

    def _compared(
        self, options: Mapping[Answer, _Option], slip: Slip, *, certain: bool = False
    ) -> Moment | None:
        """`certain` is a move that logic alone condemns, however little it cost."""
        others = [move for move in options if move != self.played]
        if not others or self.played not in options:
            return None
        other = max(others, key=lambda move: options[move].wins.mean())
        mine, theirs = options[self.played], options[other]
        losses = theirs.wins - mine.wins
        loss = float(losses.mean())
        cover = (theirs.bare - mine.bare).mean() < loss / 3 and loss > 0
        borne_out = not (self.spy or cover) and self.board.phase.name in ("proposal", "vote")
        least = _LEAST_IF_BORNE_OUT if borne_out else _LEAST_DIFFERENCE
        if abs(loss) < least + 2 * losses.std() and not (certain and loss > 0):
            return None
        slip = Slip.BROKE_COVER if cover else slip
        kind, passes = self.board.phase.name, (mine.passes, theirs.passes)
        moment = Moment(self.number, kind, self.board, self.played, other, loss, spy=self.spy)
        return replace(moment, slip=slip if loss > 0 else None, passes=passes)

    def _good_teams(self) -> Iterator[Answer]:
        """A loyal leader's safest, and the next safest. A spy's best-looking that would fail."""
        face = believe_as_loyal(self.board, self.you.seat).chances
        for choice in self.board.choices:
            if self.spy:
                doomed = [t for t in self._safest(choice.mission, face) if self._safe(t) < 0.5]
                yield from doomed[:_TEAMS_TRIED]
            else:
                # Among equals, the team that the table will like.
                view = self.belief.chances + face / 100
                yield from self._safest(choice.mission, view)[:_TEAMS_TRIED]

    def _safest(self, mission: int, chances: Floats) -> list[Answer]:
        players, size = len(self.board.players), self.board.team_size(mission)
        safe = safe_teams(players, size, self.board.fails_needed(mission)) @ chances
        teams = seat_sets(players, size)
        return [
            Answer(teams[n], mission=mission) for n in np.argsort(-safe.round(9), kind="stable")
        ]

    def _safe(self, team: Answer) -> float:
        return self.belief.clean(team.seats, self.board.fails_needed(team.mission or 1))

    def _against(self, seats: Seats) -> tuple[Fact, ...]:
        """What this seat could then hold against the likeliest spy among these."""
        board, chances = self.board, self.belief.seats
        if self.spy or not seats:
            return ()
        if known := tuple(sorted(known_spies(board, self.you).intersection(seats))):
            return (Fact(Code.KNOWN_SPIES, known),)
        worst = max(sorted(seats), key=lambda seat: chances[seat])
        return tuple(most_telling(board, worst, chances.tolist(), ()))
