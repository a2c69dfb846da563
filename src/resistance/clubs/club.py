"""A club as a value, and each change to its roster. Stored by field: add some, and rename none."""

import secrets
from collections.abc import Collection, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from resistance.standings import Standing
from resistance.tables.errors import Forbidden, NotFound, NotNow, UnknownToken
from resistance.tables.faces import PEOPLE_FACES
from resistance.tables.keys import key_of
from resistance.tables.names import alike, clean_name

MOST_MEMBERS: Final = 100
MOST_GAMES: Final = 20_000
# A table that has not changed for so long is closed, and so is its evening.
EVENING_SECONDS: Final = 8 * 3600
_MOST_ALIASES: Final = 10


class Alias(Struct, frozen=True):
    """Another name of a member, in games that end before `until`, or with None in any."""

    name: str
    until: float | None = None


class Member(Struct, frozen=True):
    """`form` tells the form through which they joined, should it be sent again."""

    id: int
    name: str
    face: int
    aliases: tuple[Alias, ...] = ()
    form: str | None = None

    def other_names(self, at: float) -> list[str]:
        return [each.name for each in self.aliases if each.until is None or at < each.until]


class Club(Struct, frozen=True):
    """`former` gives deleted members' ids by the label that their games now carry. They are still
    rated, unseen, so that nobody else's rating moves. `merged` leads a device to the member
    whom it picked under another id.

    Work that is owed is noted here, so any server can finish it. The games of each id in `relabel`
    must pass to the id beside it, under that one's name. If `stale`, the games after the position
    `rated_to` are missing from `standings`; 0 means all of them. While a long file is being
    loaded, `loading_until` is kept in the future, and readers take the club as it stands.
    `method` numbers the way in which `standings` are worked out.
    """

    id: str
    name: str
    link_key: str
    organiser_key: str
    version: int = 1
    members: tuple[Member, ...] = ()
    former: dict[str, int] = {}
    merged: dict[int, int] = {}
    on_screens: bool = False
    next_id: int = 1
    games: int = 0
    standings: tuple[Standing[int], ...] = ()
    relabel: dict[int, int] = {}
    stale: bool = False
    rated_to: int = 0
    loading_until: float = 0
    method: int = 1

    def member(self, member_id: int | None) -> Member:
        if found := self.find(member_id):
            return found
        raise NotFound("no_such_member")

    def find(self, member_id: int | None) -> Member | None:
        return next((each for each in self.members if each.id == member_id), None)

    def current(self, member_id: int | None) -> Member | None:
        """Whoever had this id, even if they have been merged since."""
        return self.find(self.merged.get(member_id or 0, member_id))

    def named(self, name: str) -> Member | None:
        exact = next((each for each in self.members if each.name == name), None)
        return exact or next((each for each in self.members if alike(name, each.name)), None)

    def known_as(self, name: str, at: float) -> Member | None:
        """The member who plays under this name at that time."""
        return self.named(name) or next(
            (m for m in self.members if any(alike(name, each) for each in m.other_names(at))), None
        )

    def rare_face(self, taken: Collection[int | None] = ()) -> int:
        """For a newcomer: of those that are not `taken`, one that the fewest members have."""
        worn = [each.face for each in self.members]
        faces = secrets.SystemRandom().sample(range(PEOPLE_FACES), PEOPLE_FACES)
        return min(faces, key=lambda face: (face in taken, worn.count(face)))

    def label(self, member_id: int) -> str:
        """The name that this id has in games."""
        member = self.find(member_id)
        return member.name if member else {n: label for label, n in self.former.items()}[member_id]

    def is_organiser(self, key: str | None) -> bool:
        return secrets.compare_digest(key_of(self.id, key or ""), self.organiser_key)

    def require_organiser(self, key: str | None) -> None:
        if key is None:
            raise Forbidden("not_organiser")
        if not self.is_organiser(key):
            raise UnknownToken("wrong_organiser_key")

    def require_room(self, games: int = 1) -> None:
        if self.games + games > MOST_GAMES:
            raise NotNow("too_many_club_games", most=MOST_GAMES)


def link_key(code: str) -> str:
    return key_of("club", code)


def unrated(club: Club) -> Club:
    """Its past has changed, so all its games are rated anew."""
    return replace(club, stale=True, rated_to=0)


def with_member(
    club: Club, typed_name: str, face: int | None = None, form: str | None = None
) -> Club:
    """The newcomer is the last of its members."""
    name = _free_name(club, typed_name)
    club = _without_alias(club, name)
    if len(club.members) >= MOST_MEMBERS:
        raise NotNow("club_full", most=MOST_MEMBERS)
    newcomer = Member(club.next_id, name, club.rare_face() if face is None else face, form=form)
    return replace(club, members=(*club.members, newcomer), next_id=club.next_id + 1)


def with_face(club: Club, member_id: int, face: int) -> Club:
    return _with(club, replace(club.member(member_id), face=face))


def renamed(club: Club, member_id: int, typed_name: str) -> Club:
    """The old name stays as an alias, since their phone still offers it."""
    member = club.member(member_id)
    name = _free_name(club, typed_name, but=member)
    if name == member.name:
        return club
    club = _with(
        club, replace(member, name=name, aliases=_kept([*member.aliases, Alias(member.name)]))
    )
    return replace(_without_alias(club, name), relabel={member.id: member.id})


def with_alias(club: Club, member_id: int, typed_name: str, now: float) -> Club:
    member, name = club.member(member_id), _free_name(club, typed_name, but=club.find(member_id))
    if (other := club.known_as(name, now)) not in (None, member):
        raise NotNow("alias_taken", name=name, other=other and other.name)
    if alike(name, member.name):
        return club
    club = _without_alias(club, name)
    aliases = [each for each in club.member(member_id).aliases if (each.until or now) >= now]
    if len(aliases) >= _MOST_ALIASES:
        raise NotNow("too_many_aliases", most=_MOST_ALIASES)
    return _with(club, replace(member, aliases=(*aliases, Alias(name))))


def without_alias(club: Club, member_id: int, typed_name: str) -> Club:
    return _with(club, _without_alias(club, clean_name(typed_name)).member(member_id))


def merged(club: Club, member_id: int, into: int) -> Club:
    """Whoever plays under the name that goes is still the member who stays."""
    goes, stays = club.member(member_id), club.member(into)
    if goes == stays:
        raise NotNow("merge_with_self")
    aliases = _kept([*stays.aliases, *goes.aliases, Alias(goes.name)])
    club = _without(_with(club, replace(stays, aliases=aliases)), goes)
    earlier = {old: stays.id if new == goes.id else new for old, new in club.merged.items()}
    merged = dict([*earlier.items(), (goes.id, stays.id)][-MOST_MEMBERS:])
    return unrated(replace(club, merged=merged, relabel={goes.id: stays.id}))


def without_member(club: Club, member_id: int) -> Club:
    member, number = club.member(member_id), len(club.former) + 1
    while (label := f"Anon {number}") in club.former:
        number += 1
    club = replace(_without(club, member), former=club.former | {label: member.id})
    return replace(club, relabel={member.id: member.id})


def members_at(
    club: Club, names: Sequence[str | None], ties: Sequence[int | None], at: float
) -> list[Member | None]:
    """The member in each seat, and none in two. A seat with no name has none.

    A member's own name comes first, unless that seat is tied to another. Then come the ties, and
    last the aliases: one is somebody else's name if its member sits at the table too.
    """
    tied = [club.current(each) if name else None for name, each in zip(names, ties, strict=True)]
    known = [
        tie or (club.known_as(name, at) if name else None)
        for name, tie in zip(names, tied, strict=True)
    ]
    own = [m if m and alike(m.name, n or "") else None for n, m in zip(names, known, strict=True)]
    found: list[Member | None] = [None] * len(names)
    for claims in (own, tied, known):
        for seat, member in enumerate(claims):
            if member and member not in found:
                found[seat] = member
    return found


def seated(
    club: Club,
    names: Sequence[str | None],
    faces: Sequence[int] | None,
    former: Collection[int],
    at: float,
    ties: Sequence[int | None] | None = None,
) -> tuple[Club, tuple[int | None, ...]]:
    """Each seat's member, with new names enrolled. A newcomer to a full club plays as a guest."""
    present = [None if seat in former else name for seat, name in enumerate(names)]
    members = members_at(club, present, ties or [None] * len(names), at)
    ids: list[int | None] = []
    for seat, (name, member) in enumerate(zip(names, members, strict=True)):
        member_id = member.id if member else None
        if name and seat in former:
            if name not in club.former and len(club.former) < 10 * MOST_MEMBERS:
                labels = club.former | {name: club.next_id}
                club = replace(club, former=labels, next_id=club.next_id + 1)
            member_id = club.former.get(name)
        elif name and not (member or club.named(name)) and len(club.members) < MOST_MEMBERS:
            club = with_member(club, name, faces[seat] if faces else None)
            member_id = club.members[-1].id
        ids.append(None if member_id in ids else member_id)
    return club, tuple(ids)


def _free_name(club: Club, typed_name: str, but: Member | None = None) -> str:
    name = clean_name(typed_name)
    for other in club.members:
        if other != but and alike(name, other.name):
            raise NotNow("member_exists", name=other.name)
    return name


def _without_alias(club: Club, name: str) -> Club:
    members = [
        replace(member, aliases=tuple(a for a in member.aliases if not alike(a.name, name)))
        for member in club.members
    ]
    return replace(club, members=tuple(members))


def _kept(aliases: Sequence[Alias]) -> tuple[Alias, ...]:
    return tuple(aliases[-_MOST_ALIASES:])


def _with(club: Club, member: Member) -> Club:
    members = tuple(member if each.id == member.id else each for each in club.members)
    return replace(club, members=members)


def _without(club: Club, member: Member) -> Club:
    return replace(club, members=tuple(each for each in club.members if each.id != member.id))
