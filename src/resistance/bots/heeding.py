"""How a word about the open question moves a bot: its vote, its team and its shot.

Talk also changes what a bot believes, but a belief can move a vote either way: to clear one member
may make another team look better still. So a bot votes first as if nobody had vouched for anyone
or spoken of this team. Then each such word may turn it, in the way that the word was meant.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import prod
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.bots.bot import early_vote
from resistance.bots.phrase import Phrase
from resistance.bots.sides import decisive, is_spy, known_spies, last_straw
from resistance.deduction import Belief, believe, believe_as_loyal
from resistance.game import (
    Answer,
    Board,
    Choice,
    Kind,
    Knowledge,
    Move,
    Remarked,
    Shoot,
    Statement,
    View,
)
from resistance.game.acts.moves import APPROVE, VOTES
from resistance.game.acts.spellings import as_answer, spelled
from resistance.game.claims import claims, standing_remarks
from resistance.game.seats import Seats, seat_sets

# The chance that one word turns a vote, if its speaker is trusted in full.
_AGAINST: Final = 0.9
_URGED_FOR: Final = 0.8
_VOUCHED: Final = 0.25
_STRANGERS_CREDIT: Final = 0.4
# No word sells a team that is less safe than this share of the best one.
_HOPELESS: Final = 0.15
# A suggestion must be this safe, as a share of the best team, from a suspect and from a friend.
_SOUND: Final = (0.95, 0.4)
_SURE: Final = 0.99


class Pressure(NamedTuple):
    """The chance that talk turns a vote to this one, and whose talk that is."""

    chance: float
    speakers: Seats


class Suggestion(NamedTuple):
    """A suggestion as a listener sees it, filled up or cut down to a `team` for the `mission`."""

    speaker: int
    team: Seats
    mission: int
    appeal: float
    sound: bool


def heed(view: View, decide: Callable[[View], Move], dice: Random) -> Move:
    board, you = view.board, view.you
    if you is None or you.seat not in view.waiting_for or not board.has_talk:
        return decide(view)
    if view.phase == "vote" or early_vote(view):
        calm = replace(view, board=unswayed(board, you.seat))
        approves = as_answer(decide(calm), view.phase).option == APPROVE
        turn = _turning((early_vote(view) or view).board, you, to_approve=not approves)
        return spelled(VOTES[approves ^ (dice.random() < turn.chance)], view.phase)
    followed = _followed(view, you)
    return spelled(followed[0], view.phase) if followed else decide(view)


def account(view: View, you: Knowledge, move: Answer) -> Phrase | None:
    """Whose word this move follows, if anyone's."""
    if view.phase == "vote":
        turn = _turning(view.board, you, to_approve=move.option == APPROVE)
        return Phrase("vote_persuaded", turn.speakers) if turn.chance else None
    followed = _followed(view, you)
    same = followed and followed[0].seats == move.seats
    return Phrase("move_suggested", (followed[1],)) if followed and same else None


def unswayed(board: Board, seat: int) -> Board:
    """Without the others' trust, and without their opinions of this round."""
    now = len(board.proposals)

    def sways(each: Statement) -> bool:
        opinion = not each.stance.claims_sight and each.seat not in (seat, each.about)
        return opinion and (each.after == now or not each.stance.accuses)

    # What a later word replaced must not come back.
    replaced = {(e.seat, e.about) for e in claims(board).sides.values() if sways(e)}
    statements = tuple(
        each
        for each in board.statements
        if each.stance.claims_sight or (each.seat, each.about) not in replaced
    )
    remarks = tuple(e for e in board.remarks if e.after < now or e.kind is Kind.CLAIM)
    return replace(board, statements=statements, remarks=remarks)


def credit(belief: Belief, board: Board, speaker: int) -> float:
    """From 0 for a likely spy, by way of a stranger's, to 1 for a seat that is all but cleared."""
    doubt = float(belief.seats[speaker]) * (len(board.players) - 1) / board.spy_count
    if doubt > 1:
        return max(_STRANGERS_CREDIT * (1 - (doubt - 1) / 0.5), 0)
    return min(_STRANGERS_CREDIT + 2 * (1 - doubt), 1)


def appeal(belief: Belief, board: Board, team: Seats, mission: int) -> float:
    """The team's chance of being safe, as a share of the best team's."""
    needed = board.fails_needed(mission)
    best = max(belief.clean(each, needed) for each in seat_sets(len(board.players), len(team)))
    return belief.clean(team, needed) / best if best else 1.0


def pressure(board: Board, seat: int, belief: Belief, *, to_approve: bool) -> Pressure:
    """On the team that is being voted on. Words the other way take up to half of it away."""
    words = [
        (speaker, approve, weight * credit(belief, board, speaker))
        for speaker, approve, weight in _words(board, seat)
    ]
    towards, away = (
        1 - prod(1 - weight for _, approve, weight in words if approve is way)
        for way in (to_approve, not to_approve)
    )
    speakers = {speaker for speaker, approve, weight in words if approve is to_approve and weight}
    return Pressure(towards * (1 - away / 2), tuple(sorted(speakers)))


def weigh(board: Board, seat: int, suggested: Remarked, choice: Choice) -> Suggestion:
    """By the public board alone, so that what a leader says of it and what it does agree."""
    belief, shunned = believe_as_loyal(board, seat), _shunned(board, seat)
    needed, wanted = board.fails_needed(choice.mission), suggested.seats
    if len(wanted) > choice.size:
        teams = list(combinations(wanted, choice.size))
    else:
        teams = [t for t in seat_sets(len(board.players), choice.size) if set(wanted) <= set(t)]
    team = max(teams, key=lambda t: (shunned.isdisjoint(t), belief.clean(t, needed)))
    share, trust = (
        appeal(belief, board, team, choice.mission),
        credit(belief, board, suggested.seat),
    )
    bar = _SOUND[0] + (_SOUND[1] - _SOUND[0]) * trust
    sound = share >= bar and shunned.isdisjoint(team)
    return Suggestion(suggested.seat, team, choice.mission, share, sound)


def best_suggestion(board: Board, seat: int) -> Suggestion | None:
    """Of the sound ones, that of the most trusted speaker; else the latest."""
    made = [each for each in standing_remarks(board, Kind.SUGGEST) if each.seat != seat]
    if not made:
        return None
    belief = believe_as_loyal(board, seat)
    weighed = [
        weigh(board, seat, each, min(board.choices, key=lambda c: abs(c.size - len(each.seats))))
        for each in made
    ]
    sound = [each for each in weighed if each.sound]
    trusted = max(sound, key=lambda e: e.appeal + credit(belief, board, e.speaker), default=None)
    return trusted or weighed[-1]


def _shunned(board: Board, seat: int) -> set[int]:
    """Whom this seat has accused, and must still doubt."""
    chances, said = believe_as_loyal(board, seat).seats, claims(board).sides
    stranger = board.spy_count / (len(board.players) - 1)
    return {
        about
        for (speaker, about), each in said.items()
        if speaker == seat != about and each.stance.accuses
        if each.stance.condemns or chances[about] > stranger - 0.05
    }


def _words(board: Board, seat: int) -> Iterator[tuple[int, bool, float]]:
    """Each speaker's strongest word for the team and against it, with its weight."""
    team, now = set(board.team or ()), len(board.proposals)
    found: dict[tuple[int, bool], float] = {}
    for (speaker, about), said in claims(board).sides.items():
        if about in team and about not in (speaker, seat):
            if not said.stance.accuses:
                found[speaker, True] = _VOUCHED
            elif said.after == now:
                found[speaker, False] = _AGAINST
    for each in standing_remarks(board, Kind.AMONG):
        if each.after == now and team.issuperset(each.seats):
            found[each.seat, False] = _AGAINST
    for each in standing_remarks(board, Kind.SUGGEST):
        if team == set(each.seats):
            found[each.seat, True] = _URGED_FOR
    for each in standing_remarks(board, Kind.URGE):
        approve = each.vote == APPROVE
        found.pop((each.seat, not approve), None)
        found[each.seat, approve] = _URGED_FOR if approve else _AGAINST
    return ((by, approve, weight) for (by, approve), weight in found.items() if by != seat)


def _turning(board: Board, you: Knowledge, *, to_approve: bool) -> Pressure:
    """A spy yields as a loyal player would, until the game hangs on it."""
    unmoved, spy = Pressure(0, ()), is_spy(board, you)
    if board.last_chance or board.leader == you.seat or (spy and decisive(board)):
        return unmoved
    if not any(approve is to_approve for _, approve, _ in _words(board, you.seat)):
        return unmoved
    calm, team, mission = unswayed(board, you.seat), board.team or (), board.mission or 1
    belief = believe_as_loyal(calm, you.seat) if spy else believe(calm, you, own_cards=False)
    if to_approve and appeal(belief, board, team, mission) < _HOPELESS:
        return unmoved
    if not to_approve and belief.clean(team, board.fails_needed(mission)) > _SURE:
        return unmoved
    return pressure(board, you.seat, belief, to_approve=to_approve)


def _followed(view: View, you: Knowledge) -> tuple[Answer, int] | None:
    """The suggested team or target that it takes, and whose it is."""
    board = view.board
    if view.phase == Shoot.phase and board.step:
        chances = believe(board, you, own_cards=False).seats
        aims = [
            (Answer(each.seats), each.seat)
            for each in standing_remarks(board, Kind.SUGGEST)
            if len(each.seats) == 1 and each.seat != you.seat and chances[each.seat] > 0.5
            if each.seats[0] in board.step.candidates and chances[each.seats[0]] < _SURE
        ]
        return aims[-1] if aims else None
    best = best_suggestion(board, you.seat) if view.phase == "proposal" else None
    if best is None or not best.sound:
        return None
    doomed = len(known_spies(board, you).intersection(best.team)) >= board.fails_needed(
        best.mission
    )
    if is_spy(board, you):
        knows_better = decisive(board) and not doomed
    else:
        knows_better = doomed and (last_straw(board) or board.last_chance)
    return None if knows_better else (Answer(best.team, mission=best.mission), best.speaker)
