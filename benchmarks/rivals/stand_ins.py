"""Eight ways to track the ten pairs."""

from collections import Counter
from itertools import combinations

from resistance import Side
from rivals.pairs import PAIRS, SEATS, PairTracker, aboard, endgame, history


def left_out_of_three(team, seat):
    return len(team) == 3 and seat not in team


class Bounds(PairTracker):
    """Supposes that spies always sabotage, until that cannot be. Backs whatever may be clean."""

    def likelihood(self, pair, proposal, rejections):
        return 1e-4 if proposal.fails not in (None, aboard(pair, proposal.team)) else 1

    def loyal_vote(self, board, seat):
        return self.appeal(board, seat) > 0.01

    def spy_team(self, board, seat, spies):
        others = [each for each in SEATS if each not in spies]
        return (seat, *self.dice.sample(others, board.team_size(board.mission) - 1))


class Accuser(PairTracker):
    """Counts each pair's inconsistencies, and believes only the pairs that have the fewest."""

    def likelihood(self, pair, proposal, rejections):
        spies, marks = aboard(pair, proposal.team), 0.0
        marks += proposal.leader in pair and spies != 1
        marks += proposal.fails == 0 and spies > 0
        for seat in SEATS:
            yes = seat in proposal.approve
            if seat in pair:
                marks += (yes, not yes, yes / 2)[spies]
            elif rejections == 4:
                marks += 2 * (not yes)
            else:
                marks += 2 * (yes and left_out_of_three(proposal.team, seat))
        return 0.05**marks

    def loyal_vote(self, board, seat):
        return self.appeal(board, seat) > 0.3

    def spy_vote(self, board, seat, spies):
        if board.last_chance or endgame(board):
            return bool(aboard(spies, board.team))
        return aboard(spies, board.team) == 1 and not left_out_of_three(board.team, seat)

    def spy_card(self, board, seat, spies):
        return aboard(spies, board.team) == 1 and board.mission > 1


class Ledger(PairTracker):
    """Keeps a ledger of suspicious acts and of favours between players. Shuns the worst pair."""

    def likelihood(self, pair, proposal, rejections):
        weight = 0.4 if proposal.fails == 0 and aboard(pair, proposal.team) else 1.0
        for seat, partner in (pair, pair[::-1]):
            yes = seat in proposal.approve
            if rejections == 4:
                weight *= 1 if yes else 8
                continue
            weight *= 2 if yes and left_out_of_three(proposal.team, seat) else 1
            weight *= 1.6 if not yes and proposal.mission == 1 and not rejections else 1
            weight *= 0.75 if not yes and seat in proposal.team else 1
            if seat not in proposal.team:
                weight *= 1.5 if yes == (partner in proposal.team) else 0.7
            if seat == proposal.leader:
                weight *= 2 if seat not in proposal.team else 0.7 if partner in proposal.team else 1
        return weight

    def loyal_vote(self, board, seat):
        if board.leader == seat or not board.proposals:
            return True
        weights = self.weights(board, seat)
        top = max(weights.values())
        worst = [pair for pair, weight in weights.items() if weight > 0.9 * top]
        return any(not aboard(pair, board.team) for pair in worst)

    def spy_vote(self, board, seat, spies):
        if board.last_chance:
            return False
        return not board.proposals or bool(aboard(spies, board.team))

    def spy_card(self, board, seat, spies):
        return aboard(spies, board.team) == 1 or board.leader == seat


class Scorer(PairTracker):
    """Blames those who join or back failed missions, and keeps its two main suspects at home."""

    def likelihood(self, pair, proposal, rejections):
        weight = 1.0
        for seat in pair:
            yes = seat in proposal.approve
            weight *= 6 if rejections == 4 and not yes else 1
            if proposal.fails is not None:
                blame = 0.8 * (seat in proposal.team) + 0.4 * (seat == proposal.leader)
                blame += 0.5 if yes else -0.5
                weight *= 2 ** (blame if proposal.fails else -blame)
        return weight

    def loyal_vote(self, board, seat):
        if board.mission == 1 or board.leader == seat:
            return True
        weights = self.weights(board, seat)
        blame = {each: sum(w for pair, w in weights.items() if each in pair) for each in SEATS}
        bar = sorted(blame.values())[2]
        unsuspected = all(blame[each] <= bar * 1.001 for each in board.team)
        return unsuspected and not left_out_of_three(board.team, seat)

    def spy_vote(self, board, seat, spies):
        return board.mission == 1 or board.last_chance or bool(aboard(spies, board.team))

    def spy_card(self, board, seat, spies):
        return len(board.team) == 3 and (aboard(spies, board.team) == 1 or self.dice.random() < 0.5)


class Sceptic(PairTracker):
    """Wants a place on every team, and grows easier to please as the rejections mount."""

    def likelihood(self, pair, proposal, rejections):
        spies = aboard(pair, proposal.team)
        weight = 1.0 if proposal.fails is None else 0.45 ** (spies - proposal.fails)
        for seat in pair:
            if seat not in proposal.team and rejections < 4:
                weight *= 1.3 if (seat in proposal.approve) == bool(spies) else 0.6
        return weight

    def loyal_vote(self, board, seat):
        if seat not in board.team and board.rejections < 2:
            return False
        return self.appeal(board, seat) >= 0.95 - 0.2 * board.rejections

    def spy_vote(self, board, seat, spies):
        if board.results.count(False) == 2 or self.dice.random() < 0.3:
            return bool(aboard(spies, board.team))
        return super().spy_vote(board, seat, spies)

    def spy_card(self, board, seat, spies):
        first = aboard(spies, board.team) == 1 or seat == min(spies)
        return first and self.dice.random() < 0.85


class Shadow(PairTracker):
    """Asks whether each vote is the one that a loyal player would cast, and casts it as a spy."""

    def weights(self, board, seat):
        weights, open_pairs = super().weights(board, seat), set(PAIRS)
        for proposal, rejections in history(board):
            for voter in SEATS:
                hopeful = any(voter not in p and not aboard(p, proposal.team) for p in open_pairs)
                if rejections < 4 and voter in proposal.approve and not hopeful:
                    weights = {p: w * (4 if voter in p else 1) for p, w in weights.items()}
            open_pairs = {
                p for p in open_pairs if aboard(p, proposal.team) >= (proposal.fails or 0)
            }
        return weights

    def likelihood(self, pair, proposal, rejections):
        spies = aboard(pair, proposal.team)
        weight = 0.3 if proposal.leader in pair and not spies else 1.0
        if proposal.fails == 0 and spies:
            weight *= 0.7 if proposal.mission == 1 else 0.15
        refusals = sum(seat not in proposal.approve for seat in pair)
        return weight * (10**refusals if rejections == 4 else (1.4, 0.8, 1)[spies] ** refusals)

    def loyal_vote(self, board, seat):
        return board.mission == 1 or board.leader == seat or self.appeal(board, seat) >= 0.6

    def spy_vote(self, board, seat, spies):
        if board.results.count(False) == 2 and aboard(spies, board.team):
            return True
        return super().spy_vote(board, seat, spies)

    def spy_card(self, board, seat, spies):
        fellow_leads = board.leader != seat and board.leader in spies and board.leader in board.team
        return board.mission > 1 and not fellow_leads


class Profiler(PairTracker):
    """Learns from finished games, by name, how each opponent acts on either side."""

    def __init__(self, dice=None):
        super().__init__(dice)
        self.seen = Counter()

    def acts(self, names, pair, proposal, rejections):
        """Each act, as its circumstances if that pair are the spies, and a yes or no."""
        spies, stage = aboard(pair, proposal.team), min(proposal.mission, 3)
        for seat in SEATS:
            who = names[seat], seat in pair
            setting = rejections == 4, stage, seat in proposal.team, len(proposal.team), spies > 0
            yield (who, "vote", setting), seat in proposal.approve
            if seat == proposal.leader:
                yield (who, "takes a spy", len(proposal.team)), spies > (seat in pair)
            if proposal.fails is not None and seat in pair and seat in proposal.team:
                yield (who, "card", stage, spies), proposal.fails > 0

    def game_over(self, view, you, roles):
        pair = tuple(seat for seat in SEATS if roles[seat].side is Side.SPIES)
        for proposal, rejections in history(view.board):
            self.seen.update(self.acts(view.board.players, pair, proposal, rejections))
        self._names = None

    def weights(self, board, seat):
        if getattr(self, "_names", None) != (board.players, seat):
            self._names, self._known = (board.players, seat), {}
        return super().weights(board, seat)

    def likelihood(self, pair, proposal, rejections):
        key, (names, me) = (pair, proposal, rejections), self._names
        if key not in self._known:
            weight = 1.0
            for setting, answer in self.acts(names, pair, proposal, rejections):
                if setting[0][0] != names[me]:
                    same, other = self.seen[setting, answer], self.seen[setting, not answer]
                    weight *= (same + 1) / (same + other + 2)
            self._known[key] = weight
        return self._known[key]

    def loyal_vote(self, board, seat):
        return board.leader == seat or self.appeal(board, seat) >= 0.7

    def spy_vote(self, board, seat, spies):
        if endgame(board):
            return bool(aboard(spies, board.team))
        return super().spy_vote(board, seat, spies)

    def spy_card(self, board, seat, spies):
        return aboard(spies, board.team) == 1 or self.dice.random() < 0.4


class Conformist(Profiler):
    """Learns only how each opponent treats teams with spies. Easy to please, and a blunt spy."""

    def acts(self, names, pair, proposal, rejections):
        spies = aboard(pair, proposal.team)
        for seat in SEATS:
            yield ((names[seat], seat in pair), "vote", spies > 0), seat in proposal.approve
            if proposal.fails is not None and seat in pair and seat in proposal.team:
                yield ((names[seat], True), "card"), proposal.fails > 0

    def loyal_vote(self, board, seat):
        return board.mission == 1 or self.appeal(board, seat) >= 0.4

    def spy_vote(self, board, seat, spies):
        return board.mission == 1 or bool(aboard(spies, board.team))

    def spy_team(self, board, seat, spies):
        size = board.team_size(board.mission)
        return self.dice.choice([team for team in combinations(SEATS, size) if seat in team])

    def spy_card(self, board, seat, spies):
        return True
