"""What there is to say of teams and votes, the best first. Nothing here sees a role."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from resistance.bots import heeding
from resistance.bots.phrase import Phrase
from resistance.bots.speech import grounds
from resistance.bots.speech.cues import Cue, public_dice
from resistance.bots.speech.opinion import Opinion
from resistance.bots.speech.point import Point, point
from resistance.game import Kind, Remark, Remarked, Stance
from resistance.game.claims import standing_remarks
from resistance.game.position import PROPOSING
from resistance.game.seats import Seats

URGE_YES: Final = Remark(Kind.URGE, vote="approve")
URGE_NO: Final = Remark(Kind.URGE, vote="reject")


def latest(me: Opinion, kind: Kind, speaker: int | None) -> Remarked | None:
    made = reversed(me.board.remarks)
    return next((each for each in made if each.kind is kind and each.seat == speaker), None)


def proposed(me: Opinion, _cue: Cue) -> Iterator[Point]:
    board, team = me.board, me.board.team or ()
    others = [seat for seat in team if seat != me.seat]
    played = [each for each in board.proposals if each.fails is not None]
    if board.last_chance:
        yield point("propose_last_chance", remark=URGE_YES)
        return
    for seat in others:
        if seat in me.accused and not me.stands_against(seat):
            yield point("relent", seat, stance=Stance.TRUST)
    made = [each for each in standing_remarks(board, Kind.SUGGEST) if each.seat != me.seat]
    if taken := [e.seat for e in made if set(e.seats) <= set(team) or set(team) <= set(e.seats)]:
        yield point("propose_as_suggested", taken[-1])
    elif made:
        left_out = next(
            seat for seat in [*me.ranked, me.seat] if seat in {*made[-1].seats} - {*team}
        )
        yield _not_taken(me, left_out, made[-1].seats)
    if not played and not me.suspects:
        yield point("propose_opening")
    reasons = [
        point("propose_same_team", a=each.mission)
        for each in played
        if each.team == team and not any(p.fails for p in played if p.team == team)
    ]
    if trusted := [seat for seat in others if me.trusts(seat)]:
        reasons.append(point("propose_most_trusted", *trusted, stance=Stance.TRUST))
    tried = {seat for each in played for seat in each.team}
    if played and (untried := [seat for seat in others if seat not in tried]):
        reasons.append(point("propose_untried", *untried))
    reasons += [
        point("propose_leaves_out", seat, stance=Stance.SUSPECT)
        for seat in me.suspects[:1]
        if seat not in team
    ]
    public_dice(board).shuffle(reasons)
    yield from reasons
    yield point("propose_see_votes")


def suspect_aboard(me: Opinion, cue: Cue) -> Iterator[Point]:
    standing = [seat for seat in me.board.team or () if me.stands_against(seat)]
    if standing:
        yield point("object", standing[0], remark=URGE_NO if _voting(me) else None)
    elif cue.about in me.accused and cue.about is not None:
        yield point("relent", cue.about, stance=Stance.TRUST)


def voted(me: Opinion, cue: Cue) -> Iterator[Point]:
    if not me.board.proposals:
        yield from vote(me, cue)
        return
    last, asked = me.board.proposals[-1], cue.to is not None
    tally = Phrase(
        "cite_tally", last.team, (len(last.approve), len(me.chances) - len(last.approve))
    )
    cited = tally if asked else None
    if me.seat in last.approve:
        yield point("approve_aboard" if me.seat in last.team else "approve_fair", because=cited)
        return
    others = [seat for seat in me.ranked if seat in last.team]
    for seat in others:
        if seat in me.suspects or me.stands_against(seat):
            why = grounds.against(me, seat) if asked else None
            yield point("reject_suspect", seat, stance=Stance.SUSPECT, because=why)
    for seat in others:
        earlier = [each for each in me.failures(seat) if each is not last]
        if earlier and not me.trusts(seat):
            yield point("reject_failed_member", seat, a=earlier[-1].mission)
    if me.seat not in last.team:
        yield point("reject_left_out", because=cited)
    yield point("reject_unsure", because=cited)


def team(me: Opinion, cue: Cue) -> Iterator[Point]:
    """Whom it would take. Unasked, it speaks only while the leader is still picking."""
    choice = me.next_choice
    if cue.to is None and me.board.phase != PROPOSING:
        return
    if choice is None:
        yield point("nothing_to_plan", because=grounds.on_table(me))
        return
    best = me.best_team(choice)
    if cue.about is not None and cue.about not in best:
        yield _not_taken(me, cue.about, best)
        return
    friend = cue.about if cue.about is not None else next(s for s in me.ranked[::-1] if s in best)
    # A leader is not held to a team that it has only thought of.
    now = me.board.phase == PROPOSING and me.board.leader != me.seat
    remark = Remark(Kind.SUGGEST, best) if now else None
    others = [seat for seat in best if seat != me.seat]
    topic = "suggest_team" if me.seat in best else "suggest_others"
    yield point(topic, *others, because=grounds.in_favour(me, friend), remark=remark)


def vote(me: Opinion, cue: Cue) -> Iterator[Point]:
    if not _voting(me):
        yield from team(me, replace(cue, about=None))
    else:
        backs = me.backs_the_team()
        yield _stand(me, backs)._replace(remark=URGE_YES if backs else URGE_NO)


def urged(me: Opinion, cue: Cue) -> Iterator[Point]:
    """It joins a call that it agrees with. Against one, it only gives its view."""
    if (urge := latest(me, Kind.URGE, cue.to)) and _voting(me):
        backs = me.backs_the_team()
        agrees = backs == (urge.vote == URGE_YES.vote)
        yield _stand(me, backs)._replace(remark=urge.remark) if agrees else _doubt(me, cue, backs)
    elif urge and urge.after == len(me.board.proposals):
        yield from team(me, cue)


def suggested(me: Opinion, cue: Cue) -> Iterator[Point]:
    board, said, choice = me.board, latest(me, Kind.SUGGEST, cue.to), me.next_choice
    if said is None:
        return
    if board.missions_over:
        yield point("shot_heard", said.seats[0])
    elif choice is None:
        yield point("nothing_to_plan", because=grounds.on_table(me))
    elif (weighed := heeding.weigh(board, me.seat, said, choice)).sound:
        yield point(
            "good_idea", said.seat, because=grounds.on_team(me, weighed.team, choice.mission)
        )
    else:
        weakest = next((seat for seat in me.ranked if seat in said.seats), me.ranked[0])
        yield _not_taken(me, weakest, weighed.team)


def why_team(me: Opinion, cue: Cue) -> Iterator[Point]:
    board = me.board
    last = board.proposals[-1] if board.proposals else None
    if not (board.team or last):
        yield from team(me, cue)
        return
    seats, leader = (
        (board.team, board.leader) if board.team or not last else (last.team, last.leader)
    )
    assert seats
    if leader != me.seat:
        yield from vote(me, cue) if _voting(me) else voted(me, cue)
        return
    asked = [seat for seat in (cue.about, cue.instead, cue.to) if seat is not None]
    taken = next(s for s in (*asked, *me.ranked[::-1]) if s in seats and s != me.seat)
    passed = next((seat for seat in asked if seat not in seats), None)
    if passed is None or cue.about is None:
        yield point("took", taken, because=grounds.in_favour(me, taken))
    elif me.lean[passed] > me.lean[taken] + 0.05:
        guilt = grounds.against(me, passed)
        why = guilt if me.lean[passed] > 0 else grounds.in_favour(me, taken)
        yield point("preferred", taken, passed, because=why)
    else:
        yield point("toss_up", taken, passed, because=grounds.record_of(me, passed))


def _not_taken(me: Opinion, seat: int, team: Seats) -> Point:
    if seat != me.seat and (me.lean[seat] > 0.03 or me.stands_against(seat)):
        return point("bad_idea", seat, because=grounds.against(me, seat))
    choice = me.next_choice
    whole = choice and len(team) == choice.size
    odds = grounds.on_team(me, team, choice.mission) if choice and whole else grounds.on_table(me)
    return point("own_idea" if me.seat in team or not whole else "want_to_go", because=odds)


def _stand(me: Opinion, backs: bool) -> Point:
    board, seats = me.board, me.board.team or ()
    weakest = next(seat for seat in me.ranked if seat in seats)
    if board.last_chance:
        return point("propose_last_chance")
    if not backs and me.lean[weakest] > 0.03:
        return point("will_reject", because=grounds.against(me, weakest))
    return point("will_approve" if backs else "will_reject", because=_odds(me))


def _doubt(me: Opinion, cue: Cue, backs: bool) -> Point:
    assert cue.to is not None
    stand = _stand(me, backs)
    why = stand.phrase.because
    return point("not_swayed", cue.to, because=why) if why else stand


def _odds(me: Opinion) -> Phrase:
    if not me.board.missions_played:
        return Phrase("cite_no_mission")
    return grounds.on_team(me, me.board.team or (), me.board.mission or 1)


def _voting(me: Opinion) -> bool:
    return me.board.phase.name == "vote"
