"""A language that is added to a copy of the game as one folder, and is a third longer than English.

All its vowels have accents, so a word with a bare one is a text that no catalogue can reach.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from babel.messages.pofile import read_po, write_po

from resistance.tables.names import BOT_NAMES
from resistance.wording import LANGUAGES
from scripts.language import PACKAGE
from tests.support.phones import SMALL, TV, play_until

CODE = "tt"  # Babel writes its dates and lists in Cyrillic.
_VOWELS = {ord(a): b + b.lower() for a, b in zip("aeiouAEIOU", "áéíóúÁÉÍÓÚ", strict=True)}
_NAMES = {"Resistance", *BOT_NAMES, *(facts.name for facts in LANGUAGES.values())}
_SHOWN = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll("[aria-label], [placeholder], [title]")].flatMap((each) =>
        ["aria-label", "placeholder", "title"].map((name) => each.getAttribute(name))),
].join(" ")"""


def stretched(text):
    return re.sub(r"(\{.*?\})|[^{]+", lambda found: found[1] or found[0].translate(_VOWELS), text)


def add_language(root):
    shutil.copytree(PACKAGE, root / "resistance")
    folder = root / "resistance/languages" / CODE
    started = subprocess.run(
        [sys.executable, "-m", "scripts.language", CODE],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONPATH": str(root), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert started.returncode == 1, started.stderr
    for lack in ("texts.po: not translated: ", "launcher/stopped.txt is", "examples.txt is"):
        assert lack in started.stdout
    with (folder / "texts.po").open("r+b") as file:
        texts = read_po(file)
        for each in filter(lambda each: each.id, texts):
            plurals = [stretched(each.id[1])] * texts.num_plurals if each.pluralizable else None
            each.string = plurals or stretched(each.id)
        file.seek(0)
        write_po(file, texts)
        file.truncate()


def test_a_new_folder_is_spoken_everywhere_and_fits(tmp_path, server_process, phones):
    add_language(tmp_path)
    server = server_process(PYTHONPATH=str(tmp_path))
    phone, fixed, seen = phones(server, size=SMALL).open("/"), {}, set()
    showcased = phone(".seats .name").all_text_contents()
    phone("#languages summary").click()
    phone.page.get_by_role("link", name="Татар").click()
    phone.page.wait_for_selector(f"html[lang={CODE}]")

    def look(device, place):
        if (device, place) not in seen:
            seen.add((device, place))
            device.check_fit()
            shown = re.sub(r"\S+://\S+|\S+\.test\S*", "", device.page.evaluate(_SHOWN))
            words = re.findall(r"\w*[aeiouAEIOU]\w*", shown)
            fixed.update(dict.fromkeys(words, place))

    for path in ("/", "/rules", "/narrator", "/notebook", "/puzzles", "/clubs", "/record"):
        look(phone.open(path), path)
    code = phone.host("Ádá")
    for tab in ("rules", "players", "table"):
        look(phone.tab(tab), tab)
    screen = phones(server, size=TV, language=CODE).open(f"/t/{code}/screen")
    look(screen, "screen")
    phone.start()
    play_until([phone], look=look)
    look(phone, "over")
    phone.open(phone("a[href*='/games/']").first.get_attribute("href"))
    look(phone, "replay")
    assert {"briefing", "vote"} <= {place for _, place in seen}
    names = {*_NAMES, *showcased, code, "I", "II", "III", "IV"}
    names |= {name.upper() for name in names}
    assert not [f"{place}: {word}" for word, place in fixed.items() if word not in names]
