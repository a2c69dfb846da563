"""The yardstick: the short bot that the expert has to beat."""

from rivals.pairs import PairTracker, aboard, endgame


class Prototype(PairTracker):
    """Weighs the pairs by proposals, votes and results, and backs teams nearly as likely to be
    clean as the best it could name. As a spy it votes as a loyal player would, until one side is a
    mission from winning.
    """

    def likelihood(self, pair, proposal, rejections):
        spies, weight = aboard(pair, proposal.team), 1.0
        if proposal.leader in pair:
            weight *= (0.3, 1, 0.5)[spies]
        for spy in pair:
            if rejections == 4:
                weight *= 1 if spy in proposal.approve else 10
            else:
                weight *= 1.2 if (spy in proposal.approve) == bool(spies) else 0.7
        if proposal.fails == 0 and spies:
            weight *= 0.6 if proposal.mission == 1 else 0.25
        return weight

    def loyal_vote(self, board, seat):
        return self.appeal(board, seat) >= 0.8

    def spy_vote(self, board, seat, spies):
        if endgame(board):
            return bool(aboard(spies, board.team))
        return super().spy_vote(board, seat, spies)

    def spy_card(self, board, seat, spies):
        return aboard(spies, board.team) == 1 or board.leader == seat
