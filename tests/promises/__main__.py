"""Writes `released/`. Run it with the Python of a checkout of the release."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.promises.playthroughs import GAMES, playthrough, serving
from tests.promises.surface import surface

fields = set()


def note(channel, field):
    fields.add(f"{channel} {field}")
    return True


def write(name, lines):
    text = "".join(f"{line}\n" for line in lines)
    (Path(__file__).parent / "released" / f"{name}.txt").write_bytes(text.encode())


with TemporaryDirectory() as folder, serving(folder) as port:
    for name in GAMES:
        write(name, playthrough(name, port, note))
    write("fields", sorted(fields))
    write("surface", surface(port))
