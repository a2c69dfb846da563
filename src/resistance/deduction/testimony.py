"""What talk adds to a reading. The weights are judgements, as no fitted game has statements.

A loyal speaker is more often right than wrong, and a spy says whatever suits. So a statement tells
against the sets of spies in which its speaker is loyal and wrong, and nothing else: no words of a
spy can lower the chance of the true set. They could still tip a close choice, so a player heeds
opinions only as far as their speaker has earned it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from resistance.deduction.cards import Showing, count_of, likelihood
from resistance.deduction.history import Floats
from resistance.deduction.logic import spies_among, spy_sets
from resistance.deduction.worlds import worlds
from resistance.game import Board, Kind, Knowledge, Role, Side, Statement
from resistance.game.claims import CardClaim, claims, standing_remarks
from resistance.game.roles import ROLES
from resistance.game.seats import Seats
from resistance.game.sightings import checks

# How likely a loyal player is to say a wrong thing, against a right one. Trust is cheap: whoever
# is wrongly accused learns from it, but nobody objects when a spy vouches for a fellow.
_WRONG_SUSPICION: Final = 0.6
_WRONG_TRUST: Final = 0.9
_WRONG_ON_A_TEAM: Final = 0.8
_WRONG_AMONG: Final = 0.45
_BLUFF: Final = 0.03
# Loyal players do claim a role that they lack, to draw the shot.
_FALSE_CLAIM: Final = 0.2
# The same, where a check may show the wrong side, or sides have changed since the words.
_MISLED: Final = 0.3
# The weight of a stranger's opinions. It grows to 1 as a listener loses this share of its doubt.
_STRANGERS_CREDIT: Final = 0.25
_DOUBT_TO_LOSE: Final = 0.7
_TINY: Final = 1e-12
# What being right says for a seat's being the commander, in log odds: an opinion, then a sight.
_INSIGHT: Final = (0.15, 1.0)
_CLAIMS_COMMAND: Final = 1.0

# Who has checked whom.
_Checks = frozenset[tuple[int, int]]


class Testimony(NamedTuple):
    """Log likelihoods, indexed `[speaker, set]`."""

    sworn: Floats  # confessions and sightings
    opinions: Floats


class _Hunch(NamedTuple):
    """That there is a `spy` among the seats, or none. `odds` are as for a wrong statement."""

    speaker: int
    seats: Seats
    spy: bool
    odds: float


class _CardSeen(NamedTuple):
    """A count as everyone knows it, and as `told` by a speaker who did look at one of its cards.

    Sides are as they are on the board `now`, and `lie` is how likely a loyal speaker's is.
    """

    speaker: int
    public: Showing
    told: Showing
    now: Board
    lie: float


@lru_cache(maxsize=64)
def testimony(board: Board, after: int | None = None) -> Testimony:
    """Of all the statements, or of those up to the ones that came `after` so many proposals."""
    last = len(board.proposals) if after is None else after
    made, settled = _checks(board, last), _sides_settled(board, last)
    sides, cards = claims(board, last)
    seen = {each.said: found for each in cards if (found := _card_seen(board, each, settled))}
    counted = {(each.after, each.seat, each.about) for each in seen}
    latest = tuple(
        e for e in sides.values() if not (e.stance.card and (e.after, e.seat, e.about) in counted)
    )
    misled = made if board.rules.checks_may_mislead else frozenset()
    unsure = frozenset(e for e in latest if e.after < settled or (e.seat, e.about) in misled)
    remarked = (tuple(_role_claims(board, last)), tuple(_hunches(board, last)))
    return _weighed(len(board.players), latest, made, unsure, tuple(seen.values()), remarked)


def _hunches(board: Board, last: int) -> Iterator[_Hunch]:
    for each in standing_remarks(board, Kind.AMONG, last):
        yield _Hunch(each.seat, each.seats, True, _WRONG_AMONG)
    for after in sorted({each.after for each in board.remarks if each.after <= last}):
        for each in standing_remarks(board, Kind.SUGGEST, after):
            # After the last mission, a suggestion is about the shot.
            if after < len(board.proposals) or not board.missions_over:
                yield _Hunch(each.seat, each.seats, False, _WRONG_ON_A_TEAM)
        for each in standing_remarks(board, Kind.URGE, after) if after < last else ():
            team = board.proposals[after].team
            yield _Hunch(each.seat, team, each.vote == "reject", _WRONG_ON_A_TEAM)


def _role_claims(board: Board, last: int) -> Iterator[_Hunch]:
    """To claim a spy's role is to confess, and to claim a claimed one is to call its holder one."""
    made = standing_remarks(board, Kind.CLAIM, last)
    for each in made:
        if each.role and each.role in board.rules.special_roles:
            rivals = tuple(o.seat for o in made if o.role is each.role and o is not each)
            if each.role.side is Side.SPIES:
                yield _Hunch(each.seat, (each.seat,), True, _BLUFF)
            elif rivals:
                yield _Hunch(each.seat, tuple(sorted(rivals)), True, _FALSE_CLAIM**0.5)


def impostors(board: Board, you: Knowledge) -> Floats:
    """`[set]`: a log likelihood, from others' claims to this seat's own loyal role."""
    others = [e.seat for e in standing_remarks(board, Kind.CLAIM) if e.role is you.role]
    loyal = 1 - spy_sets(len(board.players)).members[:, [s for s in others if s != you.seat]]
    found: Floats = loyal.sum(axis=1) * np.log(_FALSE_CLAIM)
    return found


def _card_seen(board: Board, claim: CardClaim, settled: int) -> _CardSeen | None:
    """None without a private look behind it, and until the cards are counted."""
    said, number, look, _ = claim
    if look is None or look.option or board.proposals[number - 1].fails is None:
        return None
    story = Knowledge(
        said.seat, Role.RESISTANCE, (), seen=(replace(look, option=said.stance.card),)
    )
    public, told = (count_of(board, number, you, own_cards=False) for you in (None, story))
    # Stripped to what fixes the sides, so that later boards share one answer.
    now = Board(board.rules, board.players, 0, 0, events=board.at_vote(settled).events)
    return _CardSeen(said.seat, public, told, now, _MISLED if said.after < settled else _BLUFF)


@lru_cache(maxsize=256)
def _fit_of_card(seen: _CardSeen) -> Floats:
    """`[set]`: the log chance of that card given the count, against the set that it fits best."""
    space = worlds(seen.now.rules, len(seen.now.players))
    public, told = (
        space.by_set(seen.now, space.by_camp(likelihood(space.shape, each)))
        for each in (seen.public, seen.told)
    )
    share = told / (public + _TINY)
    fit: Floats = np.log(np.maximum(share / (share.max() + _TINY), seen.lie))
    return fit


def _checks(board: Board, after: int) -> _Checks:
    return frozenset((each.viewer, each.subject) for each in checks(board) if each.after <= after)


def _sides_settled(board: Board, after: int) -> int:
    """Words that came after fewer proposals than this are from before a change of sides."""
    turning = next((role for role in board.rules.special_roles if ROLES[role].partner), None)
    # A check just before the card that changes sides is told just after it.
    sides = [board.at_vote(number).side_of(turning) for number in range(after + 2) if turning]
    return max((number + 1 for number, side in enumerate(sides) if side != sides[-1]), default=0)


@lru_cache(maxsize=256)
def _weighed(
    players: int,
    latest: tuple[Statement, ...],
    made: _Checks,
    unsure: frozenset[Statement],
    cards: tuple[_CardSeen, ...],
    remarked: tuple[tuple[_Hunch, ...], tuple[_Hunch, ...]],
) -> Testimony:
    spy = spy_sets(players).members.T > 0
    said, sworn = np.zeros((2, *spy.shape))
    for card in cards:
        sworn[card.speaker] += _fit_of_card(card)
    for scores, hunches in zip((sworn, said), remarked, strict=True):
        for (speaker, seats, has_spy, odds), times in Counter(hunches).items():
            wrong = (spies_among(players, seats) > 0) != has_spy
            scores[speaker] += wrong * np.log(odds) * np.sqrt(times)
    crowd = Counter((each.about, each.stance.accuses) for each in latest)
    for each in latest:
        wrong = spy[each.about] != each.stance.accuses
        checked = each.stance.claims_sight and (each.seat, each.about) in made
        if checked or each.stance.condemns or each.about == each.seat:
            sworn[each.seat] += wrong * np.log(_MISLED if each in unsure else _BLUFF)
        else:
            # Those who agree have mostly seen the same table, and heard each other.
            voices = crowd[each.about, each.stance.accuses]
            odds = _WRONG_SUSPICION if each.stance.accuses else _WRONG_TRUST
            said[each.seat] += wrong * np.log(odds) / np.sqrt(voices)
    sworn, both = (np.maximum(part, np.log(_BLUFF)) * ~spy for part in (sworn, sworn + said))
    return Testimony(sworn, both - sworn)


def persuaded(board: Board, chances: Floats, listeners: Sequence[int]) -> Floats:
    """`[listener, set]`: these chances, once each listener has weighed the others' opinions.

    A spy whom it trusts would get on its teams anyway, so heeding the trusted risks little. What
    a doubted speaker says counts mostly against that speaker, if it does not fit what is known.
    """
    if not board.has_talk:
        return chances
    players, opinions = len(board.players), testimony(board).opinions
    loyal, others = 1 - spy_sets(players).members.T, 1 - np.eye(players)[list(listeners)]
    trust, story = chances @ loyal.T + _TINY, np.exp(opinions) * loyal
    fit = (chances @ story.T + _TINY) / trust / (story.sum(axis=1) / loyal.sum(axis=1))
    doubt_left = (1 - trust) * (players - 1) / board.spy_count
    earned = np.clip((1 - doubt_left) / _DOUBT_TO_LOSE, 0, 1)
    credit = _STRANGERS_CREDIT + (1 - _STRANGERS_CREDIT) * earned
    caught = (1 - credit) * np.log(np.minimum(fit, 1))
    weights = chances * np.exp((others * credit) @ opinions + (others * caught) @ loyal)
    heeded: Floats = weights / weights.sum(axis=1, keepdims=True)
    return heeded


def insight(board: Board) -> Floats:
    """`[set, seat]`: how much each seat speaks as if it saw these spies, without a check."""
    members = spy_sets(len(board.players)).members
    made = _checks(board, len(board.proposals))
    scores = np.zeros(members.shape)
    for (seat, about), each in claims(board).sides.items():
        if seat != about and (seat, about) not in made and not each.stance.card:
            right = members[:, about] == each.stance.accuses
            scores[:, seat] += np.where(right, 1, -2) * _INSIGHT[each.stance.claims_sight]
    for claim in standing_remarks(board, Kind.CLAIM):
        scores[:, claim.seat] += _CLAIMS_COMMAND * (1 if claim.role is Role.COMMANDER else -1)
    return scores
