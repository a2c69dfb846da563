"""What `serve` prints: the link, its QR code, and who can reach it."""

import sys

import segno
from rich.text import Text

from resistance.cli.console import console
from resistance.web.origins import origin_for
from resistance.web.site import Site
from resistance.wording import Words

_HALF_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


def announce(words: Words, site: Site, bound: str) -> str:
    """Returns the link."""
    addresses = site.addresses()
    own = "127.0.0.1" if bound in ("0.0.0.0", "::") else bound
    link = site.public_url or origin_for(addresses[0] if addresses else own, site.port)
    out = console()
    out.print(words.gettext("Resistance is ready. Open this link, or scan the code:"))
    out.print(f"\n  {link}\n", style="bold", soft_wrap=True)
    out.print(_qr_code(link), soft_wrap=True)
    if site.public_url:
        listening = origin_for(bound, site.port)
        out.print(words.gettext("Point your tunnel or proxy at {link}", link=listening))
    elif addresses:
        out.print(words.gettext("Anyone on your home network can open it: join the same Wi-Fi."))
        advice = words.gettext(
            "Let Python through the computer's firewall, on public networks too: "
            "Windows calls a new Wi-Fi public."
        )
        out.print(words.gettext("A phone can't connect?"), advice)
    else:
        out.print(words.gettext("Only this computer can open it, so phones cannot join."))
    if site.name:
        lasting = origin_for(site.name, site.port)
        out.print(
            words.gettext("On most devices this link lasts, in any home: {link}", link=lasting)
        )
    if others := [origin_for(address, site.port) for address in addresses[1:]]:
        out.print(
            words.gettext("Other addresses of this computer: {links}", links=" ".join(others))
        )
    out.print(words.gettext("Ctrl-C stops the server. Games go on when you start it again."))
    return link


def _qr_code(link: str) -> Text:
    """White on black whatever the terminal's theme, in ASCII where it has no block characters."""
    rows = [list(map(bool, row)) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    try:
        "".join(_HALF_BLOCKS.values()).encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        code = Text()
        for row in rows:
            for dark in row:
                code.append("  " if dark else "##", "on black" if dark else "white on white")
            code.append("\n")
        return code
    rows.append([False] * len(rows[0]))
    lines = [
        Text("".join(map(_HALF_BLOCKS.__getitem__, zip(*pair, strict=True))), "white on black")
        for pair in zip(rows[::2], rows[1::2], strict=False)
    ]
    return Text("\n").join([*lines, Text()])
