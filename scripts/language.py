"""Start a language or bring its catalogue up to date, and tell what its folder still lacks."""

import argparse
import sys
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import PoFileError, read_po, write_po

import resistance

PACKAGE = Path(resistance.__file__).parent
FOLDERS = PACKAGE / "languages"
_READER = ("examples.txt", "unseen.txt", "reading.toml", "reader.npz")
_SHOWN = 20
# Babel would fill these with examples, such as FULL NAME.
_UNSIGNED = dict.fromkeys(
    ("version", "msgid_bugs_address", "last_translator", "language_team"), "-"
)


@cache
def source_texts():
    """Each English text, or pair of singular and plural, with a place where it stands."""
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    found = extract_from_dir(PACKAGE, methods, {"**.html": {"silent": "false"}}, DEFAULT_KEYWORDS)
    return {
        text[:2] if isinstance(text, tuple) else text: f"{file}:{line}"
        for file, line, text, *_ in found
    }


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def catalogue(code):
    path = FOLDERS / code / "texts.po"
    if not path.is_file():
        header = "# Say here who wrote these texts."
        return Catalog(code, project="Resistance", header_comment=header, **_UNSIGNED)
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def text_faults(code):
    known, source = catalogue(code), source_texts()
    given = {each.id: each for each in known if each.id}
    yield from (f"no longer used: {text!r}" for text in given if text not in source)
    for text, place in source.items():
        plural = isinstance(text, tuple)
        forms = given[text].string if text in given else ""
        forms = forms if plural and forms else [forms]
        if not all(forms) or given[text].fuzzy:
            yield f"not translated: {place} {text!r}"
        elif plural and len(forms) != known.num_plurals:
            yield f"needs {known.num_plurals} plural forms: {text!r}"
        else:
            wanted = placeholders(text[1] if plural else text)
            free = {"count"} if plural else set()
            yield from (
                f"needs the placeholders {sorted(wanted)}: {form!r}"
                for form in forms
                if not _fits(form, wanted, free)
            )


def _fits(form, wanted, free):
    try:
        return placeholders(form) - free == wanted - free
    except ValueError:
        return False


def missing_files(code):
    launcher = sorted(f"launcher/{each.name}" for each in (FOLDERS / "en/launcher").iterdir())
    return [name for name in (*launcher, *_READER) if not (FOLDERS / code / name).is_file()]


def start(code):
    own = Locale.parse(code)
    country = Locale.parse(get_global("likely_subtags").get(code, code)).territory
    locale = f"{code}_{country}" if country else code
    facts = {
        "name": own.display_name[0].upper() + own.display_name[1:],
        "locale": locale,
        "voice": locale.replace("_", "-"),
    }
    (FOLDERS / code / "launcher").mkdir(parents=True, exist_ok=True)
    lines = [f'{name} = "{value}"\n' for name, value in facts.items()]
    (FOLDERS / code / "language.toml").write_text("".join(lines), encoding="utf-8")


def update(code):
    """Texts stand in the order of the source. One that has left it is kept, as a comment."""
    known, template = catalogue(code), Catalog()
    for text in source_texts():
        template.add(text)
    known.update(template, no_fuzzy_matching=True, update_creation_date=False)
    save(code, known)


def save(code, texts):
    for each in texts:
        each.flags &= {"fuzzy"}  # Babel takes "{a}% of" for a format of another kind.
    texts.fuzzy = False
    with (FOLDERS / code / "texts.po").open("wb") as file:
        write_po(file, texts, width=0)


def main():
    parser = argparse.ArgumentParser("python -m scripts.language", description=__doc__)
    parser.add_argument("code", help="the language's two letters, such as fr")
    code = parser.parse_args().code
    try:
        if not (len(code) == 2 and code.isalpha() and code.islower()):
            parser.error(f"{code!r} is not two small letters, such as fr")
        if not (FOLDERS / code / "language.toml").is_file():
            start(code)
        if code != "en":
            update(code)
    except (UnknownLocaleError, PoFileError) as error:
        parser.error(str(error))
    faults = [] if code == "en" else list(text_faults(code))
    lines = [f"texts.po: {fault}" for fault in faults[:_SHOWN]]
    lines += [f"texts.po: and {len(faults) - _SHOWN} more"] * (len(faults) > _SHOWN)
    lines += [f"{name} is missing: see that of English" for name in missing_files(code)]
    print(FOLDERS / code, *lines or ["Nothing is missing."], sep="\n")
    sys.exit(bool(lines))


if __name__ == "__main__":
    main()
