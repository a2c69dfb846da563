"""The lines are model-written, the Czech ones too: no native speaker has read them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.hearing import read, score
from resistance.hearing import hear
from tests.support.outside import OUTSIDE, needs_outside_data

NAMES = ["Ada", "Bořek", "Kobra", "Eliška", "Petr", "Petra", "Jiří", "Bot 2", "Will", "Tom"]
SIGNS = {"suspect": "-", "trust": "+", "saw_spy": "--", "saw_loyal": "++"}

# Ada speaks. After the bar: - suspects, + trusts, and doubled for what she saw.
ENGLISH = """
Bořek is a spy | -Bořek
borek is SO sus!!! | -Bořek
Kobra sus | -Kobra
Bořek's a spy | -Bořek
I trust Eliška | +Eliška
I don’t trust Eliška one bit. | -Eliška
dont trust kobra | -Kobra
Kobra is not a spy | +Kobra
Kobra can't be trusted | -Kobra
I don't think Kobra is a spy | +Kobra
I doubt Kobra is loyal | -Kobra
I don't believe Kobra is a spy | +Kobra
I believe Kobra is a spy | -Kobra
I suspect Bořek, Kobra and Petr | -Bořek -Kobra -Petr
I don't trust Bořek or Kobra | -Bořek -Kobra
Neither Bořek nor Kobra is a spy | +Bořek +Kobra
The spies are Petr and Petra | -Petr -Petra
I trust Petr and Kobra is a spy | +Petr -Kobra
I trust Petr but not Kobra | +Petr -Kobra
I trust Petr and suspect Kobra | +Petr -Kobra
Petr is good, Kobra is bad | +Petr -Kobra
Petr is loyal and Kobra isn't | +Petr -Kobra
I am a spy and so is Kobra | -Ada -Kobra
Kobra and I are spies | -Kobra -Ada
I'm not a spy | +Ada
Kobra is lying. Petr too | -Kobra -Petr
Kobra, you are a spy | -Kobra
I don't trust you, Kobra | -Kobra
Kobra voted no again, she is a spy | -Kobra
Trust me, Bot 2 is a traitor | -Bot 2
I will trust Will | +Will
I checked Kobra and she is a spy | --Kobra
I checked Kobra: loyal | ++Kobra
I saw that Petr is loyal, but I suspect Tom | ++Petr -Tom
Who failed it? I suspect Tom. | -Tom
It must be Kobra | -Kobra
It's odd that Kobra approved | -Kobra
I don't understand why Kobra rejected | -Kobra
I won't approve any team with Kobra | -Kobra
I agree with Tom | +Tom
Keep Kobra off the team | -Kobra
Let's take Tom instead of Kobra | +Tom -Kobra
Kobra is equally suspicious | -Kobra
I barely trust Kobra | -Kobra
Kobra is a good liar | -Kobra
Kobra is not only a spy | -Kobra
I'm worried Kobra is a spy | -Kobra
I'm not worried about Kobra | +Kobra
its gotta be kobra | -Kobra
Kobra and zeke are sus | -Kobra
I suspect zeke and Kobra | -Kobra
I trust Petr. Same goes for Tom | +Petr +Tom
All of us (Petr, Tom and me) are good | +Petr +Tom +Ada
I'm not approving any team that includes Kobra or Petr | -Kobra -Petr
Kobra should not be on the team | -Kobra
Interesting that Kobra voted no | -Kobra
Kobra was framed | +Kobra
Kobra framed me | -Kobra
Kobra is supposedly a spy |
Kobra isn't necessarily a spy |
I'd like Kobra to include me |
I approve of Kobra not being on the team |
It would be easy for me to be evil |
I don't have a good read on Kobra |
I am suspicious |
I don't see why Kobra is suspicious |
Kobra caught a spy |
Petr doesn't like Kobra |
I am not a spy, Kobra is | +Ada -Kobra
I trust everyone but Kobra | -Kobra
I saw Kobra vote no, she is a spy | -Kobra
Kobra is a spy, says Petr |
Petr thinks Kobra is a spy, but I trust her |
I want Kobra to explain |
Is Kobra a spy? |
is kobra a spy |
Why do you trust Kobra |
do you think Kobra is a spy |
If Kobra is a spy, then Petr is loyal |
Kobra is a spy if this fails |
Petr says Kobra is a spy |
Petr said that Kobra is a spy and Tom is loyal |
Petr thinks I am a spy |
Petr trusts Kobra |
Petr doesn't trust Kobra |
Petr is suspicious of Kobra |
Petr checked Kobra and she is a spy |
I never said Kobra is a spy |
I'm not sure Kobra is a spy |
I thought Kobra was a spy |
Either Petr or Kobra is a spy |
Kobra is good at this |
I'm good with this team |
Good morning Kobra |
Kobra, your turn |
"""
CZECH = """
nevěřím Borkovi | -Bořek
neverim borkovi | -Bořek
Bořkovi fakt nevěřím | -Bořek
Věřím Elišce a Jiřímu | +Eliška +Jiří
Nevěřím Kobře ani Elišce | -Kobra -Eliška
Podezírám Bořka, Kobru a Jiřího | -Bořek -Kobra -Jiří
Podezírám Petra | -Petr
Podezírám Petru |
Petra je špionka | -Petra
Kobra není špion | +Kobra
Kobra špion není | +Kobra
Špion je Bořek | -Bořek
Špioni jsou Bořek a Kobra | -Bořek -Kobra
Podle mě je Kobra špion | -Kobra
Myslím, že Eliška je v pohodě | +Eliška
Nemyslím si, že je Kobra špion | +Kobra
Nevěřím, že Kobra je špion | +Kobra
Kobra lže | -Kobra
Kobra mi přijde podezřelá | -Kobra
Kobru mám za špiona | -Kobra
Elišce věřím, Kobře ne | +Eliška -Kobra
Elišce věřím, Kobře nevěřím | +Eliška -Kobra
Věřím Elišce, ale Bořek je špion | +Eliška -Bořek
Jsem špion a Kobra taky | -Ada -Kobra
Já špion nejsem | +Ada
Kobro, ty jsi špion! | -Kobra
Nevěřím ti, Bořku | -Bořek
Prověřila jsem Kobru a je to špion | --Kobra
Viděl jsem, že Bořek je odbojář | ++Bořek
Nevěřím Tomovi | -Tom
Já a Kobra jsme špioni | -Ada -Kobra
Ani Bořek, ani Kobra nejsou špioni | +Bořek +Kobra
Nevěř Kobře | -Kobra
Je to Kobra | -Kobra
Viděla jsem Bořkovu kartu, je špion | --Bořek
s Kobrou nejdu | -Kobra
To musí být Kobra | -Kobra
Kobra to být nemůže | +Kobra
Nevěřím tomu |
Je Kobra špion? |
je kobra spion |
Proč nevěříš Kobře |
Jestli je Kobra špion, tak Bořek je čistý |
Kdyby Kobra byla špion, mise by selhala |
Bořek říká, že Kobra je špion |
Podle Bořka je Kobra špion |
Kobra je prý špion |
Bořek nevěří Kobře |
Bořek nebo Kobra je špion |
Nevím, jestli věřím Kobře |
Neříkám, že Kobra je špion |
Kobra je špion, pokud mise selže |
Ahoj Kobro |
"""


@pytest.mark.parametrize("case", [each for each in (ENGLISH + CZECH).splitlines() if each])
def test_a_line_gives_its_statements(case):
    text, expected = (each.strip() for each in case.split("|"))
    heard = hear(text, NAMES, 0).statements
    assert " ".join(SIGNS[stance] + NAMES[seat] for seat, stance in heard) == expected


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Zdeněk", "Zdeňkovi Zdeňka"),
        ("Pavel", "Pavlovi Pavla"),
        ("Daniel", "Danielovi Daniela"),
        ("Tomáš", "Tomášovi Tomáše"),
        ("Honza", "Honzovi Honzu"),
        ("Olga", "Olze Olgu"),
        ("Marie", "Marii"),
        ("Káťa", "Kátě Káťu"),
        ("Echo", "Echovi Echa Echu"),
        ("René", "Renému Reného"),
        ("Dagmar", "Dagmar Dagmaře"),
        ("Jan Novák", "Janovi Novákovi"),
    ],
)
def test_any_name_is_declined_by_rule(name, forms):
    for form in forms.split():
        assert hear(f"nevěřím {form}", ["Ada", name], 0).statements == ((1, "suspect"),)


def test_a_word_that_fits_two_players_names_neither():
    assert not hear("Jan is a spy", ["Ada", "Jan Novák", "Jan Černý"], 0).statements


@pytest.mark.parametrize(
    ("text", "addressed", "asks"),
    [
        ("Kobra, who do you suspect?", (2,), "who"),
        ("why did you reject that, Kobra?", (2,), "why_vote"),
        ("Kobro, proč jsi proti", (2,), "why_vote"),
        ("Kobro, proč?", (2,), "why"),
        ("Kobra, do you trust me?", (2,), "whether"),
        ("díky, Kobro", (2,), "courtesy"),
        ("koho podezíráte?", (), "who"),
        ("Kobra, are you a spy?", (2,), "whether"),
        ("Kobra, how are you?", (2,), None),
        ("Kobra is a spy", (), None),
    ],
)
def test_it_notes_who_is_asked_what(text, addressed, asks):
    heard = hear(text, NAMES, 0)
    assert (heard.addressed, heard.asks) == (addressed, asks)


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from((ENGLISH + CZECH).split()) | st.text(max_size=3)), st.text())
def test_any_line_is_heard_without_a_fault(words, odd_name):
    heard = hear(" ".join(words), [*NAMES[:4], odd_name], 0).statements
    assert len({seat for seat, _ in heard}) == len(heard) <= 5


@needs_outside_data
def test_it_hears_people():
    found = score(read(OUTSIDE / "data/human-talk.jsonl"))
    assert found.heard >= 0.45
    assert found.gap >= 0.30


@pytest.mark.parametrize(
    ("line", "stance"),
    [
        ("I saw Bořek's card: Fail", "saw_fail"),
        ("I saw the card that Bořek played: Success.", "saw_success"),
        ("i saw borek play a reverse", "saw_reverse"),
        ("Bořek played fail, I saw it", "saw_fail"),
        ("Viděl jsem Bořkovu kartu: sabotáž", "saw_fail"),
        ("Viděla jsem kartu, Bořek hraje úspěch", "saw_success"),
        ("I saw Bořek fail", None),
        ("I saw Bořek's card, and it was not a Fail", None),
        ("If I saw a Fail from Bořek, I would say so", None),
        ("Did I say I saw Bořek play Success?", None),
    ],
)
def test_a_card_that_was_seen_is_no_side(line, stance):
    assert hear(line, NAMES, 0).statements == (((1, stance),) if stance else ())
