"""A learned bot's reason for a move: whatever, of all that it weighed, speaks for that move."""

import numpy as np

from resistance.bots.mind import manners
from resistance.bots.mind.judgement import Judgement
from resistance.bots.mind.outlook import EARLIER_TRIES, SPY
from resistance.bots.phrase import Phrase, percent
from resistance.deduction import believe
from resistance.deduction.history import bits
from resistance.game import Answer
from resistance.game.acts.moves import APPROVE
from resistance.game.roles import Card

# For a move that it would not make: the seat may have been a person's, or have run out of time.
_NONE = Phrase("move_unexplained")


def reason(judgement: Judgement, phase: str, move: Answer) -> Phrase:
    if phase == "proposal":
        return _Case(judgement, bits(move.seats)).proposal()
    case = _Case(judgement, int(judgement.team[0]))
    if phase == "mission":
        return case.card(move.option == Card.FAIL)
    approves = move.option == APPROVE
    if not manners.votes(case.now, case.me, case.team)[0, int(approves)]:
        return _NONE
    return case.approval() if approves else case.rejection()


def _said(code: str, *chances: float) -> Phrase:
    return Phrase(code, (), tuple(map(percent, chances)))


class _Case:
    """One team's chance of being safe, beside the best team's: as known, and as it would seem."""

    def __init__(self, judgement: Judgement, team: int) -> None:
        self.board, self.team = judgement.board, np.array([team])
        self.now, self.me = now, me = judgement.now, judgement.me
        beliefs = np.stack([me.belief, me.in_cover(now).face], axis=1)
        self.safe, self.seems = (beliefs[0] @ now.layout.clean(self.team, now.needed)[0]).tolist()
        self.best, self.seems_best = now.best_chance(beliefs)[0].tolist()
        self.appeal, self.seeming = self.safe / self.best, self.seems / self.seems_best
        self.spy = me.part[0] == SPY
        self.in_cover = me.in_cover(now).part[0] != me.part[0]

    def proposal(self) -> Phrase:
        if self.in_cover:
            return _said("team_in_cover", self.seems)
        if self.now.opening[0] and manners.FIT_TO_TRY < self.appeal <= manners.FIT_TO_PROPOSE:
            return _said("team_to_try", self.safe)
        if self.spy:
            if self.seeming <= manners.FIT_TO_TRY:
                return _NONE
            return _said("team_doomed" if self.safe < 0.5 else "team_for_trust", self.seems)
        if self.appeal > manners.FIT_TO_PROPOSE:
            return self._good_enough()
        return (
            _said("team_in_cover", self.seems) if self.seeming > manners.FIT_TO_PROPOSE else _NONE
        )

    def approval(self) -> Phrase:
        now = self.now
        if self.in_cover:
            return Phrase("vote_yes_in_cover")
        if self.spy and self.safe < 0.5:
            return Phrase("vote_spies_aboard")
        if now.last_chance[0]:
            return Phrase("vote_last_chance_spy" if self.spy else "vote_last_chance")
        if now.leader[0] == self.me.seat[0]:
            return Phrase("vote_own_team")
        if not self.spy and self.appeal > manners.FIT_TO_PROPOSE:
            return self._good_enough()
        if self.spy or self.appeal < max(manners.HOPELESS, self.seeming - 0.1):
            return Phrase("vote_yes_in_cover")
        if now.rejections[0] > 1:
            return Phrase("vote_running_out", (), (EARLIER_TRIES - int(now.rejections[0]),))
        return _said("vote_to_learn", self.safe)

    def rejection(self) -> Phrase:
        if self.in_cover:
            return _said("vote_no_in_cover", self.seems, self.seems_best)
        if self.spy and self.now.last_chance[0]:
            return Phrase("vote_to_end_it")
        if self.spy and self.safe >= 0.5:
            return Phrase("vote_no_spies")
        if not self.spy and self.appeal < manners.TOO_GOOD_TO_REJECT:
            return _said("vote_safer_team", self.safe, self.best)
        if self.seeming < manners.TOO_GOOD_TO_REJECT:
            return _said("vote_no_in_cover", self.seems, self.seems_best)
        if self.team[0] & self.me.denounced[0]:
            return Phrase("vote_keeps_word")
        return _said("vote_to_wait", self.seems)

    def card(self, sabotage: bool) -> Phrase:
        if not self.spy:
            return _NONE if sabotage else Phrase("card_loyal")
        allowed = manners.cards(self.now, self.me, self.team)[0]
        if not allowed[int(sabotage)]:
            return _NONE
        if not allowed.all():
            return Phrase("card_decisive" if sabotage else "card_too_few")
        if sabotage:
            return _said("card_worth_it", believe(self.board).seats[self.me.seat[0]])
        crowded = self.now.layout.aboard[self.team[0]] > self.now.needed[0]
        return Phrase(
            "card_left_to_fellow" if self.me.belief[0] @ crowded > 0.5 else "card_lie_low"
        )

    def _good_enough(self) -> Phrase:
        if self.appeal >= manners.TOO_GOOD_TO_REJECT:
            return _said("team_safest", self.safe)
        return _said("team_good_enough", self.safe, self.best)
