"""Reading and writing one record."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resistance import IllegalRecord, MalformedInput, Record, Rules, replay, replay_steps
from resistance.wording import words_for
from resistance.wording.errors.messages import error_message
from tests.game.playing import refused
from tests.game.samples import sample

CLEAN = Record.from_dict(sample())
PUBLISHED = {"preset": "published"}


def test_a_record_reads_and_writes_without_loss():
    assert CLEAN.to_dict() == sample()
    assert "\n" not in CLEAN.to_json()
    assert Record.from_json(json.dumps(sample()).encode("utf-16")) == CLEAN


def test_seats_are_taken_in_any_order_and_written_sorted():
    fields = sample()
    fields["proposals"][0] |= {"team": [1, 0], "approve": [2, 0, 1]}
    assert Record.from_dict(fields).to_dict() == sample()


@pytest.mark.parametrize(
    "fields",
    [
        sample(roles=["RESISTANCE", " Spy", "Commander", "Deep Cover", "resistance"]),
        sample(roles=["resistance", "spy", "commander", "deep-cover", "resistance"]),
        sample(
            roles=["Loyal Servant of Arthur", "Minion of Mordred", "Merlin", "Mordred", "servant"]
        ),
        sample(
            "assassin", roles=["Loyal servant", "Assassin", "MERLIN", "DeepCover", "resistance"]
        ),
        sample(roles=["resistance", "assassin", "commander", "deep_cover", "resistance"]),
        sample(rules={"preset": "Published", "special_roles": ["Mordred", "Assassin", "Merlin"]}),
        sample(rules=PUBLISHED),
        sample(rules=PUBLISHED, special_roles=["deep_cover", "commander"]),
        sample(special_roles=["Merlin", "Mordred"]),
        sample(winner="Spies"),
        sample(winner="EVIL"),
        sample(date="Friday", notes={"host": ["Ada"]}),
    ],
)
def test_other_spellings_give_the_same_record(fields):
    assert Record.from_dict(fields) == CLEAN


def test_all_of_avalons_names():
    assert Rules(
        special_roles=["Oberon", "Mordred", "Morgana", "Percival", "Merlin"]
    ).special_roles == (
        "commander",
        "bodyguard",
        "false_commander",
        "deep_cover",
        "blind_spy",
    )


def test_an_assassin_with_no_commander_is_a_plain_spy():
    roles = ["servant", "Assassin", "servant", "Mordred", "servant"]
    fields = sample("assassin", "target", rules=PUBLISHED, roles=roles, winner="good")
    assert replay(Record.from_dict(fields)).outcome.reason == "three_successes"


@pytest.mark.parametrize(
    ("fields", "code", "params"),
    [
        (
            sample(roles=["servant", "assassin", "merlin", "Assassin", "servant"]),
            "several_assassins",
            {"seats": (1, 3)},
        ),
        (
            sample(roles=["servant", "spy", "merlin", "assassin", "servant"]),
            "assassin_conflict",
            {"by_role": 3, "by_field": 1},
        ),
        (sample(special_roles=["commander"]), "special_roles_twice", {"outer": ("commander",)}),
        (sample(rules={"targetting": True}), "unknown_option", {"suggestion": "targeting"}),
        (sample(rules={"tieApproves": True}), "unknown_option", {"suggestion": "tie_approves"}),
        (sample(rules={"zzz": True}), "unknown_option", {"suggestion": None}),
        (sample(rules={"targeting": "yes"}), "option_not_boolean", {"option": "targeting"}),
        (sample(rules={"preset": "publishd"}), "unknown_preset", {"suggestion": "published"}),
        (sample(roles=["Morganna"]), "unknown_role", {"suggestion": "morgana"}),
        (sample(winner="spys"), "unknown_side", {"side": "spys"}),
        (sample("winner", Winner="spies"), "misspelt_field", {"suggestion": "winner"}),
        (sample(proposals=[{"Fails": 1}]), "misspelt_field", {"suggestion": "fails"}),
        (sample(format="resistance/2", players=7), "unknown_format", {"format": "resistance/2"}),
        (sample("players"), "malformed", {}),
        (sample(first_leader=True), "malformed", {}),
        ([sample()], "malformed", {}),
    ],
)
def test_what_is_unclear_is_refused(fields, code, params):
    with refused(code, **params):
        Record.from_dict(fields)


def test_a_key_given_twice_is_ambiguous_at_any_depth():
    text = json.dumps(sample()).replace('"fails": 1', '"fails": 0, "fails": 1')
    with refused("repeated_key", key="fails"):
        Record.from_json(text)


@pytest.mark.parametrize(
    ("fields", "winner"),
    [
        (sample("winner"), "spies"),
        (sample("assassin"), "spies"),
        (sample("roles"), "spies"),
        (sample("roles", winner="resistance"), "resistance"),
        (sample("roles", rules=PUBLISHED), "spies"),
        (sample("target"), "spies"),
        (sample("roles", "winner"), None),
        (sample("target", "winner"), None),
        (sample("target", "winner", proposals=[]), None),
    ],
)
def test_what_the_writer_did_not_know_may_be_absent(fields, winner):
    outcome = replay(Record.from_dict(fields)).outcome
    assert (outcome and outcome.winner) == winner


def test_a_bad_record_gives_its_valid_beginning():
    fields = sample()
    fields["proposals"][1]["leader"] = 4
    phases = []
    with refused("wrong_leader", got=4, expected=1) as caught:
        phases.extend(board.phase.name for board in replay_steps(Record.from_dict(fields)))
    assert phases == ["proposal", "vote", "mission", "proposal"]
    assert str(caught.value) == "proposal 2: wrong_leader (got=4, expected=1)"


def test_errors_survive_pickling():
    illegal = IllegalRecord("wrong_leader", got=4, expected=1)
    illegal.proposal = 2
    for error in (illegal, MalformedInput("unknown_role", role="x", known=CLEAN.roles)):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), vars(copy), str(copy)) == (type(error), vars(error), str(error))


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize("name", [None, "preset", "targeting", "special_roles", "assassin_role"])
def test_rules_of_any_shape_raise_only_our_error(name):
    for value in (7, 10**5000, "", "\ud800", [[]], [None], {"a": 1}, {1: 1}, nested(5000)):
        with pytest.raises(MalformedInput) as caught:
            Rules.from_dict({name: value} if name else value)
        assert error_message(words_for("cs"), caught.value)


WORDS = st.sampled_from([*Rules.__struct_fields__, "basic", "Merlin", "spy", "assassin"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=80)
@given(st.dictionaries(WORDS, ANY_JSON, max_size=2))
def test_any_json_is_rules_or_our_error(fields):
    try:
        rules = Rules.from_dict(fields)
    except MalformedInput as error:
        assert error_message(words_for("en"), error)
    else:
        assert Rules.from_dict(rules.to_dict()) == rules


def test_null_special_roles_are_taken_from_the_roles():
    roles = ["commander", "spy", "resistance", "spy", "resistance"]
    record = Record.from_dict(sample(rules={"special_roles": None}, roles=roles))
    assert record.rules.special_roles == ("commander",)
