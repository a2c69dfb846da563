"""A club's link on another day, in another flat."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from resistance.web.serving.household import Household
from resistance.web.serving.ports import listen_anywhere
from scripts.find_services import find_ip, install_hint

# Its processes all end with the first, and no packet can leave.
APART = ["unshare", "--map-root-user", "--net", "--pid", "--kill-child", "--mount-proc"]


def test_the_name_follows_the_laptop_from_network_to_network(tmp_path):
    if not find_ip() or subprocess.run([*APART, "true"]).returncode:
        pytest.skip(f"This needs Linux's network namespaces. {install_hint('iproute2')}")
    command = [*APART, sys.executable, "-m", "tests.web.serving.two_flats", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert done.stdout == "The link lasted.\n", done.stderr


def test_a_port_that_stood_in_once_goes_on_working_beside_the_usual_one(tmp_path):
    def ports():
        with ExitStack() as opened:
            listeners = listen_anywhere("127.0.0.1", usual, Household(tmp_path / "home.json"))
            return [opened.enter_context(each).getsockname()[1] for each in listeners]

    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        [other] = ports()
        assert ports() == [other]
    assert ports() == [usual, other]
