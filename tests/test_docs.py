"""The documentation's examples run, and its links lead somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from resistance import Record, replay

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r'\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"|^\[[^]]+\]: (\S+)', re.MULTILINE)


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return [code for named, code in FENCE.findall(text) if named == language]


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_library_page_plays_a_game_in_ten_lines_and_all_its_examples_run(capsys):
    first, *rest = blocks("docs/library.md", "python")
    assert len(first.splitlines()) <= 10
    names = {}
    exec(first, names)
    assert capsys.readouterr().out.split()[0] in ("resistance", "spies")
    for block in rest:
        exec(block, names)
    assert names["fresh"].outcome


def test_the_sample_record_is_legal():
    (text,) = blocks("docs/records.md", "json")
    assert replay(Record.from_json(text)).results == (None, None, False, None, None)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_relative_links_resolve(page):
    broken = []
    for link in map("".join, LINK.findall(re.sub(r"`[^`\n]*`", "", prose(page)))):
        if re.match(r"[a-z]+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (
            anchor and target.suffix == ".md" and anchor not in anchors(target)
        ):
            broken.append(link)
    assert broken == []
