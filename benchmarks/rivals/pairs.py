"""What every stand-in does: weigh the ten pairs, as a loyal player in its seat would."""

from itertools import combinations

from resistance import Bot, Propose, Side

SEATS = range(5)
PAIRS = tuple(combinations(SEATS, 2))


def history(board):
    """Each finished proposal, with the count of rejections before it."""
    rejections = 0
    for proposal in board.proposals:
        yield proposal, rejections
        rejections = 0 if proposal.approved else rejections + 1


def aboard(spies, team):
    return (spies[0] in team) + (spies[1] in team)


def endgame(board):
    return 2 in (board.results.count(True), board.results.count(False))


class PairTracker(Bot):
    def likelihood(self, pair, proposal, rejections):
        """How well this pair explains one proposal, its votes and its result."""
        raise NotImplementedError

    def weights(self, board, seat):
        past = list(history(board))
        weights = {}
        for pair in PAIRS:
            if seat in pair or any((each.fails or 0) > aboard(pair, each.team) for each, _ in past):
                continue
            weights[pair] = 1.0
            for proposal, rejections in past:
                weights[pair] *= self.likelihood(pair, proposal, rejections)
        # A spy who is found out has no loyal story left, and bluffs.
        return weights or {pair: 1.0 for pair in PAIRS if seat not in pair}

    def clean_chances(self, board, seat):
        weights = self.weights(board, seat)
        total = sum(weights.values())
        return {
            team: sum(weight for pair, weight in weights.items() if not aboard(pair, team)) / total
            for team in combinations(SEATS, board.team_size(board.mission))
        }

    def appeal(self, board, seat):
        chances = self.clean_chances(board, seat)
        return chances[board.team] / max(chances.values())

    def best_team(self, board, seat, shunned=()):
        chances = self.clean_chances(board, seat)
        open_teams = [team for team in chances if seat in team and not set(shunned) & set(team)]
        return max(open_teams, key=lambda team: chances[team] + 1e-9 * self.dice.random())

    def propose(self, view, you):
        if you.role.side is Side.SPIES:
            return Propose(self.spy_team(view.board, you.seat, you.known_spies))
        return Propose(self.best_team(view.board, you.seat))

    def vote(self, view, you):
        board = view.board
        if you.role.side is Side.SPIES:
            return self.spy_vote(board, you.seat, you.known_spies)
        return board.last_chance or self.loyal_vote(board, you.seat)

    def sabotage(self, view, you):
        board = view.board
        if you.role.side is Side.RESISTANCE:
            return False
        return endgame(board) or self.spy_card(board, you.seat, you.known_spies)

    def spy_team(self, board, seat, spies):
        return self.best_team(board, seat, shunned=set(spies) - {seat})

    def loyal_vote(self, board, seat):
        raise NotImplementedError

    def spy_vote(self, board, seat, spies):
        return board.last_chance or self.loyal_vote(board, seat)

    def spy_card(self, board, seat, spies):
        return True


def harder_to_read(kind):
    """The same bot, but one in four of its loyal votes is a coin's, and half its games as a spy
    are voted exactly as its loyal ones.
    """

    class Harder(kind):
        def loyal_vote(self, board, seat):
            if self.dice.random() < 0.25:
                return self.dice.random() < 0.5
            return super().loyal_vote(board, seat)

        def spy_vote(self, board, seat, spies):
            vote = PairTracker.spy_vote if (seat + board.first_leader) % 2 else kind.spy_vote
            return vote(self, board, seat, spies)

    Harder.__name__ = kind.__name__
    return Harder
