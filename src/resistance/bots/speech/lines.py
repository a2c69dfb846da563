"""What there is to say on each occasion, the best first. Nothing here sees a role."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final

from resistance.bots.phrase import Phrase, percent
from resistance.bots.speech import grounds, planning
from resistance.bots.speech.cues import Cue, Occasion
from resistance.bots.speech.opinion import Opinion
from resistance.bots.speech.point import Point, point
from resistance.deduction.cards import is_plain
from resistance.game import Kind, Remark, Side, Stance
from resistance.game.claims import claims, standing_remarks
from resistance.game.sightings import witnessed


def _against(topic: str, seat: int, a: int | None = None, because: Phrase | None = None) -> Point:
    return point(topic, seat, stance=Stance.SUSPECT, a=a, because=because)


def points(me: Opinion, cue: Cue) -> Iterable[Point]:
    return _POINTS[cue.occasion](me, cue)


def _mission_back(me: Opinion, _cue: Cue) -> Iterator[Point]:
    last = me.board.proposals[-1]
    if last.fails is None:
        return
    others = [seat for seat in me.ranked if seat in last.team]
    unsaid = [seat for seat in me.cleared if me.said.get(seat) is None]
    if unsaid and me.seat not in last.team:
        yield point("cleared", *unsaid, stance=Stance.TRUST, because=Phrase("cite_elsewhere"))
    if last.reverses:
        yield point("reversed")
    elif not last.fails:
        yield point("succeeded")
    elif me.seat in last.team and last.fails == len(others) > 1 and is_plain(me.board):
        counted = Phrase("failed_counted", tuple(sorted(others)), (last.fails, len(last.team)))
        yield Point(counted, Stance.SUSPECT)
    elif last.fails > len(others):
        yield point("cornered")
    elif me.seat in last.team and last.fails == len(others) == 1 and others[0] in me.suspects:
        yield _against("failed_pair", others[0])
    elif others[0] in me.suspects and me.lean[others[0]] > me.lean[others[-1]] + 0.1:
        yield _against("failed_blame", others[0])
    if 0 < last.fails <= len(others) and not last.reverses:
        among = Remark(Kind.AMONG, tuple(sorted(others))) if len(others) > 1 else None
        topic = "failed_aboard" if me.seat in last.team else "failed_outside"
        # From outside, the count says as much to everyone.
        yield point(topic, *sorted(others), remark=among if me.seat in last.team else None)


def _shot(me: Opinion, _cue: Cue) -> Iterator[Point]:
    yield point("shot_aim" if me.board.shooter == me.seat and not me.board.shot else "shot_hide")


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
        yield _against("confession", speaker) if believed else point("just_words", speaker)
    elif about == me.seat:
        yield from _about_me(me, speaker, stance)
    elif stance.claims_sight and not checked and about not in me.accused:
        yield point("never_checked", speaker)
    elif stance.accuses and me.stands_against(speaker) and about not in me.suspects:
        yield point("consider_source", speaker)
    elif stance.accuses and (about in me.suspects or me.may_accuse(about, 0.05)):
        yield _against("agree", about, because=grounds.against(me, about))
    elif stance.condemns:
        yield point("word_against_word", speaker, about)
    elif stance.accuses and not me.trusts(about):
        yield point("want_proof", about, because=grounds.record_of(me, about))
    if about not in (speaker, me.seat):
        yield from _opinion_of(me, about)


def _about_me(me: Opinion, speaker: int, stance: Stance) -> Iterator[Point]:
    if not stance.accuses:
        yield point("flattery" if speaker in me.suspects else "thanks", speaker)
        return
    if stance.condemns and me.may_accuse(speaker, -1):
        yield _against("framed", speaker)
    if me.may_accuse(speaker, me.character.strikes_back):
        yield _against("strike_back", speaker)
    yield _denial(me, speaker)
    yield point("deny", speaker)


def _opinion_of(me: Opinion, seat: int) -> Iterator[Point]:
    if seat in me.suspects or me.stands_against(seat):
        yield _against("suspect_one", seat, _figure(me, seat), grounds.against(me, seat))
    elif me.trusts(seat):
        topic = "cleared" if seat in me.cleared else "vouch"
        yield point(topic, seat, stance=Stance.TRUST, because=grounds.in_favour(me, seat))
    else:
        yield point("unsure", seat, because=grounds.record_of(me, seat))


def _who(me: Opinion, cue: Cue) -> Iterator[Point]:
    if cue.about is not None:
        yield from _opinion_of(me, cue.about)
    elif len(pair := tuple(me.suspects[:2])) > 1:
        figures, why = tuple(_figure(me, seat) for seat in pair), grounds.against(me, pair[0])
        yield Point(Phrase("suspect_two", pair, figures, because=why), Stance.SUSPECT)
    elif pair:
        yield from _opinion_of(me, pair[0])
    else:
        yield point("suspect_nobody", because=grounds.on_table(me))


def _trusted(me: Opinion, cue: Cue) -> Iterator[Point]:
    friends = [seat for seat in me.ranked[::-1] if me.trusts(seat)]
    if cue.about is not None:
        yield from _opinion_of(me, cue.about)
    elif me.cleared:
        yield point("cleared", *me.cleared, stance=Stance.TRUST, because=Phrase("cite_elsewhere"))
    else:
        yield from (said for seat in friends[:2] for said in _opinion_of(me, seat))
        yield from [] if friends else [point("trust_nobody", because=grounds.on_table(me))]


def _among(me: Opinion, cue: Cue) -> Iterator[Point]:
    said = planning.latest(me, Kind.AMONG, cue.to)
    others = [seat for seat in me.ranked if said and seat in said.seats]
    if others and (others[0] in me.suspects or me.may_accuse(others[0], 0.05)):
        yield _against("agree", others[0], because=grounds.against(me, others[0]))
    elif others:
        yield point("could_be", *sorted(others), because=grounds.record_of(me, others[0]))


def _claimed(me: Opinion, cue: Cue) -> Iterator[Point]:
    board, said = me.board, planning.latest(me, Kind.CLAIM, cue.to)
    if said is None or said.role is None:
        return
    rivals = [e.seat for e in standing_remarks(board, Kind.CLAIM) if e.role is said.role]
    rivals = [seat for seat in rivals if seat != said.seat]
    if said.role not in board.rules.special_roles:
        yield point("no_such_role", said.seat, because=_roles(me))
    elif said.role.side is Side.SPIES:
        yield _against("confession", said.seat)
    elif me.seat in rivals:
        yield _against("framed", said.seat)
    elif rivals:
        yield point("word_against_word", said.seat, rivals[0])
    else:
        yield point("claim_noted", said.seat, because=grounds.record_of(me, said.seat))


def _rules(me: Opinion, _cue: Cue) -> Iterator[Point]:
    board, choice = me.board, me.next_choice
    if choice is None:
        yield point("nothing_to_plan", because=_roles(me))
        return
    needs = (choice.mission, choice.size, board.fails_needed(choice.mission))
    due = Phrase("cite_mission", (), needs, because=_roles(me))
    if board.team and board.phase.name != "vote":
        yield point("state_between", because=due)
    else:
        seats = (board.leader, board.last_chance_leader)
        yield point("state_of_play", *seats, a=board.rejections + 1, because=due)


def _roles(me: Opinion) -> Phrase:
    special, spies = me.board.rules.special_roles, (me.board.spy_count,)
    return Phrase("cite_roles" if special else "cite_no_roles", (), spies, roles=special)


def _addressed(me: Opinion, cue: Cue) -> Iterator[Point]:
    assert cue.to is not None
    yield from [point("puzzled", cue.to)] if cue.about is None else _opinion_of(me, cue.about)


def _whether(me: Opinion, cue: Cue) -> Iterator[Point]:
    assert cue.to is not None
    yield from [_denial(me, cue.to)] if cue.about is None else _opinion_of(me, cue.about)


def _denial(me: Opinion, speaker: int) -> Point:
    mine = [p for p in me.board.proposals if me.seat in p.team and p.fails is not None]
    if mine and not me.failures(me.seat):
        return point("clean_record", speaker, a=mine[-1].mission)
    return point("deny", speaker)


def _why(me: Opinion, cue: Cue) -> Iterator[Point]:
    """Of what it has said and done, it explains the latest."""
    board = me.board
    own = [each for each in board.statements if each.seat == me.seat and each.about != me.seat]
    about = cue.about
    if about is None and own and own[-1].after == len(board.proposals):
        about = own[-1].about
    if about is not None:
        yield from _grounds(me, about) if about in me.accused else _opinion_of(me, about)
    elif board.phase.name == "vote" and board.leader == me.seat:
        yield from planning.why_team(me, cue)
    elif me.accused:
        yield from _grounds(me, [*me.accused][-1])
    else:
        yield from planning.voted(me, cue) if board.proposals else _who(me, cue)


def _grounds(me: Opinion, seat: int) -> Iterator[Point]:
    said = claims(me.board).sides
    if me.accused[seat].condemns:
        yield point("saw_fail" if me.accused[seat].card else "because_saw", seat)
        return
    if not me.stands_against(seat):
        yield point("relent", seat, stance=Stance.TRUST)
    if (own := said.get((seat, seat))) and own.stance.accuses:
        yield point("confession", seat)
    if failed := me.failures(seat):
        yield point("because_failed", seat, a=failed[-1].mission)
    if (on_me := said.get((seat, me.seat))) and on_me.stance.accuses:
        yield point("because_accuses", seat)
    backed = [p for p in me.board.proposals if p.fails and seat in p.approve and seat not in p.team]
    if backed:
        yield point("because_backed", seat, a=backed[-1].mission)
    yield point("because_hunch", seat, because=grounds.against(me, seat))


def _only(topic: str) -> Callable[[Opinion, Cue], list[Point]]:
    """For an occasion with one thing to say, to a speaker or of a seat."""
    return lambda _, cue: [point(topic, *(s for s in (cue.to, cue.about) if s is not None))]


def _figure(me: Opinion, seat: int) -> int:
    # Habits prove nothing, and under `basic` neither does a fail.
    return min(percent(me.chances[seat]), 99)


_POINTS: Final[dict[Occasion, Callable[[Opinion, Cue], Iterable[Point]]]] = {
    Occasion.PROPOSED: planning.proposed,
    Occasion.SUSPECT_ABOARD: planning.suspect_aboard,
    Occasion.VOTED: planning.voted,
    Occasion.MISSION_BACK: _mission_back,
    Occasion.SHOT: _shot,
    Occasion.STATED: _stated,
    Occasion.WHO: _who,
    Occasion.WHY: _why,
    Occasion.WHETHER: _whether,
    Occasion.WHY_VOTE: planning.voted,
    Occasion.SILENCE: _only("draw_out"),
    Occasion.INCONSISTENT: _only("inconsistent"),
    Occasion.REPEATED: _only("heard_you"),
    Occasion.COURTESY: _only("pleasantry"),
    Occasion.ADDRESSED: _addressed,
    Occasion.TRUSTED: _trusted,
    Occasion.TEAM: planning.team,
    Occasion.VOTE: planning.vote,
    Occasion.WHY_TEAM: planning.why_team,
    Occasion.RULES: _rules,
    Occasion.SUGGESTED: planning.suggested,
    Occasion.URGED: planning.urged,
    Occasion.AMONG: _among,
    Occasion.CLAIMED: _claimed,
}
