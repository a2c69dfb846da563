"""Who speaks next, and on what occasion. Quick, and from the public board alone."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import Final

from msgspec import Struct

from resistance.bots.speech.characters import character
from resistance.game import Board, Kind, Remark, Stance, Statement, Topic
from resistance.game.claims import claims, on_side
from resistance.game.modules import steps_in_play
from resistance.game.seats import Seats
from resistance.hearing import Heard

MOST_CUES: Final = 6


class Occasion(StrEnum):
    PROPOSED = "proposed"
    SUSPECT_ABOARD = "suspect_aboard"
    VOTED = "voted"
    MISSION_BACK = "mission_back"
    CHECKED = "checked"
    SAW_CARD = "saw_card"
    SHOT = "shot"
    SILENCE = "silence"
    INCONSISTENT = "inconsistent"
    STATED = "stated"
    REPEATED = "repeated"
    WHO = "who"
    WHY = "why"
    WHY_VOTE = "why_vote"
    COURTESY = "courtesy"
    WHETHER = "whether"
    ADDRESSED = "addressed"
    TRUSTED = "trusted"
    TEAM = "team"
    VOTE = "vote"
    WHY_TEAM = "why_team"
    RULES = "rules"
    SUGGESTED = "suggested"
    URGED = "urged"
    AMONG = "among"
    CLAIMED = "claimed"
    CONTEST = "contest"
    CONFER = "confer"


_ANSWERS: Final = {
    Topic.SUSPECTS: Occasion.WHO,
    Topic.TRUSTED: Occasion.TRUSTED,
    Topic.TEAM: Occasion.TEAM,
    Topic.VOTE: Occasion.VOTE,
    Topic.WHY_TEAM: Occasion.WHY_TEAM,
    Topic.WHY_VOTE: Occasion.WHY_VOTE,
    Topic.WHY_STANCE: Occasion.WHY,
    Topic.RULES: Occasion.RULES,
    Kind.SUGGEST: Occasion.SUGGESTED,
    Kind.URGE: Occasion.URGED,
    Kind.AMONG: Occasion.AMONG,
    Kind.CLAIM: Occasion.CLAIMED,
}
# Every bot gets these cues, and its role decides whether it speaks.
_FOR_ALL: Final = (Occasion.CONTEST, Occasion.CONFER)


class Cue(Struct, frozen=True, omit_defaults=True):
    """`seat` has something to say, maybe `about` a seat, and maybe in answer `to` a speaker.

    A question on a team may ask why one seat and not another `instead`.
    """

    seat: int
    occasion: Occasion
    about: int | None = None
    to: int | None = None
    instead: int | None = None

    @property
    def owed(self) -> bool:
        """Whether it is still worth saying once the game has moved on."""
        return self.to is not None or self.declares

    @property
    def asked(self) -> bool:
        return self.to is not None and self.occasion in [_ANSWERS[topic] for topic in Topic]

    @property
    def declares(self) -> bool:
        return self.occasion in (Occasion.CHECKED, Occasion.SAW_CARD)


def queued(cues: Iterable[Cue], more: Iterable[Cue]) -> tuple[Cue, ...]:
    """What is owed goes first. In a flood of questions, the latest go unanswered."""
    waiting = sorted(dict.fromkeys((*cues, *more)), key=lambda cue: not cue.owed)
    declared = sorted(waiting, key=lambda cue: not cue.declares)
    capped = [cue for cue in declared if cue.occasion not in _FOR_ALL][:MOST_CUES]
    return tuple(cue for cue in declared if cue in capped or cue.occasion in _FOR_ALL)


def accused_by(board: Board, seat: int) -> dict[int, Stance]:
    """The others against whom this seat's last word stands."""
    return {
        about: said.stance
        for (speaker, about), said in claims(board).sides.items()
        if speaker == seat != about and said.stance.accuses
    }


def after_step(before: Board, board: Board, bots: Collection[int]) -> Iterator[Cue]:
    """For the phase that has just opened."""
    if board.outcome or not bots:
        return
    turns = in_turn(board, bots)
    yield from (cue for cue in _sights(board, len(before.events)) if cue.seat in bots)
    if board.missions_over:
        yield from (Cue(seat, Occasion.SHOT) for seat in bots if seat == board.shooter)
        yield from (Cue(seat, Occasion.CONFER) for seat in turns if seat != board.shooter)
    elif board.phase.name == "vote":
        if board.leader in bots:
            yield Cue(board.leader, Occasion.PROPOSED)
        objections = [
            Cue(seat, Occasion.SUSPECT_ABOARD, about)
            for seat in turns
            for about in accused_by(board, seat)
            if about in (board.team or ()) and seat != board.leader and not board.last_chance
        ]
        yield from _caught(board, board.team or (), [board.leader], turns) or objections[:1]
    elif board.missions_played > before.missions_played:
        last = board.proposals[-1]
        aboard = [seat for seat in turns if seat in last.team]
        others = [seat for seat in turns if seat not in last.team]
        speakers = [*aboard[:1], *others[:1], *aboard[1:]][:2] if last.fails else turns[:1]
        yield from (Cue(seat, Occasion.MISSION_BACK) for seat in speakers)
        people = [seat for seat in range(len(board.players)) if seat not in bots]
        spoke = _people_talk(board, bots)
        if len(people) == 1 and not spoke and board.results.count(None) == len(board.results) - 1:
            yield Cue(turns[-1], Occasion.SILENCE, people[0])
    elif before.phase.name == "vote":
        last = board.proposals[-1]
        backers = [s for s in last.approve if s != last.leader and not before.last_chance]
        # Whoever stands against a member has given their reason already.
        silent = [
            seat
            for seat in turns
            if seat not in last.approve and accused_by(board, seat).keys().isdisjoint(last.team)
        ]
        reasons = [Cue(seat, Occasion.VOTED) for seat in silent[: not last.approved]]
        yield from _caught(board, last.team, backers, turns) or reasons
    led_by_a_person = board.phase.name == "proposal" and board.leader not in bots
    # Only a table that talks gets advice unasked.
    if led_by_a_person and board.missions_played and _people_talk(board, bots):
        yield Cue(turns[-1], Occasion.TEAM)


def _people_talk(board: Board, bots: Collection[int]) -> bool:
    speakers = {each.seat for each in board.statements} | {each.seat for each in board.remarks}
    return not speakers.issubset(bots)


def _sights(board: Board, since: int) -> Iterator[Cue]:
    """For each seat that these events have shown a side or a card."""
    for event in board.events[since:]:
        step = steps_in_play(board.rules)[event.kind]
        if check := step.check_in(event):
            yield Cue(check[0], Occasion.CHECKED, check[1])
        elif step.private and (owner := step.card_in(event)) not in (None, event.actor):
            assert event.actor is not None
            yield Cue(event.actor, Occasion.SAW_CARD, owner)


def _caught(board: Board, team: Seats, backers: Iterable[int], bots: Sequence[int]) -> list[Cue]:
    """A person backs a team with someone whom they accuse."""
    return [
        Cue(seat, Occasion.INCONSISTENT, about, backer)
        for backer in backers
        for about in accused_by(board, backer)
        for seat in bots
        if backer not in bots and about in team and seat != about
    ][:1]


def after_words(board: Board, speaker: int, heard: Heard, bots: Collection[int]) -> Iterator[Cue]:
    """For a person's line or tap, which has yet to join the board."""
    turns = [seat for seat in in_turn(board, bots) if seat != speaker]
    for remark in heard.remarks[:2] if turns else ():
        yield from _after_remark(board, speaker, remark, heard, turns)
    bystanders = [seat for seat in turns if seat not in dict(heard.statements)]
    latest = claims(board).sides
    on_sides = _on_sides(board, speaker, heard.statements)
    for about, stance in sorted(on_sides, key=lambda each: not each[1].accuses)[:2]:
        if latest.get((speaker, about)) == Statement(len(board.proposals), speaker, about, stance):
            yield from (Cue(seat, Occasion.REPEATED, to=speaker) for seat in turns[:1])
            continue
        if about in turns:
            yield Cue(about, Occasion.STATED, about, speaker)
        if bystanders and (stance.accuses or about not in turns):
            yield Cue(bystanders.pop(0), Occasion.STATED, about, speaker)
            bystanders = bystanders if about == speaker else []
    if heard.statements or heard.remarks:
        return
    meant = [seat for seat in (*heard.addressed, *heard.named) if seat in turns]
    # Among several people, a line that names no bot may well be meant for one of them.
    alone = len(turns) == len(board.players) - 1
    for seat in (meant or turns[:alone])[:1]:
        other = next((each for each in heard.named if each not in (seat, speaker)), None)
        yield Cue(seat, Occasion.COURTESY if heard.courtesy else Occasion.ADDRESSED, other, speaker)


def _after_remark(
    board: Board, speaker: int, remark: Remark, heard: Heard, turns: list[int]
) -> Iterator[Cue]:
    if remark.to is not None and remark.to not in turns:
        return
    occasion = _ANSWERS[remark.topic or remark.kind]
    # A question leaves the board as it is, and still not every one should go to the same bot.
    first = [*_ANSWERS.values()].index(occasion) % len(turns)
    turns = turns[first:] + turns[:first]
    if occasion is Occasion.SUGGESTED and board.missions_over:
        yield from (Cue(seat, occasion, to=speaker) for seat in turns if seat == board.shooter)
        return
    addressed = heard.addressed if remark.to is None else (remark.to,)
    fitting = [*addressed, *_concerned(board, occasion, remark, heard, turns), *turns]
    seat = next(each for each in fitting if each in turns)
    named = [each for each in heard.named if each not in addressed and remark.topic]
    if occasion is Occasion.WHO and seat in named:
        yield Cue(seat, Occasion.WHETHER, to=speaker)
        return
    about, instead, *_ = *(each for each in named if each != seat), None, None
    yield Cue(seat, occasion, about, speaker, instead)
    if occasion is Occasion.CLAIMED:
        yield from (Cue(each, Occasion.CONTEST, to=speaker) for each in turns)


def _concerned(
    board: Board, occasion: Occasion, remark: Remark, heard: Heard, turns: list[int]
) -> list[int]:
    """Who should best answer what was said to nobody."""
    if occasion is Occasion.WHY_TEAM:
        return [board.leader if board.team or not board.proposals else board.proposals[-1].leader]
    if occasion in (Occasion.SUGGESTED, Occasion.TEAM) and board.phase.name == "proposal":
        return [board.leader]
    if occasion in (Occasion.URGED, Occasion.VOTE):
        return [seat for seat in turns if seat != board.leader]
    if occasion is Occasion.WHY:
        doubted = set(heard.named) or set(range(len(board.players)))
        lately = [each.seat for each in reversed(board.statements) if each.about in doubted]
        return [*lately, *heard.named]
    if occasion is Occasion.WHY_VOTE:
        approved = board.proposals[-1].approve if board.proposals else ()
        return [*heard.named, *(seat for seat in turns if seat not in approved)]
    # Of a seat, another's opinion is worth more than its own.
    return [seat for seat in turns if seat not in (*heard.named, *remark.seats)]


def after_bot(
    board: Board, cue: Cue, said: Iterable[tuple[int, Stance]], bots: Collection[int]
) -> list[Cue]:
    """A bot defends itself against another once a round, and nobody answers an answer."""
    now = len(board.proposals)
    lately = (on_side(board, each) for each in board.statements if each.after == now)
    answered = {each.about for each in lately if each and each.stance.accuses}
    accused = [
        about
        for about, stance in _on_sides(board, cue.seat, said)
        if about in bots and (stance.condemns or (stance.accuses and about not in answered))
    ]
    return [Cue(seat, Occasion.STATED, seat, cue.seat) for seat in accused[: cue.to is None]]


def _on_sides(
    board: Board, speaker: int, said: Iterable[tuple[int, Stance]]
) -> list[tuple[int, Stance]]:
    made = (on_side(board, Statement(len(board.proposals), speaker, *each)) for each in said)
    return [(each.about, each.stance) for each in made if each]


def in_turn(board: Board, bots: Collection[int]) -> list[int]:
    """The bots in the order in which they get a word in."""
    dice = public_dice(board)
    luck = {s: dice.random() * character(board.players[s]).talkative for s in sorted(bots)}
    return sorted(luck, key=lambda seat: -luck[seat])


def public_dice(board: Board) -> Random:
    """Varied, yet fixed by public facts, so that a choice can hide nothing."""
    facts = (
        board.first_leader,
        board.team,
        board.proposals[-2:],
        len(board.statements),
        board.remarks[-1:],
    )
    return Random(repr(facts))
