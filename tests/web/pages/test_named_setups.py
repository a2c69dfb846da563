"""Named set-ups at a table that changes its size, and against bots."""

import pytest

from resistance import Rules
from resistance.game import setups
from tests.support.api import Table
from tests.support.finished import finished


@pytest.mark.parametrize("name", setups.named(5))
def test_a_set_up_chosen_alone_is_dealt_for_those_who_came(server, name):
    table = Table(server, people=1)
    table.host.send("configure", rules=setups.named(5)[name].rules.to_dict(), rules_for=5)
    table.seats += [table.join(f"Guest {letter}") for letter in "BCDEFGHIJ"]
    assert Rules(**table.host.view()["rules"]) == setups.named(10)[name].rules
    table.seats.pop().send("leave")
    _, record = finished(table.start())
    assert record.rules == setups.named(9)[name].rules


def test_rules_that_a_program_spells_out_stay_as_they_are(server):
    table, rules = Table(server), setups.named(5)["roles"].rules
    table.host.send("configure", rules=rules.to_dict(), rules_for=5)
    table.host.send("configure", rules=rules.to_dict())
    for _ in range(5):
        table.host.send("add_bot")
    assert Rules(**table.host.view()["rules"]) == rules


def test_against_bots_modules_go_on_top_of_a_set_up(server):
    form = {"bots": "yes", "players": 7, "setup": "avalon"}
    form |= dict.fromkeys(("inquisitor", "trapper", "reverser"), "on")
    opened = server.http.post("/", data=form, headers={"Origin": server.url})
    code = opened.headers["location"].rpartition("/")[2]
    rules = Rules(**server.http.get(f"/api/tables/{code}").json()["rules"])
    roles = (*setups.AVALON.special_roles, "reverser", "spy_reverser")
    assert rules == Rules("published", inquisitor=True, trapper=True, special_roles=roles)
