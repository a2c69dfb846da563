"""Handing out plot cards, and the moment to play one."""

from typing import Final

from resistance.bots.modules import people
from resistance.bots.modules.viewpoint import Advice, Merit, Viewpoint
from resistance.bots.phrase import Phrase, percent
from resistance.bots.sides import decisive, last_straw
from resistance.deduction.logic import safe_teams
from resistance.game import Answer
from resistance.game.modules import plot_cards as cards
from resistance.game.position import overturn
from resistance.game.rules import MISSIONS_TO_WIN

_PLAY: Final = Answer(option=cards.PLAY)
_KEEP: Final = {Answer(): Merit(0, Phrase("plot_kept"))}
_BEST_FIRST: Final = (
    cards.NoConfidence.name,
    cards.StrongLeader.name,
    cards.CloseEye.name,
    cards.Spotlight.name,
    cards.OpinionMaker.name,
)


def give(me: Viewpoint) -> Advice:
    """Two of the cards are burdens: one makes a player vote first, the other show their side."""
    if me.step.about == cards.OpinionMaker.name:
        return people.opponent(me)
    if me.step.about == cards.OpenUp.name:
        return people.opponent(me) if me.spy else people.unknown(me)
    return people.ally(me)


def strong_leader(me: Viewpoint) -> Advice:
    board = me.board
    foe = 1 - me.friend(board.leader)
    bar = 0.3 if board.last_chance or decisive(board) else 1 if me.spy else 0.6
    why = Phrase("plot_takes_lead", (board.leader,), (percent(foe),))
    return {**_KEEP, _PLAY: Merit(foe - bar, why)}


def no_confidence(me: Viewpoint) -> Advice:
    board = me.board
    assert board.team and board.mission
    if overturn(board).outcome:
        return {**_KEEP, _PLAY: Merit(1 if me.spy else -1, Phrase("vote_to_end_it"))}
    needed = board.fails_needed(board.mission)
    safe = me.belief.clean(board.team, needed)
    if me.spy:
        wins_for_them = board.results.count(True) == MISSIONS_TO_WIN - 1 and safe > 0.5
        return {**_KEEP, _PLAY: Merit(1 if wins_for_them else -1, Phrase("vote_no_spies"))}
    best = float(
        (safe_teams(len(board.players), len(board.team), needed) @ me.belief.chances).max()
    )
    why = Phrase("vote_safer_team", (), (percent(safe), percent(best)))
    bar = 0.6 if last_straw(board) else 0.3
    return {**_KEEP, _PLAY: Merit(bar * best - safe - 0.01, why)}


def spotlight(me: Viewpoint) -> Advice:
    """A spy in the light must let the mission pass, or be known. So spies light only the loyal."""
    advice = dict(_KEEP)
    for seat in me.step.candidates:
        chance = me.suspicion(seat)
        score = -1 if me.spy and me.friend(seat) > 0.5 else chance - 0.3
        advice[Answer((seat,))] = Merit(score, Phrase("plot_lights", (seat,), (percent(chance),)))
    return advice


def close_eye(me: Viewpoint) -> Advice:
    """Spies seldom sabotage the first mission, so there is little to see on it."""
    bar = 0.15 if me.board.missions_played else 1
    looks = people.unknown(me).items()
    return {**_KEEP, **{answer: Merit(score - bar, why) for answer, (score, why) in looks}}


def which_card(me: Viewpoint) -> Advice:
    advice = {}
    for kind in me.step.only:
        foe = max(1 - me.friend(seat) for seat in me.board.holders(kind))
        score = (foe + 0.2) * (len(_BEST_FIRST) - 1 - _BEST_FIRST.index(kind))
        advice[Answer(option=kind)] = Merit(score, Phrase("plot_most_useful"))
    return advice
