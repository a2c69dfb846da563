"""Every text exists in Czech, with the same placeholders, and every error code has a text."""

import ast
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

import resistance
from resistance.game.roles import SPECIAL_ROLES
from resistance.wording import best_language, words_for
from resistance.wording.errors.messages import MESSAGES
from resistance.wording.language import AVALON_TEXTS
from resistance.wording.roles import ROLE_TEXTS

PACKAGE = Path(resistance.__file__).parent


@cache
def source_messages():
    found = extract_from_dir(
        PACKAGE,
        [("**.py", "python"), ("**.html", "jinja2")],
        {"**.html": {"silent": "false"}},
        DEFAULT_KEYWORDS,
    )
    return {
        message[:2] if isinstance(message, tuple) else message: f"{file}:{line}"
        for file, line, message, *_ in found
    }


@cache
def czech_messages():
    messages = []
    for path in sorted((PACKAGE / "languages/cs").glob("*.po")):
        with path.open("rb") as file:
            messages += [message for message in read_po(file) if message.id]
    return messages


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_czech():
    translated = {message.id for message in czech_messages()}
    missing = [f"{at} {text!r}" for text, at in source_messages().items() if text not in translated]
    assert not missing, "\n".join(missing)


def hidden_texts(source):
    """The lines on which a text is marked inside an f-string, or is one itself."""

    def marks(node):
        called = getattr(node, "func", None)
        return getattr(called, "attr", getattr(called, "id", None)) in DEFAULT_KEYWORDS

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.JoinedStr):
            yield from (each.lineno for each in ast.walk(node) if marks(each))
        elif marks(node) and any(isinstance(each, ast.JoinedStr) for each in node.args):
            yield node.lineno


def test_no_text_hides_in_an_f_string():
    # On Python 3.11 the extractor cannot see into one, so the tests here would miss its text.
    sample = """f"{words.gettext('a')}"\nN_(f"{b}")\nwords.gettext("{c}", c=f"{c}")"""
    assert list(hidden_texts(sample)) == [1, 2]
    hidden = [
        f"{path}:{line}"
        for path in PACKAGE.rglob("*.py")
        for line in hidden_texts(path.read_text(encoding="utf-8"))
    ]
    assert hidden == []


def test_no_czech_is_left_over_or_given_twice():
    counts = Counter(message.id for message in czech_messages())
    assert [text for text in counts if text not in source_messages()] == []
    assert [text for text, count in counts.items() if count > 1] == []


def test_czech_keeps_the_placeholders_and_has_three_plural_forms():
    for message in czech_messages():
        english = message.id[1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else (message.string,)
        assert len(forms) == (3 if message.pluralizable else 1), english
        for form in forms:
            assert form, english
            assert placeholders(form) - {"count"} == placeholders(english) - {"count"}, english


@pytest.mark.parametrize(
    ("count", "expected"),
    [(0, "0 sabotáží."), (1, "1 sabotáž."), (4, "4 sabotáže."), (22, "22 sabotáží.")],
)
def test_czech_plurals(count, expected):
    assert words_for("cs").ngettext("{count} Fail card.", "{count} Fail cards.", count) == expected


@pytest.mark.parametrize(
    ("preposition", "plain", "with_e"),
    [
        ("z", [0, 1, 5, 10, 15, 56, 84, 500, 1000, 10397, "<1 %"], [2, 7, 14, 35, 126, 210, 6000]),
        ("s", [1, 5, 90], [3, 60, "17 %"]),
        ("v", [6, 7, 65, "~/2"], [2, 25, 40, 100]),
    ],
)
def test_a_czech_preposition_fits_its_number(preposition, plain, with_e):
    text = f"vůz {{n}}, {preposition} {{n}}"
    for numbers, ending in ((plain, ""), (with_e, "e")):
        for n in numbers:
            assert words_for("cs").gettext(text, n=n) == f"vůz {n}, {preposition}{ending} {n}"
            assert words_for("en").gettext(text, n=n) == f"vůz {n}, {preposition} {n}"


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [(["cs_CZ.UTF-8"], "cs"), (["de", "CS-cz", "en"], "cs"), (["de"], "en"), ([], "en")],
)
def test_best_language(wanted, expected):
    assert best_language(wanted) == expected


def test_every_error_that_is_raised_has_a_message_with_its_parameters():
    def subclasses(kind):
        return {kind.__name__}.union(*map(subclasses, kind.__subclasses__()))

    errors = subclasses(resistance.ResistanceError)
    calls = [
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in errors
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 30
    for call in calls:
        code = call.args[0].value
        assert placeholders(MESSAGES[code]) <= {each.arg for each in call.keywords}, code


def test_each_text_that_avalon_rewords_exists():
    assert AVALON_TEXTS.keys() - source_messages().keys() == set()


def test_a_role_card_speaks_to_its_holder():
    for role in SPECIAL_ROLES:
        yours = ROLE_TEXTS[role].yours
        assert yours.startswith("You ")
        assert (
            words_for("cs").gettext(yours, commander="", bodyguard="").startswith(("Jsi", "Vidíš"))
        )
