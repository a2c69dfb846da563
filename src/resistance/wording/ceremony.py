"""The ceremony that shows real cards to those who may see them, worked out from who sees whom."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from resistance.game import Role, Rules
from resistance.game.roles import ROLES, SPY_ROLES, Eyes, sight
from resistance.wording.language import N_, Words
from resistance.wording.modules.texts import CARD_NAMES
from resistance.wording.roles import mention, role_name

Roles = frozenset[Role]

_RAISE_THUMBS: Final = N_("{roles}: thumbs up, eyes still shut.")


class Showing(NamedTuple):
    """The holders of `viewers` look up together, and those of `thumbs` raise one for them."""

    eyes: Eyes
    viewers: Roles
    thumbs: Roles


class Line(NamedTuple):
    """`looking` is whether eyes open on it, so that the longer pause follows."""

    text: str
    looking: bool = False


def showings(rules: Rules, players: int) -> list[Showing]:
    """From the public list of roles alone. Raises IllegalMove if it does not fit this many."""
    dealt = frozenset(rules.roles(players))
    sees = {
        role: dealt & frozenset().union(*sight(role, isolated_spies=rules.isolated_spies))
        for role in dealt
    }
    found = []
    for eyes in Eyes:
        if viewers := frozenset(r for r in dealt if sees[r] and ROLES[r].looks_with is eyes):
            found.append(Showing(eyes, viewers, sees[min(viewers)] - viewers))
    return found


def ceremony(words: Words, rules: Rules, players: int) -> list[Line]:
    """Every line, in order. Raises IllegalMove if the roles do not fit this many."""
    spies = SPY_ROLES.intersection(rules.roles(players))
    lines = [Line(words.gettext("Eyes shut, all of you."))]
    sat_out: Roles = frozenset()
    for eyes, viewers, thumbs in showings(rules, players):
        if eyes is Eyes.SPIES:
            sat_out = spies - viewers
            lines += _meeting(words, sat_out - thumbs, thumbs)
        else:
            if eyes is Eyes.COMMANDER:
                lines += _spies_thumbs(words, spies - thumbs, sat_out & thumbs)
            else:
                lines.append(_named_thumbs(words, thumbs))
            lines += _look_at_thumbs(words, *viewers)
    return [*lines, Line(words.gettext("Everybody may look now."), looking=True)]


def duties(words: Words, rules: Rules) -> list[str]:
    """What the holders of some roles must do themselves, where no server does it for them."""
    lines = []
    for role in dict.fromkeys(rules.special_roles):
        row, name = ROLES[role], role_name(words, role)
        if row.cards:
            cards = ", ".join(words.gettext(CARD_NAMES[card]) for card in row.cards)
            lines.append(words.gettext("{role} may play only: {cards}", role=name, cards=cards))
        if row.fails_on_first:
            text = N_("{role} may play Fail only on the first {count} missions.")
            lines.append(words.gettext(text, role=name, count=row.fails_on_first))
        if row.shows:
            lines.append(words.gettext("{role} shows the other side to any check.", role=name))
    return lines


# All who are shown move on one line: a rustle after a line of its own would name a role.


def _meeting(words: Words, sitting_out: Roles, thumbs: Roles) -> Iterator[Line]:
    yield from _to_each(words, N_("{role}, keep yours shut."), sitting_out)
    yield from _to_each(words, N_("{role}, on the next call: thumb up, eyes still shut."), thumbs)
    yield Line(words.gettext("Spies only: look up and find your partners."), looking=True)
    if thumbs:
        yield Line(words.gettext("Spies, eyes shut again, and the thumb down."))
    else:
        yield Line(words.gettext("Spies, eyes shut again."))


def _spies_thumbs(words: Words, hidden: Roles, sat_out: Roles) -> Iterator[Line]:
    yield from _to_each(words, N_("{role}, your thumb stays down."), hidden)
    yield from _to_each(words, N_("{role}, the next call is for you too."), sat_out)
    yield Line(words.gettext(_RAISE_THUMBS, roles=words.gettext("Spies")))


def _named_thumbs(words: Words, shown: Roles) -> Line:
    first, *others = _in_order(shown)
    called = words.listed([role_name(words, first), *(mention(words, role) for role in others)])
    return Line(words.gettext(_RAISE_THUMBS, roles=called))


def _look_at_thumbs(words: Words, viewer: Role) -> Iterator[Line]:
    name = role_name(words, viewer)
    yield Line(words.gettext("{role} only: look up and find the thumbs.", role=name), looking=True)
    yield from _to_each(words, N_("{role}, eyes shut again."), [viewer])
    yield Line(words.gettext("All thumbs down."))


def _to_each(words: Words, text: str, roles: Iterable[Role]) -> Iterator[Line]:
    return (Line(words.gettext(text, role=role_name(words, role))) for role in _in_order(roles))


def _in_order(roles: Iterable[Role]) -> list[Role]:
    return sorted(roles, key=list(Role).index)
