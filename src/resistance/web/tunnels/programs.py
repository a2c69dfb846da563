"""How each program is started, and how to tell that its link really works."""

import re
import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from typing import Final
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import msgspec
import truststore

from resistance.web.origins import origin_of
from resistance.web.tunnels.choices import Choice, Way

ECHO_PATH: Final = "/invite/echo"
_ANSWER_SECONDS: Final = 5
_SSH_OPTIONS: Final = (
    "BatchMode=yes",  # Nobody is at a terminal to type a password.
    "StrictHostKeyChecking=accept-new",
    "ExitOnForwardFailure=yes",
    "ConnectTimeout=15",
    "ServerAliveInterval=10",
    "ControlPath=none",  # A shared connection would keep the port open after us.
    "ForwardAgent=no",
    "ForwardX11=no",
)
# Where each is reached, and the link among the others in its greeting.
_SERVICES: Final = {
    Way.LOCALHOST_RUN: ("nokey@localhost.run", r"https://[\w-]+\.lhr\.life"),
    Way.SERVEO: ("serveo.net", r"(?<=traffic from )https://[\w.-]+"),
}


@dataclass
class Program:
    """One that prints its link, or whose link is known. It works once our echo comes through it."""

    arguments: list[str]
    pattern: str | None = None
    link: str | None = None

    def hear(self, line: str) -> None:
        if self.pattern and (found := re.search(self.pattern, line)):
            self.link = origin_of(found[0])

    def working_link(self, echo: bytes) -> str | None:
        link = self.link
        return link if link and _fetch(link + ECHO_PATH) == echo else None


class Cloudflared(Program):
    """It prints its link too early, and a name that is asked for too early stays unknown."""

    def __init__(self, port: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._metrics = f"127.0.0.1:{free.getsockname()[1]}"
        # Its own protocol needs UDP, and fails without a word where that is blocked.
        options = ["--no-autoupdate", "--protocol", "http2", "--metrics", self._metrics]
        super().__init__(["tunnel", *options, "--url", f"http://127.0.0.1:{port}"])

    def working_link(self, echo: bytes) -> str | None:
        if _fetch(f"http://{self._metrics}/ready") is not None:
            with suppress(msgspec.DecodeError, KeyError):
                told = _fetch(f"http://{self._metrics}/quicktunnel") or b""
                name = msgspec.json.decode(told, type=dict[str, object])["hostname"]
                return origin_of(f"https://{name}")
        return None


def program_for(choice: Choice, port: int) -> Program:
    """It is to pass visitors on to this port on loopback."""
    ssh = ["-T", *(f"-o{option}" for option in _SSH_OPTIONS)]
    match choice.way:
        case Way.CLOUDFLARED:
            return Cloudflared(port)
        case Way.TAILSCALE:
            return Program(["funnel", str(port)], r"^https://[^\s/]+/?$")
        case Way.SSH:
            forward = f"127.0.0.1:{choice.ssh_port}:127.0.0.1:{port}"
            ssh += ["-N", "-R", forward, f"ssh://{choice.ssh_host}"]
            return Program(ssh, link=choice.ssh_link)
    destination, pattern = _SERVICES[choice.way]
    return Program([*ssh, "-R", f"80:127.0.0.1:{port}", destination], pattern)


def _fetch(url: str) -> bytes | None:
    # The system's own trust, since Python on macOS comes with none.
    trusting = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    with (
        suppress(OSError, HTTPException),
        build_opener(ProxyHandler({}), trusting).open(url, timeout=_ANSWER_SECONDS) as answer,
    ):
        return bytes(answer.read(1024))
    return None
