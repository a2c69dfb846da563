"""The bots whose play is learned: the expert, and the imitator of people."""

from typing import TYPE_CHECKING, ClassVar

from resistance.bots.explanation import Reasoner
from resistance.bots.remark import Remark, percent
from resistance.game import Check, Knowledge, Move, Play, Propose, Shoot, Side, View, Vote
from resistance.game.seats import Seats

if TYPE_CHECKING:
    from resistance.bots.mind.judgement import Judgement


class LearnedBot(Reasoner):
    """Draws each move from the odds that its networks give. See `bots.mind`."""

    parameters: ClassVar[str]
    sharpness: ClassVar[float] = 1.0

    def judge(self, view: View, you: Knowledge) -> "Judgement":
        # Here, so that importing the package costs no NumPy.
        from resistance.bots.mind.judgement import Judgement

        return Judgement(self.parameters, view.board, you, self.sharpness)

    def propose(self, view: View, you: Knowledge) -> Propose:
        teams = self.judge(view, you).teams()
        return self.dice.choices(list(teams), [each.chance for each in teams.values()])[0]

    def vote(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < self.judge(view, you).vote().chance

    def sabotage(self, view: View, you: Knowledge) -> bool:
        if you.role.side is Side.RESISTANCE:
            return False
        return self.dice.random() < self.judge(view, you).card().chance

    def check(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """A loyal player checks where it learns most, leaning to a seat that can be trusted with
        the token. A spy picks as an onlooker would, so that its choice gives nothing away.
        """
        chances = self._check_chances(view, you)
        return min(candidates, key=lambda seat: abs(chances[seat] - 0.42) + self.dice.random() / 20)

    def explain(self, view: View, you: Knowledge, move: Move) -> Remark:
        loyal = you.role.side is Side.RESISTANCE
        if isinstance(move, Check):
            chance = percent(self._check_chances(view, you)[move.target])
            code = "check_public" if self._checks_for_show(view, you) else "check_uncertain"
            return Remark(code, (move.target,), (chance,))
        if isinstance(move, Shoot):
            return Remark("move_random")
        if isinstance(move, Play) and loyal:
            return Remark("move_unexplained" if move.sabotage else "card_loyal")
        if isinstance(move, Vote) and loyal and move.approve and view.board.last_chance:
            return Remark("vote_last_chance")
        judgement = self.judge(view, you)
        if isinstance(move, Propose):
            kind, option = (
                "team",
                judgement.teams()[Propose(move.team, move.mission or view.board.mission)],
            )
            odds = option.chance
        else:
            kind = "vote" if isinstance(move, Vote) else "card"
            option = judgement.vote() if isinstance(move, Vote) else judgement.card()
            odds = option.chance if move in (Vote(True), Play(True)) else 1 - option.chance
        if not odds:
            # The seat may have been a person's at the time, or have run out of time.
            return Remark("move_unexplained")
        if loyal:
            figures = (option.clean, option.best, odds)
        elif kind == "card":
            figures = (judgement.public_spy_chances[you.seat], 1 - option.clean, odds)
        else:
            figures = (option.clean, option.seems_clean, odds)
        code = f"{kind}_{'weighed' if loyal else 'weighed_spy'}"
        return Remark(code, (), tuple(map(percent, figures)))

    def _check_chances(self, view: View, you: Knowledge) -> list[float]:
        judgement = self.judge(view, you)
        for_show = self._checks_for_show(view, you)
        return list(map(float, judgement.public_spy_chances if for_show else judgement.spy_chances))

    @staticmethod
    def _checks_for_show(view: View, you: Knowledge) -> bool:
        return you.role.side is Side.SPIES or len(you.known_spies) == view.board.spy_count


class ImitatorBot(LearnedBot):
    """Moves as people did in like positions, mistakes included."""

    parameters = "imitator"


class ExpertBot(LearnedBot):
    """Reads the table with a learned model, and plays what won most against varied opponents."""

    parameters = "expert"
    sharpness = 2.0

    def shoot(self, view: View, you: Knowledge, candidates: Seats) -> int:
        chances = self.judge(view, you).commander_chances()
        return max(candidates, key=lambda seat: float(chances[seat]))

    def explain(self, view: View, you: Knowledge, move: Move) -> Remark:
        if isinstance(move, Shoot):
            chance = self.judge(view, you).commander_chances()[move.target]
            return Remark("shot_weighed", (move.target,), (percent(chance),))
        return super().explain(view, you, move)
