"""Getting a seat at a served table, coming back to it, and giving it up."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from resistance.cli.console import fail
from resistance.cli.terminal.entries import fold
from resistance.cli.terminal.screen import Screen
from resistance.client.api import Api
from resistance.client.connection import Connection, Contact
from resistance.client.errors import ClientError, Refused
from resistance.client.keyring import Keyring
from resistance.client.link import Link
from resistance.wording import N_
from resistance.wording.errors.messages import error_message

PERSON: Final = "person"


def parse_link(screen: Screen, text: str) -> Link:
    try:
        return Link.parse(text)
    except ClientError as error:
        fail(error_message(screen.words, error), 2)


@contextmanager
def seat_at(
    screen: Screen, link: Link, holder: str, name: str | None, join: Callable[[Api], str]
) -> Iterator[Connection]:
    """The seat kept under this name, or any if there is only one; else `join` takes a new one.

    `join` gives the name that it got. At the end the seat is given up if the table allows it.
    """
    words, api, keyring = screen.words, Api(link, screen.words.language), Keyring(link, holder)
    api.view()
    kept = _kept_seats(api, keyring)
    if name is None and len(kept) > 1 and holder == PERSON:
        line = N_("You have several seats here: {names}. Say which with --name.")
        fail(words.gettext(line, names=", ".join(kept)), 2)
    fitting = [each for each in kept if name is None or fold(each) == fold(name)]
    if fitting:
        name, api.token = fitting[0], kept[fitting[0]]
        screen.say(words.gettext("Back at table {code} as: {name}", code=link.code, name=name))
    else:
        name = join(api)
        screen.say(words.gettext("At table {code} as: {name}", code=link.code, name=name))
    assert api.token
    try:
        keyring.keep(name, api.token)
    except OSError as error:
        warning = words.gettext(
            "The seat cannot be saved in {folder} ({detail}), so keep this program running.",
            folder=keyring.folder,
            detail=error.strerror,
        )
        screen.warn(warning)
    with Connection(api) as connection:
        try:
            yield connection
        finally:
            if connection.leave():
                keyring.forget(api.token)
                screen.say(words.gettext("You have left the table."))
            else:
                screen.say(words.gettext("Your seat is kept. The same command brings you back."))


def tell_contact(screen: Screen, contact: Contact) -> None:
    if contact is Contact.LOST:
        screen.warn(screen.words.gettext("The connection is lost. Trying again…"))
    else:
        screen.warn(screen.words.gettext("Connected again."))


def _kept_seats(api: Api, keyring: Keyring) -> dict[str, str]:
    """Tokens by name, less those that the table no longer knows."""
    tokens = {}
    for seat in keyring.seats():
        try:
            Api(api.link, api.language, seat.token).view()
            tokens[seat.name] = seat.token
        except Refused as refusal:
            if not refusal.seat_is_gone:
                raise
            keyring.forget(seat.token)
    return tokens
