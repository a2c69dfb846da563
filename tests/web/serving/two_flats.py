"""Runs as a phone in a network namespace of its own, and starts a laptop in a second one."""

import ast
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

from scripts.find_services import find_ip
from tests.support.servers import eventually

folder = Path(sys.argv[1])
laptop = subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE)
eventually(lambda: not Path(f"/proc/{laptop.pid}/ns/net").samefile("/proc/self/ns/net"))
ON_LAPTOP = ["nsenter", "--net", "--target", str(laptop.pid)]
ASK = """
import sys, zeroconf
with zeroconf.Zeroconf([sys.argv[1]]) as asking:
    answer = zeroconf.AddressResolverIPv4(sys.argv[2] + ".")
    answer.request(asking, 1500)
    print(answer.parsed_addresses())
"""


def ip(command, where=()):
    subprocess.run([*where, find_ip(), *command.split()], check=True)


def move_to(network):
    for device, number, where in (("phone", 9, ()), ("laptop", 5, ON_LAPTOP)):
        ip(f"address flush dev {device}", where)
        ip(f"address add {network}.{number}/24 dev {device}", where)
        ip(f"link set {device} up", where)
        ip("link set lo up", where)


def resolved(network, name):
    asked = [sys.executable, "-c", ASK, f"{network}.9", name]
    return ast.literal_eval(subprocess.check_output(asked, text=True))


def serve(host):
    log, database = folder / f"{time.time()}.log", f"sqlite:///{folder}/tables.db"
    command = [sys.executable, "-m", "resistance", "serve", "--no-browser", "--host", host]
    variables = os.environ | {"RESISTANCE_LASTING_NAME": "on", "RESISTANCE_DATABASE": database}
    with log.open("wb") as output:
        server = subprocess.Popen([*ON_LAPTOP, *command], env=variables, stdout=output)
    eventually(lambda: b"Ctrl-C" in log.read_bytes(), 60)
    return server, re.findall(r"http://(\S+\.local):8000", log.read_text(encoding="utf-8"))


def page(network, name, path):
    address = f"{network}.5"
    eventually(lambda: resolved(network, name) == [address], 60)
    return httpx.get(f"http://{address}:8000{path}", headers={"host": f"{name}:8000"}, timeout=30)


ip(f"link add phone type veth peer name laptop netns {laptop.pid}")
move_to("192.168.1")
server, [name] = serve("0.0.0.0")
assert eventually(lambda: resolved("192.168.1", name)) == ["192.168.1.5"]
club = httpx.post("http://192.168.1.5:8000/api/clubs", json={"name": "Úterý"}, timeout=30).json()
path = f"/c/{club['code']}"
assert f"http://{name}:8000{path}" in page("192.168.1", name, path).text
assert page("192.168.1", name, "/invite").status_code == 403

move_to("10.7.0")
assert "Úterý" in page("10.7.0", name, path).text
server.kill()
server.wait()

server, names = serve("127.0.0.1")
assert (names, resolved("10.7.0", name)) == ([], [])
server.kill()
server.wait()

move_to("172.20.3")
server, names = serve("0.0.0.0")
assert names == [name] and "Úterý" in page("172.20.3", name, path).text
print("The link lasted.")
