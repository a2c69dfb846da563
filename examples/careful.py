"""A bot to start from. Rank it: resistance arena examples/careful.py:Careful"""

from resistance import Bot, Propose, Side


class Careful(Bot):
    """Distrusts whoever has been on a failed mission."""

    def propose(self, view, you):
        choice = view.board.choices[0]
        return Propose(self.most_trusted(view, you)[: choice.size], choice.mission)

    def vote(self, view, you):
        board = view.board
        if you.role.side is Side.SPIES:
            return any(seat in you.known_spies for seat in board.team)
        doubt = self.doubt(view, you)
        best = self.most_trusted(view, you)[: len(board.team)]
        return board.last_chance or max(doubt[seat] for seat in board.team) <= doubt[best[-1]]

    def sabotage(self, view, you):
        return you.role.side is Side.SPIES

    def doubt(self, view, you):
        doubt = [0.0] * len(view.board.players)
        for proposal in view.board.proposals:
            for seat in proposal.team:
                doubt[seat] += (proposal.fails or 0) / len(proposal.team)
        doubt[you.seat] = -1
        return doubt

    def most_trusted(self, view, you):
        doubt = self.doubt(view, you)
        return sorted(range(len(doubt)), key=lambda seat: (doubt[seat], self.dice.random()))
