"""`resistance serve`."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from resistance.cli.console import LanguageOption, fail, words_in
from resistance.wording import N_, Words

_CANNOT_OPEN = {
    "bad_database_url": N_("--database takes sqlite:///PATH or postgresql://…"),
    "database_unusable": N_(
        "The database {place} cannot be used ({cause}). Name another: --database sqlite:///PATH"
    ),
}


def _window_bits(bits: int) -> int:
    if bits != 0 and bits not in range(9, 16):
        raise typer.BadParameter(f"{bits} is neither 0 nor from 9 to 15.")
    return bits


def serve(
    host: Annotated[
        str, typer.Option(envvar="RESISTANCE_HOST", help="Address to listen on; by default, all.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="RESISTANCE_PORT", min=0, max=65535, help="0 takes a free one.")
    ] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="RESISTANCE_DATABASE",
            metavar="URL",
            help="sqlite:///PATH or postgresql://... Default: a file in your data folder.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="RESISTANCE_PUBLIC_URL",
            metavar="URL",
            help="The address that players use, behind a tunnel or proxy.",
        ),
    ] = None,
    bot_delay: Annotated[
        float,
        typer.Option(
            envvar="RESISTANCE_BOT_DELAY", min=0, max=3600, help="Seconds before bots move."
        ),
    ] = 2.0,
    rate_limit: Annotated[
        bool, typer.Option(envvar="RESISTANCE_RATE_LIMIT", help="Lift only for benchmarks.")
    ] = True,
    compression: Annotated[
        int,
        typer.Option(
            envvar="RESISTANCE_COMPRESSION",
            metavar="BITS",
            callback=_window_bits,
            help="Each socket's compression window, 9 to 15 bits; 0 saves memory and CPU.",
        ),
    ] = 12,
    browser: Annotated[
        bool, typer.Option(envvar="RESISTANCE_BROWSER", help="Open the first page here.")
    ] = True,
    language: LanguageOption = None,
) -> None:
    """Host games. Friends join from their phones, by a link or a QR code."""
    from resistance.cli.announce import announce
    from resistance.storage import CannotOpen, Store, default_url
    from resistance.tables.hall import Hall
    from resistance.tables.moment import Pace
    from resistance.web.addresses import addresses_of
    from resistance.web.server import listen, server_for
    from resistance.web.site import Site
    from resistance.web.tuning import calm_collector

    words = words_in(language)
    public_url = _origin(words, public_url) if public_url else None
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        fail(_cannot_listen(words, host, port, error))
    try:
        store = Store(database or default_url())
    except CannotOpen as error:
        usage = error.code == "bad_database_url"
        fail(words.gettext(_CANNOT_OPEN[error.code], **error.params), 2 if usage else 1)
    with closing(store), suppress(KeyboardInterrupt):
        bound, port = listener.getsockname()[:2]
        hall = Hall(store, Pace(bot_delay, rate_limits=rate_limit))
        site = Site(hall, port, addresses_of(bound), public_url)
        server = server_for(site, compression=compression)
        link = announce(words, site, bound)
        if browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        calm_collector()
        server.run([listener])


def _origin(words: Words, url: str) -> str:
    """The URL as browsers write an origin, since requests are compared with it."""
    origin = None
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme in ("http", "https") and parts.hostname and not extras:
            usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
            place = parts.netloc.rpartition(":")[0] if usual_port else parts.netloc
            origin = f"{parts.scheme}://{place.encode('idna').decode().lower()}"
    usage = words.gettext("--public-url takes an address with no path, like https://play.example")
    return origin or fail(usage, 2)


def _cannot_listen(words: Words, host: str, port: int, error: Exception) -> str:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return words.gettext(
            "Port {port} is taken, perhaps by a game that is already running. "
            "Use another: --port {other} or RESISTANCE_PORT={other}",
            port=port,
            other=port % 65535 + 1,
        )
    cause = getattr(error, "strerror", None) or error
    return words.gettext(
        "Cannot listen on {host}:{port} ({cause}).", host=host, port=port, cause=cause
    )


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over our own output."""
    desktop = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}
    return bool(desktop) and "SSH_CONNECTION" not in os.environ
