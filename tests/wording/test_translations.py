"""Every language is whole, and every error code has a text."""

import ast
from datetime import date

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS

import resistance
from resistance.cli.terminal.entries import fold
from resistance.game.roles import SPECIAL_ROLES
from resistance.wording import LANGUAGES, best_language, words_for
from resistance.wording.errors.messages import MESSAGES
from resistance.wording.language import AVALON_TEXTS
from resistance.wording.roles import ROLE_TEXTS
from scripts.language import PACKAGE, missing_files, placeholders, source_texts, text_faults


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_lacks_nothing(code):
    faults = missing_files(code) + ([] if code == "en" else list(text_faults(code)))
    assert not faults, "\n".join([f"Run python -m scripts.language {code}", *faults])


def test_no_typed_answer_means_two_things():
    meant = {
        (fold(word), answer)
        for facts in LANGUAGES.values()
        for answer, words in facts.typed.items()
        for word in words
    }
    assert len(dict(meant)) == len(meant) > 10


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


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "Ada, {Bo} and Inés; 12,345.5; 3 May 2026"),
        ("cs", "Ada, {Bo} a\xa0Inés; 12\xa0345,5; 3. května 2026"),
    ],
)
def test_lists_numbers_and_dates(code, expected):
    words = words_for(code)
    parts = (
        words.listed(["Ada", "{Bo}", "Inés"]),
        words.number(12345.5),
        words.day(date(2026, 5, 3)),
    )
    assert "; ".join(parts) == expected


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
    [(["cs_CZ.UTF-8"], "cs"), (["zu", "CS-cz", "en"], "cs"), (["zu"], "en"), ([], "en")],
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
    assert AVALON_TEXTS.keys() - source_texts().keys() == set()


def test_a_role_card_speaks_to_its_holder():
    for role in SPECIAL_ROLES:
        yours = ROLE_TEXTS[role].yours
        assert yours.startswith("You ")
        assert (
            words_for("cs").gettext(yours, commander="", bodyguard="").startswith(("Jsi", "Vidíš"))
        )
