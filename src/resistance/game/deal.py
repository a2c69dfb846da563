"""The deal, and what each seat is told of it."""

from random import Random
from typing import Final, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.board import Board
from resistance.game.errors import IllegalMove
from resistance.game.modules import in_play
from resistance.game.modules.hooks import Cards, Hidden
from resistance.game.position import Event
from resistance.game.roles import (
    COUNTED,
    SHOT_ROLES,
    SPY_ROLES,
    Card,
    Finding,
    Role,
    Side,
    parse_roles,
    sight,
    special_among,
)
from resistance.game.rules import SPIES, Rules
from resistance.game.seats import Seats, check_seat

_BASIC: Final = Rules()

# Each deck under its module's name, top card first.
Decks = tuple[tuple[str, tuple[str, ...]], ...]


class Knowledge(Struct, frozen=True):
    """One seat's secrets.

    `known_spies` are the seats shown to be spies, at the deal or by a check that proves it, a
    spy's own included. Those among them who may change sides are, to a spy, the `defectors`.
    `sabotaged` and `reversed` are the missions on which it played those cards. `commanders` are the
    seats shown to a bodyguard, true and false alike. `assassin` is whether it holds the final shot.
    `seen` are the private events: all else that a module has shown it.
    """

    seat: int
    role: Role
    known_spies: Seats
    sabotaged: tuple[int, ...] = ()
    commanders: Seats = ()
    assassin: bool = False
    findings: tuple[Finding, ...] = ()
    seen: tuple[Event, ...] = ()
    reversed: tuple[int, ...] = ()
    defectors: Seats = ()

    @property
    def briefed_spies(self) -> Seats:
        """The spies that were known from the deal alone."""
        found = {finding.seat for finding in self.findings if not finding.was_known}
        return tuple(seat for seat in self.known_spies if seat not in found)

    def other_spies(self, board: Board) -> tuple[Seats, bool]:
        """The others that the deal showed as spies, less any known to have changed sides since,
        and whether one of them has, and this seat cannot tell which.
        """
        others = tuple(seat for seat in self.briefed_spies if seat != self.seat)
        if not board.sides_changed:
            return others, False
        return tuple(s for s in others if s not in self.defectors), bool(
            others
        ) and not self.defectors

    def missions(self, card: Card) -> tuple[int, ...]:
        """Those on which it played this one of the `COUNTED` cards."""
        return cast(tuple[int, ...], getattr(self, COUNTED[card].missions))

    def playing(self, card: Card, mission: int) -> Self:
        if card not in COUNTED:
            return self
        missions = tuple(sorted((*self.missions(card), mission)))
        return replace(self, **{COUNTED[card].missions: missions})

    def told(self, news: Event | Finding) -> Self:
        if isinstance(news, Event):
            return replace(self, seen=(*self.seen, news))
        finding = replace(news, was_known=news.seat in self.known_spies)
        proved = news.side is Side.SPIES and not news.roles
        spies = {*self.known_spies, news.seat} if proved else self.known_spies
        return replace(self, known_spies=tuple(sorted(spies)), findings=(*self.findings, finding))


class Deal(Struct, frozen=True):
    """All that chance decides: each seat's role, the first leader, the shot and the decks."""

    roles: tuple[Role, ...]
    first_leader: int = 0
    assassin: int | None = None
    decks: Decks = ()

    @classmethod
    def draw(
        cls, players: int, dice: Random, rules: Rules = _BASIC, *, first_leader: int | None = None
    ) -> Self:
        """Shuffle the roles with `dice`. For a real game, pass `random.SystemRandom()`."""
        roles = list(rules.roles(players))
        dice.shuffle(roles)
        if first_leader is None:
            first_leader = dice.randrange(players)
        assassin = dice.choice(shot_holders(roles, rules)) if rules.has_shot else None
        decks = decks_for(rules, players)
        if decks:
            decks = tuple((name, tuple(dice.sample(deck, len(deck)))) for name, deck in decks)
        return cls(tuple(roles), first_leader, assassin, decks)

    def checked(self, players: int, rules: Rules) -> "Deal":
        """This deal with its roles as `Role`s. Raises if it does not fit the table."""
        roles = parse_roles(self.roles)
        if len(roles) != players:
            raise IllegalMove("wrong_role_count", got=len(roles), expected=players)
        spies = len([role for role in roles if role in SPY_ROLES])
        if spies != SPIES[players]:
            raise IllegalMove("wrong_spy_count", got=spies, expected=SPIES[players])
        if (dealt := special_among(roles)) != rules.special_roles:
            raise IllegalMove("special_roles_mismatch", got=dealt, expected=rules.special_roles)
        check_seat(self.first_leader, players)
        if self.assassin is not None:
            check_assassin(self.assassin, players, rules)
            role = roles[self.assassin]
            if role not in SPY_ROLES:
                raise IllegalMove("assassin_not_spy", seat=self.assassin)
            if role not in SHOT_ROLES:
                raise IllegalMove("defector_holds_shot")
            if rules.assassin_role not in (None, role):
                raise IllegalMove("wrong_assassin", got=role, expected=rules.assassin_role)
        if self.decks and _unshuffled(self.decks) != _unshuffled(decks_for(rules, players)):
            raise IllegalMove("wrong_decks")
        return Deal(roles, self.first_leader, self.assassin, self.decks)

    def hidden(self, board: Board, cards: Cards) -> Hidden:
        """What a module's step may look at on this board."""
        shown = {role: board.shown_by_check(role) for role in set(self.roles)}
        return Hidden(self.roles, self.assassin, shown, dict(self.decks), cards)

    def briefing(self, seat: int, rules: Rules) -> Knowledge:
        """What this seat is told when the game starts."""
        role = self.roles[seat]
        sees = sight(role, isolated_spies=rules.isolated_spies)
        spies = [
            other
            for other, its_role in enumerate(self.roles)
            if its_role in (SPY_ROLES if other == seat else sees.spies)
        ]
        if not rules.special_roles:
            return Knowledge(seat, role, tuple(spies))
        commanders, defectors = self._holders(sees.commanders), self._holders(sees.defectors)
        shoots = seat == self.assassin
        return Knowledge(seat, role, tuple(spies), (), commanders, shoots, defectors=defectors)

    def _holders(self, roles: frozenset[Role]) -> Seats:
        return tuple(seat for seat, role in enumerate(self.roles) if role in roles)


def decks_for(rules: Rules, players: int) -> Decks:
    if not in_play(rules):
        return ()
    return tuple([(each.name, deck) for each in in_play(rules) if (deck := each.deck(players))])


def _unshuffled(decks: Decks) -> list[tuple[str, list[str]]]:
    return sorted((name, sorted(deck)) for name, deck in decks)


def check_assassin(seat: int, players: int, rules: Rules) -> None:
    check_seat(seat, players)
    if not rules.has_shot:
        raise IllegalMove("no_shot")


def shot_holders(roles: list[Role], rules: Rules) -> list[int]:
    preferred = [
        seat for seat, role in enumerate(roles) if role is (rules.assassin_role or Role.SPY)
    ]
    return preferred or [seat for seat, role in enumerate(roles) if role in SHOT_ROLES]
