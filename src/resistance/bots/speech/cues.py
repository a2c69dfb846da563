"""Who speaks next, and on what occasion. Quick, and from the public board alone."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import Final

from msgspec import Struct

from resistance.bots.speech.characters import character
from resistance.game import Board, Stance, Statement
from resistance.game.claims import claims, on_side
from resistance.game.modules import steps_in_play
from resistance.game.seats import Seats
from resistance.hearing import Heard

MOST_CUES: Final = 4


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


class Cue(Struct, frozen=True, omit_defaults=True):
    """`seat` has something to say, maybe `about` a seat, and maybe in answer `to` a speaker."""

    seat: int
    occasion: Occasion
    about: int | None = None
    to: int | None = None

    @property
    def owed(self) -> bool:
        """Whether it is still worth saying once the game has moved on."""
        return self.to is not None or self.declares

    @property
    def declares(self) -> bool:
        return self.occasion in (Occasion.CHECKED, Occasion.SAW_CARD)


def queued(cues: Iterable[Cue], more: Iterable[Cue]) -> tuple[Cue, ...]:
    """What is owed goes first. In a flood of questions, the latest go unanswered."""
    waiting = sorted(dict.fromkeys((*cues, *more)), key=lambda cue: not cue.owed)
    declared = sorted(waiting, key=lambda cue: not cue.declares)
    return tuple(declared[:MOST_CUES])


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
        yield from [Cue(seat, Occasion.SHOT) for seat in turns if seat != board.shooter][:1]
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
        spoke = any(each.seat in people for each in board.statements)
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
    """For a person's line or tap, whose statements have yet to join the board."""
    turns = [seat for seat in in_turn(board, bots) if seat != speaker]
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
    asked = [seat for seat in heard.addressed if seat in turns]
    about_bots = [seat for seat in heard.named if seat in turns]
    if heard.asks:
        # A question to nobody is taken up only where no other person could be meant.
        alone = len(turns) == len(board.players) - 1
        for seat in (asked or about_bots or turns[:alone])[:1]:
            other = next((each for each in heard.named if each != seat), None)
            yield Cue(seat, Occasion(heard.asks), other, speaker)
    elif not heard.statements:
        yield from (Cue(seat, Occasion.ADDRESSED, to=speaker) for seat in (asked or about_bots)[:1])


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
    facts = (board.first_leader, board.team, board.proposals[-2:], len(board.statements))
    return Random(repr(facts))
