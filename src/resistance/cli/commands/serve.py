"""`resistance serve`."""

import errno
import gc
import math
import os
import re
import signal
import sys
import webbrowser
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib.util import find_spec
from ipaddress import ip_network
from typing import Annotated, Final
from urllib.parse import urlsplit

import typer

from resistance.cli.console import LanguageOption, fail, words_in
from resistance.cli.database import DatabaseOption, cannot_open, install_command
from resistance.interrupts import ctrl_c_ends_at_once
from resistance.wording import Words
from resistance.work import beside

# At 80 columns the help would cut the variables' names short.
_flag: Final = partial(typer.Option, show_envvar=False)


def _window_bits(bits: int) -> int:
    if bits != 0 and bits not in range(9, 16):
        raise typer.BadParameter(f"{bits} is neither 0 nor from 9 to 15.")
    return bits


def _number(value: float) -> float:
    if not math.isfinite(value):
        raise typer.BadParameter(f"{value} is no number.")
    return value


@ctrl_c_ends_at_once()
def serve(
    host: Annotated[
        str, _flag(envvar="RESISTANCE_HOST", help="Address to listen on; by default, all.")
    ] = "0.0.0.0",
    port: Annotated[
        int, _flag(envvar="RESISTANCE_PORT", min=0, max=65535, help="0 takes a free one.")
    ] = 8000,
    database: DatabaseOption = None,
    workers: Annotated[
        int,
        _flag(
            envvar="RESISTANCE_WORKERS",
            min=1,
            max=64,
            help="Processes on this port. More than one needs PostgreSQL.",
        ),
    ] = 1,
    public_url: Annotated[
        str | None,
        _flag(
            envvar="RESISTANCE_PUBLIC_URL",
            metavar="URL",
            help="The address that players use, behind a tunnel or proxy.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        str,
        _flag(
            envvar="RESISTANCE_TRUSTED_PROXY",
            metavar="ADDRESSES",
            show_default=False,
            help="Believe X-Forwarded-For and -Proto from these addresses or networks.",
        ),
    ] = "",
    keep_days: Annotated[
        float,
        _flag(
            envvar="RESISTANCE_KEEP_DAYS",
            min=0,
            callback=_number,
            help="Delete a table this long after its last change; 0 never does.",
        ),
    ] = 30,
    idle_seconds: Annotated[
        int,
        _flag(
            envvar="RESISTANCE_IDLE_SECONDS",
            min=1,
            help="How long an unused table stays in memory.",
        ),
    ] = 300,
    max_tables: Annotated[
        int,
        _flag(
            envvar="RESISTANCE_MAX_TABLES", min=1, help="With so many in memory, open no new table."
        ),
    ] = 10_000,
    max_sockets: Annotated[
        int, _flag(envvar="RESISTANCE_MAX_SOCKETS", min=1, help="The most open WebSockets.")
    ] = 20_000,
    metrics: Annotated[
        bool,
        _flag(envvar="RESISTANCE_METRICS", help="Serve Prometheus metrics at /metrics."),
    ] = False,
    bot_delay: Annotated[
        float,
        _flag(
            envvar="RESISTANCE_BOT_DELAY",
            min=0,
            max=3600,
            callback=_number,
            help="Seconds before bots move.",
        ),
    ] = 2.0,
    rate_limit: Annotated[
        bool, _flag(envvar="RESISTANCE_RATE_LIMIT", help="Lift only for benchmarks.")
    ] = True,
    compression: Annotated[
        int,
        _flag(
            envvar="RESISTANCE_COMPRESSION",
            metavar="BITS",
            callback=_window_bits,
            help="The window for compressing large frames, 9 to 15 bits; 0 never does.",
        ),
    ] = 12,
    browser: Annotated[
        bool, _flag(envvar="RESISTANCE_BROWSER", help="Open the first page here.")
    ] = True,
    language: LanguageOption = None,
) -> None:
    """Host games. Friends join from their phones, by a link or a QR code.

    Each flag is also a variable: RESISTANCE_PORT, RESISTANCE_KEEP_DAYS and so on.
    """
    gc.disable()  # Imports leave no garbage.
    from resistance.cli.announce import announce
    from resistance.storage import CannotOpen, ServerLock, Store, default_url, is_shared
    from resistance.tables.decisions.situation import Pace
    from resistance.tables.hosting.hall import Keeping
    from resistance.web.serving.logs import log_to_stderr
    from resistance.web.serving.server import calm_collector, handles_of, listen, server_for
    from resistance.web.serving.workers import Setup, run_workers

    gc.freeze()
    gc.enable()
    words = words_in(language)
    public_url = _origin(words, public_url) if public_url else None
    proxies = _networks(words, trusted_proxy)
    if metrics and not find_spec("prometheus_client"):
        fail(
            words.gettext(
                "--metrics needs an extra. In the project's folder, run: {command}",
                command=install_command("metrics"),
            )
        )
    log_to_stderr()
    database = database or default_url()
    with ExitStack() as opened:
        try:
            if workers > 1 and not is_shared(database):
                raise CannotOpen("workers_need_postgresql")
            claim = opened.enter_context(closing(ServerLock(database)))
            listener = listen(host, port)
            store = opened.enter_context(closing(Store(database)))
        except CannotOpen as error:
            cannot_open(words, error)
        except (OSError, UnicodeError) as error:
            fail(_cannot_listen(words, host, port, error))
        bound, port = listener.getsockname()[:2]
        keeping = Keeping(idle_seconds, keep_days * 24 * 3600 or None, max_tables)
        setup = Setup(
            database=database,
            host=bound,
            port=port,
            public_url=public_url,
            pace=Pace(bot_delay, rate_limits=rate_limit),
            keeping=keeping,
            most_sockets=max_sockets,
            compression=compression,
            trusted_proxies=proxies,
            metrics=metrics,
        )
        site = setup.site(store)
        server = server_for(site, compression=compression, trusted_proxies=proxies, metrics=metrics)
        # Uvicorn raises the signal again once it has drained, which would skip closing the store.
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, server.handle_exit)
        link = announce(words, site, bound)
        claim.publish(link)
        if public_url and not proxies:
            advice = words.gettext(
                "Without --trusted-proxy, all who use the proxy share the limits of one address."
            )
            print(advice, file=sys.stderr)
        if browser and _has_screen():
            beside("browser", partial(webbrowser.open, link))
        if workers > 1:
            store.close()
            run_workers(setup, listener, workers)
            return
        if _has_screen():
            from resistance.web.serving.awake import awake_while_changing

            opened.enter_context(awake_while_changing(store.appends.total))
        calm_collector()
        server.run(handles_of(listener))


def _origin(words: Words, url: str) -> str:
    """The URL as browsers write an origin, since requests are compared with it."""
    origin = None
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        name = (parts.hostname or "").encode("idna").decode()
        if parts.scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", name) and not extras:
            usual_port = parts.port in (None, {"http": 80, "https": 443}[parts.scheme])
            place = f"[{name}]" if ":" in name else name
            origin = f"{parts.scheme}://{place}" + ("" if usual_port else f":{parts.port}")
    usage = words.gettext("--public-url takes an address with no path, like https://play.example")
    return origin or fail(usage, 2)


def _networks(words: Words, listed: str) -> list[str]:
    try:
        return [str(ip_network(each, strict=False)) for each in listed.replace(",", " ").split()]
    except ValueError:
        usage = words.gettext(
            "--trusted-proxy takes addresses or networks, like 127.0.0.1,10.0.0.0/8"
        )
        fail(usage, 2)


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
    """Without one, nothing falls asleep, and `webbrowser` would start a text browser here."""
    desktop = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}
    return bool(desktop) and "SSH_CONNECTION" not in os.environ
