"""The sheets of art, as a real browser paints them through `art.css`."""

import gzip
from base64 import b64encode
from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest

from resistance.game.roles import Role
from resistance.tables.faces import BOT_FACES, PEOPLE_FACES
from resistance.web.render.art import CARDS, PIECES
from resistance.web.render.assets import asset_url
from resistance.wording.modules import MODULE_TEXTS

PEOPLE = [f"p{index}" for index in range(PEOPLE_FACES)]
FACES = [*PEOPLE, *(f"b{index}" for index in range(BOT_FACES)), "unknown"]

_SHOW = """async ([stylesheet, kind, key, names, width]) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    link.href = stylesheet;
    await new Promise((onload) => document.head.replaceChildren(Object.assign(link, { onload })));
    const column = document.createElement("figure");
    column.style = `display: grid; width: ${width}px; margin: 0; background: black`;
    for (const name of names) {
        const cell = column.appendChild(document.createElement("i"));
        cell.className = kind;
        cell.dataset[key] = name;
    }
    document.body.replaceChildren(column);
    for (const cell of column.children) {
        const src = getComputedStyle(cell).backgroundImage.split('"')[1];
        await Object.assign(new Image(), { src }).decode();
    }
}"""
_READ = """async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data.join();
}"""


@pytest.fixture
def paint(server, phones):
    """Gives the cells' colours, 0 to 255, indexed by name, row, column and channel."""
    page = phones(server).open("/").page

    def painted(kind, names, width):
        key = kind.removesuffix("-art")
        page.evaluate(_SHOW, [asset_url("art/art.css"), kind, key, names, width])
        png = b64encode(page.locator("figure").screenshot()).decode()
        pixels = np.array(page.evaluate(_READ, png).split(","), dtype=float)
        return pixels.reshape(len(names), -1, width, 4)[..., :3]

    return painted


def blurred(cells, size):
    count, height, width, _ = cells.shape
    return cells.reshape(count, height // size, size, width // size, size, 3).mean(axis=(2, 4))


def least_difference(cells):
    return min(np.abs(one - other).mean() for one, other in combinations(cells, 2))


def test_every_role_has_a_picture_of_its_own_and_a_glance_tells_none_apart(paint):
    pictures = paint("role-art", [role.value for role in Role], 140)
    assert pictures.std(axis=(1, 2)).min() > 20
    assert least_difference(pictures) > 1
    assert np.ptp(blurred(pictures, 35), axis=0).max() < 10
    warmth = -np.diff(pictures)  # Red over green, and green over blue.
    assert -3 < warmth.min() < warmth.max() < 60, "An ink is not sepia."


def test_every_face_is_drawn_and_unlike_any_other_at_a_seats_size(paint):
    faces = paint("face", FACES, 44)
    assert faces.max(axis=3).min() > 0, "The black ground shows through a face."
    assert least_difference(blurred(faces, 4)) > 20


def test_the_unknown_face_is_as_bright_as_a_portrait(paint):
    faces = paint("face", [*PEOPLE, "unknown"], 44)
    assert faces[-1].mean() == pytest.approx(faces[:-1].mean(), abs=8)


@pytest.mark.parametrize(("kind", "names"), [("piece", PIECES), ("card", CARDS)])
def test_every_piece_and_card_is_drawn_and_unlike_the_others_when_tiny(paint, kind, names):
    cells = paint(kind, sorted(names), 20)
    assert cells.std(axis=(1, 2)).min() > 20
    assert least_difference(cells) > 20


def test_every_picture_that_a_module_names_is_drawn():
    icons = (files("resistance.web.pages") / "common/icons.html").read_text()
    for text in MODULE_TEXTS.values():
        assert f'id="i-{text.icon}"' in icons
        named = {name for t in text.tokens.values() for name in (t.picture, t.avalon_picture)}
        assert named - {""} <= CARDS | PIECES


def test_all_the_art_is_a_small_download():
    art = (files("resistance.web.pages") / "art").iterdir()
    sizes = {each.name: len(gzip.compress(each.read_bytes(), 6)) for each in art}
    assert sizes.pop("modules.svg") <= 4_000
    assert sum(sizes.values()) <= 30_000
