"""The baseline that every other bot should beat."""

from resistance.bots.bot import Bot
from resistance.game import Knowledge, Propose, Side, View
from resistance.game.seats import seat_sets


class RandomBot(Bot):
    """Any team, a coin for each vote, and a coin for each card as a spy."""

    def propose(self, view: View, you: Knowledge) -> Propose:
        choice = self.dice.choice(view.board.choices)
        teams = seat_sets(len(view.board.players), choice.size)
        return Propose(self.dice.choice(teams), choice.mission)

    def vote(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < 0.5

    def sabotage(self, view: View, you: Knowledge) -> bool:
        return view.board.side_of(you.role) is Side.SPIES and self.dice.random() < 0.5
