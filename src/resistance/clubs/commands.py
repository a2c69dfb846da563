"""What only the organiser may do. The API and the pages send the same commands."""

from typing import Annotated

from msgspec import Meta, Struct

from resistance.game.rules import MAX_PLAYERS

MemberId = Annotated[int, Meta(ge=1, le=2**31)]


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class RenameClub(_Command, frozen=True, tag="rename_club"):
    name: str


class RenameMember(_Command, frozen=True, tag="rename_member"):
    """In stored games too."""

    member: MemberId
    name: str


class MergeMembers(_Command, frozen=True, tag="merge_members"):
    """The games of `member` become those of `into`, as if it had always been so."""

    member: MemberId
    into: MemberId


class AddAlias(_Command, frozen=True, tag="add_alias"):
    """Whoever plays under this name counts for the member, and is told so."""

    member: MemberId
    name: str


class RemoveAlias(_Command, frozen=True, tag="remove_alias"):
    """The games that were played under it stay the member's."""

    member: MemberId
    name: str


class GiveSeat(_Command, frozen=True, tag="give_seat"):
    """A seat of a stored game goes to the member of this `name`, who may be new.

    If they have another seat in that game, the two are swapped.
    """

    game: str
    seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
    name: str


class DeleteMember(_Command, frozen=True, tag="delete_member"):
    """Their name leaves every stored game, and each table where they sat. No rating moves."""

    member: MemberId


class Strike(_Command, frozen=True, tag="strike"):
    """A struck game stays in the history, and counts for nothing."""

    game: str
    struck: bool = True


class ShowOnScreens(_Command, frozen=True, tag="show_on_screens"):
    """Lets the shared screen of any of the club's tables show the standings, without the link."""

    shown: bool


class ChangeLink(_Command, frozen=True, tag="change_link"):
    """The old code stops working."""


class ChangeKey(_Command, frozen=True, tag="change_key"):
    """The old key stops working."""


class DeleteClub(_Command, frozen=True, tag="delete_club"):
    """With all its games."""


ClubCommand = (
    RenameClub
    | RenameMember
    | MergeMembers
    | AddAlias
    | RemoveAlias
    | GiveSeat
    | DeleteMember
    | Strike
    | ShowOnScreens
    | ChangeLink
    | ChangeKey
    | DeleteClub
)


class Renewed(Struct, frozen=True, omit_defaults=True):
    """The club's new `code` or the organiser's new `token`, if the command made one."""

    code: str | None = None
    token: str | None = None
