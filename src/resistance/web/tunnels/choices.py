"""The ways to open a tunnel, and what a host has chosen of them."""

import os
import re
import shutil
from enum import StrEnum
from typing import Final

from msgspec import Struct

from resistance.game import MalformedInput
from resistance.web.origins import origin_of

# Tailscale's app for macOS keeps its command off the PATH.
_ALSO_IN: Final = "/Applications/Tailscale.app/Contents/MacOS"
_DESTINATION: Final = re.compile(r"(\w[\w.-]*@)?\w[\w.-]*(:[0-9]{1,5})?", re.ASCII)


class Way(StrEnum):
    """Best first."""

    TAILSCALE = "tailscale"
    CLOUDFLARED = "cloudflared"
    LOCALHOST_RUN = "localhost.run"
    SERVEO = "serveo.net"
    SSH = "ssh"

    @property
    def program(self) -> str:
        return self.value if self in (Way.TAILSCALE, Way.CLOUDFLARED) else "ssh"

    @property
    def installed(self) -> str | None:
        """The program's path."""
        return shutil.which(self.program, path=os.pathsep.join([*os.get_exec_path(), _ALSO_IN]))


class Choice(Struct, frozen=True):
    """On a host of the user's own, a proxy serves `ssh_link` from `ssh_port`."""

    way: Way
    ssh_host: str = ""
    ssh_link: str = ""
    ssh_port: int = 8000

    def checked(self) -> "Choice":
        """Raises MalformedInput."""
        if not self.way.installed:
            raise MalformedInput("tunnel_not_installed", program=self.way.program)
        if self.way is not Way.SSH:
            return self
        host, link = self.ssh_host.strip(), origin_of(self.ssh_link) or ""
        if not (_DESTINATION.fullmatch(host) and 0 < self.ssh_port < 2**16):
            raise MalformedInput("bad_ssh_host")
        if not link.startswith("https:"):
            raise MalformedInput("bad_ssh_link")
        return Choice(self.way, host, link, self.ssh_port)
