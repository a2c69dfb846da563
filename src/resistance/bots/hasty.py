"""The move of a bot that is still thinking when its time comes. To wait would show its role."""

from resistance.bots.bot import Bot
from resistance.game import Knowledge, Propose, Side, View


class HastyBot(Bot):
    """It takes no time, and but for its card it does the same in every role."""

    def propose(self, view: View, you: Knowledge) -> Propose:
        board = view.board
        choice = min(board.choices, key=lambda each: each.size)
        fails = dict.fromkeys(board.everyone_but(you.seat), 0.0)
        for each in board.proposals:
            for seat in fails.keys() & each.team if each.fails is not None else ():
                fails[seat] += each.fails or -0.5
        others = sorted(fails, key=lambda seat: (fails[seat], self.dice.random()))
        return Propose((you.seat, *others[: choice.size - 1]), choice.mission)

    def vote(self, view: View, you: Knowledge) -> bool:
        return True

    def sabotage(self, view: View, you: Knowledge) -> bool:
        return view.board.side_of(you.role) is Side.SPIES
