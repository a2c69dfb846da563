"""Real games as an oracle: all are legal, and each way of damaging one is refused."""

import gzip
import json
from collections import Counter
from functools import cache
from itertools import islice

import pytest
from msgspec.structs import replace

from resistance import IllegalRecord, Record, replay
from resistance.files import read_records
from tests.game.playing import refused
from tests.game.samples import sample
from tests.support.outside import HUMAN_GAMES, needs_outside_data

SPY_ROLES = ("spy", "false_commander", "deep_cover", "blind_spy")


@needs_outside_data
def test_every_real_game_is_legal_and_its_winner_is_worked_out():
    endings = Counter()
    for entry in read_records(HUMAN_GAMES):
        outcome = replay(replace(entry.unwrap(), winner=None)).outcome
        assert outcome.winner == entry.record.winner, entry.number
        endings[outcome.reason] += 1
    assert endings.total() == 10_397
    assert endings == {
        "three_failures": 3272,
        "five_rejections": 123,
        "shot_hit": 2415,
        "shot_missed": 4166,
        "three_successes": 421,
    }


@cache
def real_lines():
    with gzip.open(HUMAN_GAMES, "rt", encoding="utf-8") as file:
        return list(islice(file, 400))


class Damage:
    """A record to spoil. Asking for a part that it lacks raises LookupError."""

    def __init__(self, fields):
        self.game = fields
        self.number = None
        self.players = len(fields["players"])
        self.spies = [seat for seat, role in enumerate(fields["roles"]) if role in SPY_ROLES]
        self.loyal = [seat for seat in range(self.players) if seat not in self.spies]

    def at(self, fits=lambda proposal: True):
        """The last proposal that fits; the error must name it."""
        self.number, self.it = [
            each for each in enumerate(self.game["proposals"], 1) if fits(each[1])
        ][-1]
        return self.it

    def failed(self):
        return self.at(lambda proposal: proposal.get("fails") == 1)

    def with_shot(self):
        self.assassin, _ = self.game["assassin"], self.game["target"]
        return self.game

    def recast(self, old, new):
        seats = {role: seat for seat, role in enumerate(self.game["roles"])}
        self.game["roles"][seats[old]] = new


def one_more_proposal(d):
    d.game["proposals"].append(d.at())
    d.number += 1


def result_left_out(d):
    played = d.at(lambda proposal: "fails" in proposal and proposal is not d.game["proposals"][-1])
    del played["fails"], played["saboteurs"]
    d.number += 1


def target(mission):
    def damage(d):
        d.game["rules"]["targeting"] = True
        d.at(lambda proposal: proposal["mission"] == 2)["mission"] = mission

    return damage


def no_spy_to_fail(d):
    clean = d.at(lambda p: "fails" in p and not set(p["team"]) & set(d.spies))
    del clean["saboteurs"]
    clean["fails"] = 1


def tie_approved(d):
    d.at(lambda p: "fails" in p and d.players % 2 == 0)["approve"] = list(range(d.players // 2))


def more_saboteurs_than_spies(d):
    del d.game["roles"]
    seen = set()
    for proposal in d.game["proposals"]:
        if proposal.get("fails") == 1 and len(seen) == len(d.spies):
            proposal["saboteurs"] = [sorted(set(proposal["team"]) - seen)[0]]
            return d.at(lambda each: each is proposal)  # noqa: B023
        seen.update(proposal.get("saboteurs", ()))
    raise LookupError


def shot_before_its_time(d):
    d.with_shot()["proposals"].pop()


def stopped_early(d):
    d.game["proposals"].pop()
    d.game.pop("target", None)


def commander_gone(d):
    d.with_shot()
    d.recast("commander", "resistance")


def shot_by_the_wrong_role(d):
    d.with_shot()
    others = [seat for seat in d.spies if d.game["roles"][seat] != d.game["roles"][d.assassin]]
    d.game["rules"]["assassin_role"] = d.game["roles"][others[0]]


DAMAGE = [
    ("wrong_player_count", lambda d: d.game.update(players=d.game["players"][:4])),
    ("wrong_role_count", lambda d: d.game["roles"].append("resistance")),
    ("wrong_spy_count", lambda d: d.recast("resistance", "spy")),
    ("wrong_spy_count", lambda d: d.recast("spy", "resistance")),
    ("special_roles_mismatch", lambda d: d.with_shot()["rules"].update(special_roles=[])),
    ("too_many_spy_roles", lambda d: d.game["rules"].update(special_roles=["blind_spy"] * 5)),
    ("no_such_seat", lambda d: d.game.update(first_leader=d.players)),
    ("no_such_seat", lambda d: d.at()["team"].__setitem__(0, -1)),
    ("no_such_seat", lambda d: d.at()["approve"].append(d.players)),
    ("no_such_seat", lambda d: d.with_shot().update(target=d.players)),
    ("no_such_seat", lambda d: d.with_shot().update(assassin=-1)),
    ("repeated_seat", lambda d: d.at()["team"].__setitem__(0, d.it["team"][1])),
    ("repeated_seat", lambda d: d.at()["approve"].extend([0, 0])),
    ("wrong_leader", lambda d: d.at().update(leader=(d.it["leader"] + 1) % d.players)),
    ("wrong_team_size", lambda d: d.at()["team"].pop()),
    ("wrong_team_size", lambda d: d.at().update(team=list(range(d.players)))),
    ("mission_not_due", lambda d: d.at().update(mission=d.it["mission"] % 5 + 1)),
    ("no_such_mission", lambda d: d.at().update(mission=6)),
    ("mission_already_played", target(1)),
    ("mission_locked", target(5)),
    ("rejected_team_played", lambda d: d.at(lambda p: "fails" not in p).update(fails=0)),
    ("rejected_team_played", tie_approved),
    ("mission_result_missing", result_left_out),
    ("impossible_fails", lambda d: d.failed().update(fails=-1)),
    ("impossible_fails", lambda d: d.failed().update(fails=len(d.it["team"]) + 1)),
    ("impossible_fails", no_spy_to_fail),
    ("saboteurs_mismatch", lambda d: d.failed().update(saboteurs=[])),
    (
        "saboteur_not_on_team",
        lambda d: d.failed().update(saboteurs=[[s for s in d.spies if s not in d.it["team"]][-1]]),
    ),
    (
        "resistance_sabotaged",
        lambda d: d.failed().update(saboteurs=[[s for s in d.loyal if s in d.it["team"]][-1]]),
    ),
    ("too_many_saboteurs", more_saboteurs_than_spies),
    ("game_over", one_more_proposal),
    ("winner_too_early", stopped_early),
    (
        "wrong_winner",
        lambda d: d.game.update(winner="spies" if d.game["winner"] != "spies" else "resistance"),
    ),
    ("assassin_not_spy", lambda d: d.with_shot().update(assassin=d.loyal[0])),
    ("wrong_assassin", shot_by_the_wrong_role),
    ("shot_self", lambda d: d.with_shot().update(target=d.assassin)),
    ("shot_not_due", shot_before_its_time),
    ("no_shot", commander_gone),
    ("check_not_due", lambda d: d.at().update(check={"inquisitor": 0, "target": 1})),
]


@needs_outside_data
@pytest.mark.parametrize(("code", "spoil"), DAMAGE, ids=[code for code, _ in DAMAGE])
def test_a_damaged_real_game_is_refused_with_the_reason_and_the_place(code, spoil):
    tried = 0
    for line in real_lines():
        damage = Damage(json.loads(line))
        try:
            spoil(damage)
        except LookupError:
            continue
        with pytest.raises(IllegalRecord) as caught:
            replay(Record.from_dict(damage.game))
        assert (caught.value.code, caught.value.proposal) == (code, damage.number), line
        if (tried := tried + 1) == 60:
            break
    assert tried >= 10


@pytest.mark.parametrize(
    ("check", "code", "proposal"),
    [
        (None, "check_missing", 4),
        ({"inquisitor": 0, "target": 1}, "wrong_inquisitor", 3),
        ({"inquisitor": 4, "target": 4}, "former_inquisitor", 3),
        ({"inquisitor": 4, "target": 5}, "no_such_seat", 3),
        ({"inquisitor": 4, "target": 1}, "check_missing", 5),
    ],
)
def test_a_damaged_check(check, code, proposal):
    fields = sample(rules={"preset": "published", "inquisitor": True})
    fields["proposals"][2]["check"] = check
    with refused(code) as caught:
        replay(Record.from_dict(fields))
    assert caught.value.proposal == proposal
