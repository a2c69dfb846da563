"""Find the programs that the tests of hosting run. With --install, supply them where allowed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def find_postgresql() -> Path | None:
    """The folder of `initdb` and `pg_ctl`, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    found = shutil.which("initdb") or next(iter(debian), None)
    return Path(found).resolve().parent if found else None


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def find_sshd() -> str | None:
    return shutil.which("ssh") and (shutil.which("sshd") or shutil.which("/usr/sbin/sshd"))


def find_ip() -> str | None:
    return shutil.which("ip") or shutil.which("/usr/sbin/ip")


def install_hint(package: str) -> str:
    installer = "brew install" if sys.platform == "darwin" else "sudo apt-get install"
    return f"No {package} was found. Get it with: {installer} {package}"


def apt_install(*packages: str) -> None:
    """Does nothing without apt, or without the right to use it."""
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            command = ["apt-get", "-qq", *step]
            subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    finders = {"postgresql": find_postgresql, "nginx": find_nginx, "openssh-server": find_sshd}
    finders |= {"iproute2": find_ip} if sys.platform == "linux" else {}
    if "--install" in sys.argv:
        apt_install(*[package for package, find in finders.items() if not find()])
    for package, find in finders.items():
        print(f"{package}: {path}" if (path := find()) else install_hint(package))
