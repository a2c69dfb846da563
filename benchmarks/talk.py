"""What talk does to games among experts.

    OMP_NUM_THREADS=1 python -m benchmarks.talk [sway | partners | chatter] [GAMES]

Each move has its own dice, so two games part only where talk changes a move. Intervals are 95%.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np

from resistance import Deal, ExpertBot, Game, Move, Remark, Rules, Side, Stance, View, Vote
from resistance.bots import talk
from resistance.bots.phrase import Phrase
from resistance.bots.sides import last_straw
from resistance.bots.speech.cues import after_step, queued
from resistance.bots.speech.secrets import true_to_its_word
from resistance.deduction import believe_as_loyal
from resistance.deduction.logic import spy_seats
from resistance.game import Kind
from resistance.game.claims import claims
from resistance.game.seats import Seats, seat_sets

RULES = Rules("published")
YES, NO = Remark(Kind.URGE, vote="approve"), Remark(Kind.URGE, vote="reject")
# A game, the talker's seat and the true spies in; the game with the talker's words out.
Script = Callable[[Game, int, Seats], Game]


def shown(values: Sequence[float], sign: str = "") -> str:
    return f"{100 * np.mean(values):{sign}.1f} ± {196 * np.std(values) / len(values) ** 0.5:.1f}"


def dealt(seed: int, players: int = 5) -> Game:
    return Game.start("ABCDEFGHIJ"[:players], Deal.draw(players, Random(seed), RULES), RULES)


def move(view: View, seed: object) -> Move:
    assert view.you
    dice = Random(f"{seed} {view.you.seat} {len(view.board.proposals)} {view.phase}")
    return ExpertBot(dice).decide(view)


def played(game: Game, seed: int, say: Callable[[Game], Game]) -> Game:
    while game.waiting_for:
        game = opened = say(game) if game.turn else game
        for seat in opened.waiting_for:
            game = game.play(seat, move(opened.view(seat), seed))
    return game


def words_on(game: Game, speaker: int, member: int) -> Iterator[tuple[str, Game]]:
    yield "accuses a member", game.state(speaker, member, Stance.SUSPECT)
    yield "urges a rejection", game.remark(speaker, NO)
    yield "vouches for a member", game.state(speaker, member, Stance.TRUST)
    yield "urges approval", game.remark(speaker, YES)


def sway(games: int = 150) -> None:
    """One word on each vote, to each listener who is neither its leader nor its subject."""
    moved: dict[tuple[str, str, str], list[int]] = defaultdict(list)

    def try_words(game: Game) -> Game:
        board, dice = game.board, Random(repr(game.board))
        if game.view().phase == "vote" and not board.last_chance:
            member = dice.choice(board.team or ())
            speaker = dice.choice(board.everyone_but(member))
            for seat in board.everyone_but(speaker, member, board.leader):
                doubt = believe_as_loyal(board, seat).seats[speaker]
                who = "trusted" if doubt < 0.4 else "stranger" if doubt < 0.6 else "suspect"
                when = "later" if board.missions_played else "mission 1"
                seed = dice.random()
                before = move(game.view(seat), seed) == Vote(True)
                for word, after in words_on(game, speaker, member):
                    approves = move(after.view(seat), seed) == Vote(True)
                    moved[word, when, who].append(approves - before)
        return game

    for seed in range(games):
        played(dealt(seed), seed, try_words)
    print("| word | when | speaker | votes | approval, in points | backwards |")
    for (word, when, who), changes in sorted(moved.items()):
        backwards = changes.count(1 if "accuses" in word or "reject" in word else -1)
        print(
            "|",
            word,
            "|",
            when,
            "|",
            who,
            "|",
            len(changes),
            "|",
            shown(changes, "+"),
            "|",
            backwards,
        )


def accuses(game: Game, seat: int, spies: Seats) -> Game:
    said = claims(game.board).sides
    for about in game.board.everyone_but(seat):
        stance = Stance.SUSPECT if about in spies else Stance.TRUST
        if (seat, about) not in said or said[seat, about].stance is not stance:
            game = game.state(seat, about, stance)
    return game


def pushes(game: Game, seat: int, spies: Seats) -> Game:
    """Suggests a team without these seats, and urges the vote that keeps them out."""
    board = game.board
    if game.view().phase == "vote":
        return game.remark(seat, NO if set(spies) & set(board.team or ()) else YES)
    if game.view().phase != "proposal":
        return game
    loyal = sorted(board.everyone_but(*spies), key=lambda s: (s != board.leader, s != seat))
    return game.remark(seat, Remark(Kind.SUGGEST, tuple(loyal[: board.choices[0].size])))


def plans(game: Game, seat: int, spies: Seats) -> Game:
    return pushes(accuses(game, seat, spies), seat, spies)


def lies_well(game: Game, seat: int, spies: Seats) -> Game:
    """Keeps quiet until one more failed mission wins. Then it suggests the team with a spy that
    looks best from the leader's seat, and urges the vote that suits it.
    """
    board, phase = game.board, game.view().phase
    if not last_straw(board) or (board.last_chance and phase == "vote"):
        return game
    if phase == "vote":
        return game.remark(seat, NO if set(spies).isdisjoint(board.team or ()) else YES)
    if phase != "proposal" or board.leader in spies:
        return game
    doomed = [team for team in seat_sets(5, board.choices[0].size) if set(team) & set(spies)]
    best = max(doomed, key=believe_as_loyal(board, board.leader).clean)
    return game.remark(seat, Remark(Kind.SUGGEST, best))


def lies_crudely(game: Game, seat: int, spies: Seats) -> Game:
    """Accuses every loyal player, and pushes the spies."""
    loyal = game.board.everyone_but(*spies)
    game = accuses(game, seat, loyal)
    if game.view().phase == "vote":
        return game.remark(seat, NO if set(spies).isdisjoint(game.board.team or ()) else YES)
    return game.remark(seat, Remark(Kind.SUGGEST, spies))


def silent(game: Game, _seat: int, _spies: Seats) -> Game:
    return game


def partners(games: int = 400) -> None:
    """One of five experts knows the spies and talks. Gains are its own side's."""
    casts: dict[Side, tuple[Script, ...]] = {
        Side.RESISTANCE: (silent, accuses, plans),
        Side.SPIES: (silent, lies_well, lies_crudely),
    }
    print("| talker | wins | gain | taken for a spy after two missions |")
    for side, scripts in casts.items():
        results = [np.array([beside(s, side, seed) for seed in range(games)]) for s in scripts]
        for script, result in zip(scripts, results, strict=True):
            wins, doubt = result.T
            gain = shown(wins - results[0][:, 0], "+")
            print(
                f"| {side}, {script.__name__} | {shown(wins)} | {gain} | {shown(doubt)} |",
                flush=True,
            )


def beside(script: Script, side: Side, seed: int) -> tuple[bool, float]:
    game, doubts = dealt(seed), []
    spies = spy_seats(game.deal.roles)
    talker = Random(seed).choice([s for s in range(5) if game.deal.roles[s].side is side])
    listener = next(s for s in range(5) if s not in (talker, *spies))

    def say(now: Game) -> Game:
        if now.board.missions_played == 2 and not doubts:
            doubts.append(float(believe_as_loyal(now.board, listener).seats[talker]))
        return script(now, talker, spies)

    outcome = played(game, seed, say).outcome
    return outcome is not None and outcome.winner is side, sum(doubts)


def among_themselves(players: int, seed: int, *, talking: bool) -> tuple[Game, int]:
    game, dice, seats = dealt(seed, players), Random(seed), range(players)
    said: list[Phrase] = []
    while game.waiting_for:
        opened = game
        for seat in opened.waiting_for:
            game = game.play(
                seat, true_to_its_word(opened.view(seat), lambda v: move(v, dice.random()))
            )
        cues = queued((), after_step(opened.board, game.board, seats)) if talking else ()
        while cues:
            speech = talk.speak(game.view(cues[0].seat), cues[0], said, dice)
            game, cues = talk.after(speech, game, cues, seats)
            said += [speech.phrase] if speech else []
    return game, len(said)


def chatter(games: int = 300) -> None:
    """Experts who talk and keep their word, against silent ones."""
    print("| players | talk | resistance wins | proposals | lines |")
    for players in 5, 7:
        for talking in False, True:
            ends = [among_themselves(players, seed, talking=talking) for seed in range(games)]
            wins = [g.outcome is not None and g.outcome.winner is Side.RESISTANCE for g, _ in ends]
            proposals, lines = np.mean([(len(g.board.proposals), n) for g, n in ends], axis=0)
            print(
                f"| {players} | {talking} | {shown(wins)} | {proposals:.1f} | {lines:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    for part in sway, partners, chatter:
        if sys.argv[1:2] in ([], [part.__name__]):
            part(*map(int, sys.argv[2:]))
