"""The lines are model-written, the Czech ones too: no native speaker has read them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.hearing import items, read, score, unseen
from resistance.game.acts.remarks import Kind, Remark, Topic
from resistance.hearing import Heard, hear
from resistance.hearing.reader import LANGUAGES
from resistance.hearing.words import folded
from tests.support.outside import OUTSIDE, needs_outside_data
from training.hearing.examples import SLOT, read_examples, read_unseen

NAMES = ["Ada", "Bořek", "Kobra", "Eliška", "Petr", "Petra", "Jiří", "Bot 2", "Will", "Tom"]
FOLDERS = sorted(each.parent for each in LANGUAGES.glob("*/examples.txt"))
for_each_language = pytest.mark.parametrize("folder", FOLDERS, ids=lambda each: each.name)

# Ada speaks.
CASES = """
borek is SO sus!!! | suspect:1
Bořek's a spy | suspect:1
I don’t trust Eliška one bit. | suspect:3
I don't think Kobra is a spy | trust:2
I trust Petr but not Kobra | trust:4 suspect:2
I am a spy and so is Kobra | suspect:0 suspect:2
Trust me, Bot 2 is a traitor | suspect:7
I will trust Will | trust:8
korba is lying | suspect:2
i trust eli | trust:3
I checked Kobra and she is a spy | saw_spy:2
I saw Bořek's card: Fail | saw_fail:1
i saw borek play a reverse | saw_reverse:1
I am not Merlin |
to be honest it wasn't me | trust:0
so it's Kobra right | suspect:2
You can trust Kobra | trust:2
how about me, Kobra and Petr? | suggest:0,2,4
this team is fine | urge:approve
it's Petr or Tom | among:4,9
I'm Percival | claim:bodyguard
why Kobra and not me? | ask:why_team
If Kobra is a spy, then Petr is loyal |
Petr says Kobra is a spy |
I voted no last time |
neverim borkovi | suspect:1
Věřím Elišce a Jiřímu | trust:3 trust:6
Elišce věřím, Kobře ne | trust:3 suspect:2
Podezírám Petra | suspect:4
Petra je špionka | suspect:5
Nevěřím Tomovi | suspect:9
Nevěřím tomu |
Viděl jsem Bořkovu kartu: sabotáž | saw_fail:1
vem mě a Kobru | suggest:0,2
tohle shoďte | urge:reject
Kobra je prý špion |
Nejsem velitel |
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_line_gives_its_statements_and_remarks(case):
    text, expected = case.split("|")
    assert items(hear(text, NAMES, 0)) == set(expected.split())


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Zdeněk", "Zdeňkovi Zdeňka"),
        ("Pavel", "Pavlovi Pavla"),
        ("Daniel", "Danielovi Daniela"),
        ("Tomáš", "Tomášovi Tomáše"),
        ("Honza", "Honzovi Honzu"),
        ("Olga", "Olze Olgu"),
        ("Marie", "Marii Marii"),
        ("Káťa", "Kátě Káťu"),
        ("Echo", "Echovi Echa"),
        ("Nova", "Nově Novu"),
        ("René", "Renému Reného"),
        ("Dagmar", "Dagmaře Dagmar"),
        ("Jan Novák", "Janovi Nováka"),
    ],
)
def test_any_name_is_declined_by_rule(name, forms):
    for verb, form in zip(("nevěřím", "podezírám"), forms.split(), strict=True):
        assert hear(f"{verb} {form}", ["Ada", name], 0).statements == ((1, "suspect"),)


def test_a_word_that_fits_two_players_names_neither():
    assert not hear("Jan is a spy", ["Ada", "Jan Novák", "Jan Černý"], 0).statements


@pytest.mark.parametrize(
    ("text", "topic", "to", "named"),
    [
        ("Kobra, who do you suspect?", Topic.SUSPECTS, 2, ()),
        ("Kobro, je Bořek špion?", Topic.SUSPECTS, 2, (1,)),
        ("Kobra, do you trust me?", Topic.TRUSTED, 2, (0,)),
        ("koho mám vzít?", Topic.TEAM, None, ()),
        ("Kobro, jak budeš hlasovat", Topic.VOTE, 2, ()),
        ("why did you pick Kobra?", Topic.WHY_TEAM, None, (2,)),
        ("why did you reject that, Kobra?", Topic.WHY_VOTE, 2, ()),
        ("Kobro, proč nevěříš Elišce?", Topic.WHY_STANCE, 2, (3,)),
        ("who leads the fifth proposal?", Topic.RULES, None, ()),
    ],
)
def test_it_notes_who_is_asked_what_of_whom(text, topic, to, named):
    heard = hear(text, NAMES, 0)
    assert (heard.remarks, heard.named) == ((Remark(Kind.ASK, topic=topic, to=to),), named)


def test_thanks_are_a_courtesy_and_no_more():
    assert hear("díky, Kobro", NAMES, 0) == Heard(addressed=(2,), courtesy=True)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(CASES.split()) | st.text(max_size=3)), st.text())
def test_any_line_is_heard_without_a_fault(words, odd_name):
    heard = hear(" ".join([*words, odd_name]), [*NAMES[:4], odd_name], 0)
    assert len(dict(heard.statements)) == len(heard.statements) <= 5
    assert all(len(each.seats) >= 2 for each in heard.remarks if each.kind is Kind.AMONG)


@for_each_language
def test_unseen_lines_are_heard(folder):
    found = score(unseen(folder))
    assert found.recall >= 0.8
    assert found.precision >= 0.88
    assert found.backwards <= 0.015  # The aim is 1%, but so few lines move it by half a point each.


@for_each_language
def test_no_unseen_line_is_an_example(folder):
    def bare(text):
        return tuple(word for word in folded(text) if word.isalnum())

    players, lines = read_unseen(folder)
    stems = tuple(folded(name)[0][:3] for name in players[1:])
    examples = {bare(SLOT.sub("X", each.text)) for each in read_examples(folder)}
    for line in lines:
        assert tuple("x" if w.startswith(stems) else w for w in bare(line.text)) not in examples


@for_each_language
def test_four_readers_of_its_size_fit_in_two_megabytes(folder):
    assert (folder / "reader.npz").stat().st_size < 500_000


@pytest.mark.parametrize(
    ("text", "cause"), [("= sus:A\nA is sus", "'sus:A' means nothing"), ("= -B\nA is sus", "no B")]
)
def test_a_wrong_example_is_named(tmp_path, text, cause):
    (tmp_path / "examples.txt").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=cause):
        read_examples(tmp_path)


@needs_outside_data
def test_it_hears_people_in_games_that_it_was_not_fitted_on():
    data = OUTSIDE / "data"
    found = score(read(data / "labelled-talk.jsonl", data / "human-talk.jsonl")["people en"])
    assert found.recall >= 0.6
    assert found.precision >= 0.85
