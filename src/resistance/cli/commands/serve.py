"""`resistance serve`."""

import errno
import gc
import math
import os
import signal
import sys
import webbrowser
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from ipaddress import ip_address, ip_network
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Final, NoReturn

import typer
from typer.core import TyperCommand

from resistance.cli.console import LanguageOption, fail, refuse_both, words_in
from resistance.cli.database import DatabaseOption, cannot_open, install_command
from resistance.interrupts import ctrl_c_ends_at_once
from resistance.web.origins import origin_of
from resistance.wording import Words
from resistance.work import beside

# At 80 columns the help would cut the variables' names short.
_flag: Final = partial(typer.Option, show_envvar=False)


class ServeCommand(TyperCommand):
    """Typer has no flag whose value may be left out."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelt = [
            "--invite=on" if word == "--invite" and after.startswith("-") else word
            for word, after in pairwise([*args, "-"])
        ]
        return super().parse_args(ctx, spelt)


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
    adapt: Annotated[
        bool,
        _flag(
            envvar="RESISTANCE_ADAPT",
            help="Take another port if this one is taken, and open a game that already runs.",
        ),
    ] = False,
    lasting_name: Annotated[
        bool,
        _flag(envvar="RESISTANCE_LASTING_NAME", help="Announce a .local name on the home network."),
    ] = True,
    invite: Annotated[
        str | None,
        _flag(
            envvar="RESISTANCE_INVITE",
            metavar="[WAY]",
            help="Open a tunnel for friends far away: tailscale, cloudflared, localhost.run, "
            "serveo.net, or ssh to a host of your own.",
        ),
    ] = None,
    ssh_host: Annotated[
        str,
        _flag(
            envvar="RESISTANCE_SSH_HOST",
            metavar="USER@HOST",
            show_default=False,
            help="Where --invite ssh logs in. Add :PORT if it is not 22.",
        ),
    ] = "",
    ssh_link: Annotated[
        str,
        _flag(
            envvar="RESISTANCE_SSH_LINK",
            metavar="URL",
            show_default=False,
            help="The https address of that host's proxy.",
        ),
    ] = "",
    ssh_port: Annotated[
        int, _flag(envvar="RESISTANCE_SSH_PORT", help="The port that this proxy passes on to.")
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
    from resistance.cli import inviting
    from resistance.cli.announce import announce
    from resistance.storage import CannotOpen, ServerLock, Store, default_url, is_shared
    from resistance.tables.decisions.situation import Pace
    from resistance.tables.hosting.hall import Keeping
    from resistance.web.serving.household import Household
    from resistance.web.serving.logs import log_to_stderr
    from resistance.web.serving.ports import listen_anywhere
    from resistance.web.serving.server import calm_collector, handles_of, listen, server_for
    from resistance.web.serving.workers import Setup, run_workers
    from resistance.web.tunnels.tunnel import Tunnel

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
    invite = None if invite == "off" else invite
    at_home = not (public_url or proxies or workers > 1)
    if invite is not None and not at_home:
        refuse_both(words, "--invite", "--public-url, --trusted-proxy, --workers")
    log_to_stderr()
    database = database or default_url()
    with ExitStack() as opened:
        try:
            if workers > 1 and not is_shared(database):
                raise CannotOpen("workers_need_postgresql")
            lock = opened.enter_context(closing(ServerLock(database, patience=20 * adapt)))
            household = Household(lock.path and Path(f"{lock.path}-home.json"))
            ssh = (ssh_host, ssh_link, ssh_port)
            choice = None if invite is None else inviting.chosen(words, invite, ssh, household)
            listeners = listen_anywhere(host, port, household) if adapt else [listen(host, port)]
            store = opened.enter_context(closing(Store(database)))
        except CannotOpen as error:
            if adapt and error.code == "already_serving":
                _open_running(words, str(error.params["link"]), browser)
            cannot_open(words, error)
        except (OSError, UnicodeError) as error:
            fail(_cannot_listen(words, host, port, error))
        listener = listeners.pop(0)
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
        if at_home:
            listeners.append(listen("127.0.0.1", 0))
            tunnel = opened.enter_context(
                closing(Tunnel(listeners[-1].getsockname()[1], household))
            )
            tunnel.listeners.append(partial(inviting.report, words))
            site = replace(site, tunnel=tunnel)
        if at_home and lasting_name and household.path and not ip_address(bound).is_loopback:
            from resistance.web.serving.local_name import announced

            household.update()
            site = replace(site, name=household.remembered.name)
            opened.enter_context(announced(household.remembered.name, port, site.addresses))
        server = server_for(site, compression=compression, trusted_proxies=proxies, metrics=metrics)
        # Uvicorn raises the signal again once it has drained, which would skip closing the store.
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, server.handle_exit)
        link = announce(words, site, bound)
        lock.publish(link)
        if choice:
            inviting.warn(words, choice)
            tunnel.open(choice)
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
        server.run([*handles_of(listener), *listeners])


def _open_running(words: Words, link: str, browser: bool) -> NoReturn:
    print(words.gettext("Resistance is already running: {link}", link=link))
    if browser and _has_screen():
        webbrowser.open(link)
    raise typer.Exit


def _origin(words: Words, url: str) -> str:
    usage = words.gettext("--public-url takes an address with no path, like https://play.example")
    return origin_of(url) or fail(usage, 2)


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
