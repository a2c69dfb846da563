"""The analysis links what it cites, on a replay's page alone."""

import re

import pytest
from markupsafe import Markup

from resistance.report import analysis_html
from resistance.wording import words_for
from tests.deduction.games import random_game

LINK = re.compile(r'<a href="\?proposal=(\d+)">(.*?)(\d+)</a>')


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("seed", range(6))
def test_links_lead_to_what_they_name_and_change_no_word(seed, language):
    record, words = random_game(seed)[-1].record(), words_for(language)
    plain = str(analysis_html(record, words))
    linked = str(analysis_html(record, words, [Markup()] * len(record.players)))
    assert "<a " not in plain
    assert LINK.sub(r"\2\3", linked) == plain
    prose = re.sub(r"<table>.*</table>", "", linked, flags=re.DOTALL)
    assert not re.search(r"(?i)(proposal|návrhu?) \d", LINK.sub("", prose))
    assert LINK.search(prose)
    for target, word, number in LINK.findall(prose):
        if re.match("(?i)proposal|návrh", word):
            assert target == number
        else:
            assert record.proposals[int(target) - 1].mission == int(number)
