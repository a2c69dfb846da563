"""Picking a player: to give a power to, to take one from, or to learn about."""

from resistance.bots.modules.viewpoint import Advice, Merit, Viewpoint
from resistance.bots.phrase import Phrase, percent
from resistance.game import Answer


def ally(me: Viewpoint) -> Advice:
    """A spy favours a fellow, unless the table is nearly sure of that fellow."""
    advice = {}
    for seat in me.step.candidates:
        score = me.friend(seat) - 1.2 * me.spy * me.suspicion(seat)
        covers = me.spy and me.friend(seat) < 0.5
        chance = 1 - me.suspicion(seat) if covers else me.friend(seat)
        why = Phrase("pick_in_cover" if covers else "pick_ally", (seat,), (percent(chance),))
        advice[Answer((seat,))] = Merit(score, why)
    return advice


def opponent(me: Viewpoint) -> Advice:
    return {
        Answer((seat,)): Merit(chance, Phrase("pick_opponent", (seat,), (percent(chance),)))
        for seat in me.step.candidates
        for chance in [1 - me.friend(seat)]
    }


def unknown(me: Viewpoint) -> Advice:
    code = "check_public" if me.spy else "check_uncertain"
    return {
        Answer((seat,)): Merit(chance * (1 - chance), Phrase(code, (seat,), (percent(chance),)))
        for seat in me.step.candidates
        for chance in [me.suspicion(seat)]
    }
