"""What a laptop does that a server does not: sleeping, and listing unplugged adapters."""

from contextlib import contextmanager
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
import wakepy

from resistance.web.serving import addresses, awake
from tests.support.servers import eventually


@pytest.fixture
def desktop(monkeypatch):
    """Stands in for the desktop, and notes what it is asked."""
    desktop = SimpleNamespace(asked=[], broken=False, changes=0)

    @contextmanager
    def running(**_options):
        desktop.asked.append("stay awake")
        if desktop.broken:
            raise OSError("no session bus")
        yield
        desktop.asked.append("may sleep")

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "LOOK_EVERY_SECONDS", 0.01)
    return desktop


def test_the_laptop_stays_awake_from_a_change_until_all_is_quiet(desktop, monkeypatch):
    monkeypatch.setattr(awake, "QUIET_SECONDS", 0.01)
    with awake.awake_while_changing(lambda: desktop.changes):
        for times in (1, 2):
            desktop.changes += 1
            eventually(lambda times=times: desktop.asked == ["stay awake", "may sleep"] * times)


def test_a_desktop_that_fails_is_asked_again_and_is_let_go_at_the_end(desktop):
    desktop.broken = True
    with awake.awake_while_changing(lambda: desktop.changes):
        desktop.changes += 1
        eventually(lambda: desktop.asked)
        desktop.broken = False
        desktop.changes += 1
        eventually(lambda: desktop.asked == ["stay awake"] * 2)
    eventually(lambda: desktop.asked[-1] == "may sleep")


def test_the_library_takes_our_call(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(awake, "LOOK_EVERY_SECONDS", 0.01)
    modes = []

    def changes():
        modes.append(wakepy.global_modes())
        return len(modes)

    monkeypatch.setattr(awake, "QUIET_SECONDS", 0.01)
    with awake.awake_while_changing(changes):
        eventually(lambda: any(modes))


def test_an_unplugged_adapter_gives_no_address(monkeypatch):
    adapters = {
        "Ethernet": ("192.168.1.9", False),
        "Wi-Fi": ("10.0.0.7", True),
        "Dock": ("10.0.0.7", False),
    }
    listed = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, (ip, _) in adapters.items()]
    own = {n: [SimpleNamespace(address=a[0])] for n, a in adapters.items()}
    states = {name: SimpleNamespace(isup=up) for name, (_, up) in adapters.items()}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: own)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert addresses._look_up.__wrapped__(0) == ("10.0.0.7",)
