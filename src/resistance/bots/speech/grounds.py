"""The fact on the board that best supports an opinion. Each is true if its speaker is loyal."""

from collections.abc import Iterator

from resistance.bots.phrase import Phrase, percent
from resistance.bots.speech.opinion import Opinion
from resistance.deduction.cards import is_plain
from resistance.game import Choice, Stance
from resistance.game.claims import claims
from resistance.game.seats import Seats


def against(me: Opinion, seat: int) -> Phrase:
    return next(_against(me, seat), None) or record_of(me, seat)


def in_favour(me: Opinion, seat: int) -> Phrase:
    return next(_in_favour(me, seat), None) or record_of(me, seat)


def record_of(me: Opinion, seat: int) -> Phrase:
    """The seat's latest mission, however it went."""
    played = [each for each in me.board.proposals if each.fails is not None]
    if not (own := [each for each in played if seat in each.team]):
        return Phrase("cite_untried", (seat,)) if played else Phrase("cite_no_mission")
    return Phrase("cite_failed" if own[-1].fails else "cite_clean", (seat,), (own[-1].mission,))


def on_team(me: Opinion, team: Seats, mission: int) -> Phrase:
    needed = me.board.fails_needed(mission)
    best = me.best_team(Choice(mission, len(team)))
    own, top = (min(percent(me.belief.clean(each, needed)), 99) for each in (team, best))
    return Phrase("cite_odds", (), (own, top)) if own < top else Phrase("cite_best", (), (own,))


def on_table(me: Opinion) -> Phrase:
    results = me.board.results
    if not me.board.missions_played:
        return Phrase("cite_no_mission")
    return Phrase("cite_score", (), (results.count(True), results.count(False)))


def _against(me: Opinion, seat: int) -> Iterator[Phrase]:
    board, said = me.board, claims(me.board).sides
    if me.said.get(seat) is Stance.SAW_SPY:
        yield Phrase("cite_checked", (seat,))
    for each in me.failures(seat) if is_plain(board) else ():
        if me.seat in each.team and each.fails == len(each.team) - 1:
            yield Phrase("cite_only_left", (seat,), (each.mission,))
    if len(failed := me.failures(seat)) > 1:
        yield Phrase("cite_failed_twice", (seat,), (failed[-2].mission, failed[-1].mission))
    for each in failed:
        yield Phrase("cite_failed", (seat,), (each.mission,))
    for each in reversed(board.proposals):
        if each.fails and seat in each.approve and seat not in each.team:
            yield Phrase("cite_backed", (seat,), (each.mission,))
    if (on_me := said.get((seat, me.seat))) and on_me.stance.accuses:
        yield Phrase("cite_accuses", (seat,))


def _in_favour(me: Opinion, seat: int) -> Iterator[Phrase]:
    if me.said.get(seat) is Stance.SAW_LOYAL:
        yield Phrase("cite_checked", (seat,))
    if seat in me.cleared:
        yield Phrase("cite_elsewhere")
    for each in reversed(me.board.proposals):
        if each.fails == 0 and seat in each.team:
            yield Phrase("cite_clean", (seat,), (each.mission,))
        if each.fails and seat not in each.approve:
            yield Phrase("cite_opposed", (seat,), (each.mission,))
