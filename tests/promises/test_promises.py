"""A program written against the release keeps working."""

from pathlib import Path

import pytest

from tests.promises.playthroughs import GAMES, playthrough, serving
from tests.promises.surface import keeps, surface


def released(name):
    path = Path(__file__).parent / "released" / f"{name}.txt"
    return path.read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("promises")) as port:
        yield port


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_looks_as_it_did_at_the_release(name, port):
    fields = set(released("fields"))
    lines = playthrough(name, port, lambda channel, field: f"{channel} {field}" in fields)
    for number, (now, then) in enumerate(zip(lines, released(name), strict=True), 1):
        assert now == then, f"line {number} of {name}.txt"


def test_names_flags_routes_and_commands_only_grow(port):
    now = surface(port)
    assert [old for old in released("surface") if not any(keeps(old, new) for new in now)] == []


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("f(a; b=1; keyword c=2)", True),
        ("f(a=0; b=1; x=3; keyword y=4; keyword c=2)", True),
        ("f(a; b=1; keyword c=2; keyword needed)", False),
        ("f(a; x=3; b=1; keyword c=2)", False),
        ("f(a; b=5; keyword c=2)", False),
        ("f(a; b; keyword c=2)", False),
        ("f(a; b=1)", False),
        ("g(a; b=1; keyword c=2)", False),
        ("f", False),
    ],
)
def test_what_counts_as_growing(new, kept):
    assert keeps("f(a; b=1; keyword c=2)", new) == kept
