"""The ceremony that shows real cards to those who may see them, worked out from who sees whom."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from resistance.game import Role, Rules
from resistance.game.roles import SPY_ROLES, sight
from resistance.wording.language import N_, Words
from resistance.wording.roles import mention, role_name

Roles = frozenset[Role]

_RAISE_THUMBS: Final = N_("{roles}: thumbs up, eyes still shut.")


class Showing(NamedTuple):
    """The holders of `viewers` learn who holds `shown`. Where the two are equal, they just look."""

    viewers: Roles
    shown: Roles


class Line(NamedTuple):
    """`looking` is whether eyes open on it, so that the longer pause follows."""

    text: str
    looking: bool = False


def showings(rules: Rules, players: int) -> list[Showing]:
    """From the public list of roles alone. Raises IllegalMove if it does not fit this many."""
    dealt = frozenset(rules.roles(players))
    viewers_of: dict[tuple[Roles, Role | None], set[Role]] = {}
    for role in _in_order(dealt):
        for seen in sight(role, isolated_spies=rules.isolated_spies):
            if shown := seen & dealt:
                # Those who look together see each other, so anyone not shown must look alone.
                viewers_of.setdefault((shown, None if role in shown else role), set()).add(role)
    return [Showing(frozenset(viewers), shown) for (shown, _), viewers in viewers_of.items()]


def ceremony(words: Words, rules: Rules, players: int) -> list[Line]:
    """Every line, in order. Raises IllegalMove if the roles do not fit this many."""
    spies = SPY_ROLES.intersection(rules.roles(players))
    lines = [Line(words.gettext("Eyes shut, all of you."))]
    sat_out: Roles = frozenset()
    for viewers, shown in showings(rules, players):
        if viewers == shown:
            sat_out = spies - viewers
            lines += _meeting(words, sat_out)
        else:
            lines += _thumbs(words, shown, spies, sat_out)
            lines += _look_at_thumbs(words, *viewers)
    return [*lines, Line(words.gettext("Everybody may look now."), looking=True)]


def _meeting(words: Words, sitting_out: Roles) -> Iterator[Line]:
    yield from _to_each(words, N_("{role}, keep yours shut."), sitting_out)
    yield Line(words.gettext("Spies only: look up and find your partners."), looking=True)
    yield Line(words.gettext("Spies, eyes shut again."))


def _thumbs(words: Words, shown: Roles, spies: Roles, sat_out: Roles) -> Iterator[Line]:
    """All who are shown move on one line: a rustle after a line of its own would name a role."""
    if shown <= spies:
        yield from _to_each(words, N_("{role}, your thumb stays down."), spies - shown)
        yield from _to_each(words, N_("{role}, the next call is for you too."), sat_out & shown)
        called = words.gettext("Spies")
    else:
        first, *others = _in_order(shown)
        called = role_name(words, first)
        for role in others:
            called = words.gettext("{roles} and {role}", roles=called, role=mention(words, role))
    yield Line(words.gettext(_RAISE_THUMBS, roles=called))


def _look_at_thumbs(words: Words, viewer: Role) -> Iterator[Line]:
    name = role_name(words, viewer)
    yield Line(words.gettext("{role} only: look up and find the thumbs.", role=name), looking=True)
    yield from _to_each(words, N_("{role}, eyes shut again."), [viewer])
    yield Line(words.gettext("All thumbs down."))


def _to_each(words: Words, text: str, roles: Iterable[Role]) -> Iterator[Line]:
    return (Line(words.gettext(text, role=role_name(words, role))) for role in _in_order(roles))


def _in_order(roles: Iterable[Role]) -> list[Role]:
    return sorted(roles, key=list(Role).index)
