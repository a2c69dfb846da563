import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from resistance.deduction.facts import Code, Fact
from resistance.game import IllegalMove, Record, Role, Rules
from resistance.report import analysis_html, hints, hints_html, stylesheet
from resistance.wording import words_for
from resistance.wording.evidence import percent, sentence, truth
from tests.deduction.games import ALL_FAIL, played, random_game

EN, CS = words_for("en"), words_for("cs")
ALL = range(5)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(str(html))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("seed", range(12))
def test_any_game_at_any_moment_suits_a_strict_page(seed):
    states = random_game(seed)
    for game in (states[0], *states[3::9], states[-1]):
        record = game.record() if seed % 2 else Record.of(game.board)
        words = (EN, CS, words_for("cs", True))[seed % 3]
        page = Parsed(analysis_html(record, words) + hints_html(game.board, words))
        assert not {"style", "script", "h1"} & set(page.tags)
        assert not {"style", "id"} & {name for name, _ in page.attributes}
        assert not re.search(r"[{}]|\bnan\b|None", page.text + str(page.attributes))
        classes = " ".join(value for name, value in page.attributes if name == "class").split()
        assert [name for name in classes if f".{name}" not in stylesheet()] == []


def test_names_stay_text():
    name = '"><img src=x>{0}&amp;'
    board = replace(ALL_FAIL, players=(*ALL_FAIL.players[:3], name, "E"))
    for html in (analysis_html(Record.of(board), EN), hints_html(board, EN)):
        assert "img" not in Parsed(html).tags
        assert name in Parsed(html).text


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (EN, "Dana approves all three teams that fail."),
        (CS, "Dana: hlas pro všechny tři týmy, které selhaly."),
    ],
)
def test_the_evidence_is_in_plain_sentences(words, expected):
    assert expected in analysis_html(Record.of(ALL_FAIL), words)


def test_the_truth_is_a_word_and_shows_only_where_the_record_has_it():
    game = random_game(0, 5, Rules("published"))[-1]
    assert analysis_html(game.record(), EN).count('<span class="an-role">Spy</span>') == 2
    assert "an-role" not in analysis_html(Record.of(game.board), EN)


@pytest.mark.parametrize(
    ("language", "role", "expected"),
    [
        ("en", Role.RESISTANCE, "Resistance member"),
        ("cs", Role.RESISTANCE, "Odbojář"),
        ("cs", Role.DEEP_COVER, "Špion: krtek"),
    ],
)
def test_a_role_gets_its_side_only_where_the_name_does_not_say_it(language, role, expected):
    assert truth(words_for(language), ALL_FAIL, role) == expected


def test_the_chart_draws_the_chances():
    html = analysis_html(Record.of(played(([0, 1], ALL, 2))), EN)
    lines = re.findall(r'<polyline class="an-line" points="(.*?)"', html)
    assert lines == ["0.0,60.0 100.0,0.0"] * 2 + ["0.0,60.0 100.0,100.0"] * 3
    assert 'aria-label="Ada goes from 40% to 100%."' in html


@pytest.mark.parametrize("code", Code)
def test_every_finding_has_a_sentence_in_both_languages(code):
    for count in (1, 2, 3):
        fact = Fact(code, (0,), (1,), count=count)
        assert sentence(EN, ALL_FAIL, fact) != sentence(CS, ALL_FAIL, fact)


def test_only_a_proof_reads_as_0_or_100_percent():
    chances = (0, 1e-7, 0.014, 0.5, 0.996, 1 - 1e-15)
    assert [percent(EN, each) for each in chances] == ["0%", "<1%", "1%", "50%", ">99%", "100%"]
    board = played(([0, 1], ALL, 2), ([0, 1, 2], ALL, 2), rules=Rules("basic"))
    assert not {"0%", "100%"} & set(hints(board, EN).percents)
    assert percent(CS, 0.5) == "50\xa0%"


def test_hints_judge_the_team_on_the_table_or_any_other():
    board = played(([0, 1], ALL, 2))
    assert hints(board, EN).team_sentence is None
    assert hints(board.propose([2, 3, 4]), EN).team_chance == pytest.approx(1)
    picked = hints(board, EN, [4, 0])
    assert picked.team_sentence == "Chance that this team has no spy: 0%."
    assert "Certainly spies: Ada, Bořek." in picked.certain
    with pytest.raises(IllegalMove, match="no_such_seat"):
        hints(board, EN, [5])


def test_hints_know_that_one_spy_cannot_fail_a_two_fail_mission():
    board = played(players=7, rules=Rules("published", targeting=True)).propose(range(4), 4)
    assert hints(board, EN).team_chance == pytest.approx(13 / 35)
    assert "too few spies" in hints(board, EN).team_sentence
