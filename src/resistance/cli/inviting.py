"""`serve --invite`: which way, what it gives away, and how it is doing."""

import sys

from resistance.cli.console import fail, printable
from resistance.game import MalformedInput
from resistance.web.serving.household import Household
from resistance.web.tunnels.choices import Choice, Way
from resistance.web.tunnels.status import Stage, Status
from resistance.wording import Words, inviting
from resistance.wording.errors.messages import error_message


def chosen(words: Words, typed: str, ssh: tuple[str, str, int], household: Household) -> Choice:
    """`on` takes the last way again, or the best one installed. It never picks a service."""
    last = household.remembered.invite
    if typed in ("on", Way.SSH) and ssh[0]:
        choice = Choice(Way.SSH, *ssh)
    elif last and typed in ("on", last.way):
        choice = last
    elif typed in list(Way):
        choice = Choice(Way(typed), *ssh)
    elif typed != "on":
        fail(words.gettext("--invite takes one of: {ways}", ways=", ".join(Way)), 2)
    elif installed := [way for way in (Way.TAILSCALE, Way.CLOUDFLARED) if way.installed]:
        choice = Choice(installed[0])
    else:
        advice = words.gettext(
            "Install Tailscale or cloudflared. Or pick a public service, which needs only ssh: "
            "--invite localhost.run or --invite serveo.net"
        )
        fail(advice, 2)
    try:
        return choice.checked()
    except MalformedInput as error:
        fail(error_message(words, error), 2)


def warn(words: Words, choice: Choice) -> None:
    print(words.gettext(inviting.WAYS[choice.way].readers), flush=True)


def report(words: Words, status: Status) -> None:
    if status.stage is Stage.OPEN:
        print(
            inviting.tunnel_stage(words, status.stage, status.moved),
            status.link,
            sep="\n  ",
            flush=True,
        )
    elif status.stage is not Stage.CLOSED:
        said = map(printable, status.said.splitlines())
        print(
            inviting.tunnel_stage(words, status.stage),
            *said,
            sep="\n  ",
            file=sys.stderr,
            flush=True,
        )
