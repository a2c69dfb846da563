"""What there is to say on each occasion, the best first. Nothing here sees a role."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple

from resistance.bots.phrase import Phrase, percent
from resistance.bots.speech.cues import Cue, Occasion, public_dice
from resistance.bots.speech.opinion import Opinion
from resistance.game import Stance
from resistance.game.claims import claims
from resistance.game.sightings import witnessed


class Point(NamedTuple):
    """A remark, and the stance that it takes on the seats that it names."""

    remark: Phrase
    stance: Stance | None = None


def _point(topic: str, *seats: int, stance: Stance | None = None, a: int | None = None) -> Point:
    return Point(Phrase(topic, seats, () if a is None else (a,)), stance)


def _against(topic: str, seat: int, a: int | None = None) -> Point:
    return _point(topic, seat, stance=Stance.SUSPECT, a=a)


def points(me: Opinion, cue: Cue) -> Iterable[Point]:
    return _POINTS[cue.occasion](me, cue)


def _proposed(me: Opinion, _cue: Cue) -> Iterator[Point]:
    board, team = me.board, me.board.team or ()
    others = [seat for seat in team if seat != me.seat]
    played = [each for each in board.proposals if each.fails is not None]
    if board.last_chance:
        yield _point("propose_last_chance")
        return
    for seat in others:
        if seat in me.accused and not me.stands_against(seat):
            yield _point("relent", seat, stance=Stance.TRUST)
    if not played and not me.suspects:
        yield _point("propose_opening")
    reasons = [
        _point("propose_same_team", a=each.mission)
        for each in played
        if each.team == team and not any(p.fails for p in played if p.team == team)
    ]
    if trusted := [seat for seat in others if me.trusts(seat)]:
        reasons.append(_point("propose_most_trusted", *trusted, stance=Stance.TRUST))
    tried = {seat for each in played for seat in each.team}
    if played and (untried := [seat for seat in others if seat not in tried]):
        reasons.append(_point("propose_untried", *untried))
    reasons += [_against("propose_leaves_out", s) for s in me.suspects[:1] if s not in team]
    public_dice(board).shuffle(reasons)
    yield from reasons
    yield _point("propose_see_votes")


def _suspect_aboard(me: Opinion, cue: Cue) -> Iterator[Point]:
    standing = [seat for seat in me.board.team or () if me.stands_against(seat)]
    if standing:
        yield _point("object", standing[0])
    elif cue.about in me.accused and cue.about is not None:
        yield _point("relent", cue.about, stance=Stance.TRUST)


def _voted(me: Opinion, _cue: Cue | None = None) -> Iterator[Point]:
    last = me.board.proposals[-1]
    if me.seat in last.approve:
        yield _point("approve_aboard" if me.seat in last.team else "approve_fair")
        return
    others = [seat for seat in me.ranked if seat in last.team]
    for seat in others:
        if seat in me.suspects or me.stands_against(seat):
            yield _against("reject_suspect", seat)
    for seat in others:
        earlier = [each for each in me.failures(seat) if each is not last]
        if earlier and not me.trusts(seat):
            yield _point("reject_failed_member", seat, a=earlier[-1].mission)
    if me.seat not in last.team:
        yield _point("reject_left_out")
    yield _point("reject_unsure")


def _mission_back(me: Opinion, _cue: Cue) -> Iterator[Point]:
    last = me.board.proposals[-1]
    if last.fails is None:
        return
    others = [seat for seat in me.ranked if seat in last.team]
    if last.reverses:
        yield _point("reversed")
    elif not last.fails:
        yield _point("succeeded")
    elif last.fails > len(others):
        yield _point("cornered")
    elif me.seat in last.team and last.fails == len(others) == 1 and others[0] in me.suspects:
        yield _against("failed_pair", others[0])
    elif others[0] in me.suspects and me.lean[others[0]] > me.lean[others[-1]] + 0.1:
        yield _against("failed_blame", others[0])
    if 0 < last.fails <= len(others) and not last.reverses:
        yield _point("failed_aboard" if me.seat in last.team else "failed_outside", *sorted(others))


def _shot(me: Opinion, _cue: Cue) -> Iterator[Point]:
    yield _point("shot_aim" if me.board.shooter == me.seat and not me.board.shot else "shot_hide")


def _stated(me: Opinion, cue: Cue) -> Iterator[Point]:
    assert cue.to is not None and cue.about is not None
    speaker, about = cue.to, cue.about
    said = claims(me.board).sides.get((speaker, about))
    if said is None:
        return
    stance = said.stance
    checked = (speaker, about) in witnessed(me.board)
    if about == speaker:
        believed = stance.accuses and me.may_accuse(speaker, 0)
        yield _against("confession", speaker) if believed else _point("just_words", speaker)
    elif about == me.seat:
        yield from _about_me(me, speaker, stance)
    elif stance.claims_sight and not checked and about not in me.accused:
        yield _point("never_checked", speaker)
    elif stance.accuses and me.stands_against(speaker) and about not in me.suspects:
        yield _point("consider_source", speaker)
    elif stance.accuses and (about in me.suspects or me.may_accuse(about, 0.05)):
        yield _against("agree", about)
    elif stance.condemns:
        yield _point("word_against_word", speaker, about)
    elif stance.accuses and not me.trusts(about):
        yield _point("want_proof", about)
    if about not in (speaker, me.seat):
        yield from _opinion_of(me, about)


def _about_me(me: Opinion, speaker: int, stance: Stance) -> Iterator[Point]:
    if not stance.accuses:
        yield _point("flattery" if speaker in me.suspects else "thanks", speaker)
        return
    if stance.condemns and me.may_accuse(speaker, -1):
        yield _against("framed", speaker)
    if me.may_accuse(speaker, me.character.strikes_back):
        yield _against("strike_back", speaker)
    mine = [p for p in me.board.proposals if me.seat in p.team and p.fails is not None]
    if mine and not me.failures(me.seat):
        yield _point("clean_record", speaker, a=mine[-1].mission)
    yield _point("deny", speaker)


def _opinion_of(me: Opinion, seat: int) -> Iterator[Point]:
    if seat in me.suspects or me.stands_against(seat):
        yield _against("suspect_one", seat, _figure(me, seat))
    elif me.trusts(seat):
        yield _point("vouch", seat, stance=Stance.TRUST)
    else:
        yield _point("unsure", seat)


def _who(me: Opinion, cue: Cue) -> Iterator[Point]:
    if cue.about is not None:
        yield from _opinion_of(me, cue.about)
    elif len(pair := tuple(me.suspects[:2])) > 1:
        figures = tuple(_figure(me, seat) for seat in pair)
        yield Point(Phrase("suspect_two", pair, figures), Stance.SUSPECT)
    elif pair:
        yield from _opinion_of(me, pair[0])
    else:
        yield _point("suspect_nobody")


def _whether(me: Opinion, cue: Cue) -> Iterator[Point]:
    assert cue.to is not None
    yield from [_point("deny", cue.to)] if cue.about is None else _opinion_of(me, cue.about)


def _why(me: Opinion, cue: Cue) -> Iterator[Point]:
    """Of what it has said and done, it explains the latest."""
    board = me.board
    own = [each for each in board.statements if each.seat == me.seat and each.about in me.accused]
    if cue.about in me.accused and cue.about is not None:
        yield from _grounds(me, cue.about)
    elif board.phase.name == "vote" and board.leader == me.seat:
        yield from _proposed(me, cue)
    elif own and own[-1].after == len(board.proposals):
        yield from _grounds(me, own[-1].about)
    elif board.proposals:
        yield from _voted(me)
    else:
        yield _point("suspect_nobody")


def _grounds(me: Opinion, seat: int) -> Iterator[Point]:
    said = claims(me.board).sides
    if me.accused[seat].condemns:
        yield _point("saw_fail" if me.accused[seat].card else "because_saw", seat)
        return
    if not me.stands_against(seat):
        yield _point("relent", seat, stance=Stance.TRUST)
    if (own := said.get((seat, seat))) and own.stance.accuses:
        yield _point("confession", seat)
    if failed := me.failures(seat):
        yield _point("because_failed", seat, a=failed[-1].mission)
    if (on_me := said.get((seat, me.seat))) and on_me.stance.accuses:
        yield _point("because_accuses", seat)
    backed = [p for p in me.board.proposals if p.fails and seat in p.approve and seat not in p.team]
    if backed:
        yield _point("because_backed", seat, a=backed[-1].mission)
    yield _point("because_hunch", seat)


def _why_vote(me: Opinion, cue: Cue) -> Iterator[Point]:
    return _voted(me) if me.board.proposals else _why(me, cue)


def _only(topic: str) -> Callable[[Opinion, Cue], list[Point]]:
    """For an occasion with one thing to say, to a speaker or of a seat."""
    return lambda _, cue: [_point(topic, *(s for s in (cue.to, cue.about) if s is not None))]


def _figure(me: Opinion, seat: int) -> int:
    # Habits prove nothing, and under `basic` neither does a fail.
    return min(percent(me.chances[seat]), 99)


_POINTS: Final[dict[Occasion, Callable[[Opinion, Cue], Iterable[Point]]]] = {
    Occasion.PROPOSED: _proposed,
    Occasion.SUSPECT_ABOARD: _suspect_aboard,
    Occasion.VOTED: _voted,
    Occasion.MISSION_BACK: _mission_back,
    Occasion.SHOT: _shot,
    Occasion.STATED: _stated,
    Occasion.WHO: _who,
    Occasion.WHY: _why,
    Occasion.WHETHER: _whether,
    Occasion.WHY_VOTE: _why_vote,
    Occasion.SILENCE: _only("draw_out"),
    Occasion.INCONSISTENT: _only("inconsistent"),
    Occasion.REPEATED: _only("heard_you"),
    Occasion.COURTESY: _only("pleasantry"),
    Occasion.ADDRESSED: _only("puzzled"),
}
