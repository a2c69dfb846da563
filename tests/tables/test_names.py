import unicodedata

import pytest

from resistance import MalformedInput
from resistance.cli.drawing import legible
from resistance.cli.terminal.entries import read_seats
from resistance.tables.names import alike, clean_line, clean_name


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(char)) for char in region) + "\U000e007f"


@pytest.mark.parametrize(
    "pair",
    [
        *("Ema Erna", "Ali Ail", "Lia Ila", "Mia Mla", "Míša Misa", "Lâm Lam", "S\u0131la Sila"),
        *("कुश केश", "นิด นัด", "カイ ガイ", "דן דו", "Bob B0b", "Вера Bepa2"),
        f"{flag('gbsct')} {flag('gbwls')}",
    ],
)
def test_names_that_a_reader_tells_apart(pair):
    assert not alike(*map(clean_name, pair.split()))


@pytest.mark.parametrize(
    "other",
    [
        *("ALI OTÁ", "AIi Otá", "Ali 0tá", "\u0410li Otá", "Al\u0456 \u039ftá", "Ali  Ota\u0301"),
        *("A\xadli Otá", "\u200fAli Otá", "Ali \u200b Otá", "Ali\ufe0f Otá", "Ali Otá\U000e0067"),
    ],
)
def test_names_that_no_reader_tells_apart(other):
    assert alike("Ali Otá", clean_name(other))


@pytest.mark.parametrize("clean", [clean_name, clean_line])
@pytest.mark.parametrize(
    "text", [flag("gbsct"), "שלום\u200f!", "Ka\xadrel", "ก\u200bข", "ကျော်", "\u061cعلي", "1️⃣"]
)
def test_ordinary_text_stays_as_typed(clean, text):
    assert clean(text) == text
    assert "\\" not in legible(text, "utf-8")


def test_the_wrapping_of_copied_text_is_dropped():
    assert clean_name("\u2068Ada\u2069") == clean_name("\u202aAda") == "Ada"


def test_a_line_with_nothing_to_see_is_empty():
    with pytest.raises(MalformedInput, match="empty_line"):
        clean_line("\u200f \xad")


def test_long_text_is_refused_before_it_is_composed(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    with pytest.raises(MalformedInput, match="name_too_long"):
        clean_name("a" + "\u0301\u0316" * 100_000)
    assert sum(lengths) < 100


def test_the_terminal_tells_apart_names_that_differ_by_accents():
    assert read_seats(["Míša", "Misa", "Ada"], "misa míša a") == (1, 0, 2)
