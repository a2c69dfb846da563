"""The OpenAPI document is valid, and describes what the server really says."""

import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.support.api import Table, plain_move


@pytest.fixture(scope="module")
def document(server):
    return server.http.get("/openapi.json").json()


def test_it_is_valid_and_has_the_contracts_routes(document):
    validate(document)
    assert {(method, path) for path, item in document["paths"].items() for method in item} >= {
        ("post", "/api/tables"),
        ("post", "/api/tables/{code}/players"),
        ("get", "/api/tables/{code}"),
        ("post", "/api/tables/{code}/commands"),
        ("get", "/api/tables/{code}/record"),
        ("get", "/healthz"),
    }


def test_it_has_every_route_that_the_docs_list(document):
    page = (Path(__file__).parents[3] / "docs/api.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(GET|POST) (\S+)`", page, re.MULTILINE)
    described = [(verb.upper(), path) for path, item in document["paths"].items() for verb in item]
    assert sorted(described) == sorted(listed)


def test_a_whole_game_keeps_to_it(server, document):
    def validator(part):
        schema = part["content"]["application/json"]["schema"]
        return Draft202012Validator(schema | {"components": document["components"]})

    operation = document["paths"]["/api/tables/{code}/commands"]["post"]
    commands, views = validator(operation["requestBody"]), validator(operation["responses"]["200"])
    table = Table(server, rules={"special_roles": ["commander"], "inquisitor": True})
    views.validate(table.host.send("say", text="Hello"))
    validator(operation["responses"]["409"]).validate(table.host.attempt("rematch").json())
    assert not views.is_valid(table.host.view() | {"turn": "1"})
    table.start()
    while (view := table.host.view())["phase"] != "over":
        views.validate(view)
        commands.validate(plain_move(view))
        table.answer()
    views.validate(view)
    finished = document["paths"]["/games/{id}/record"]["get"]["responses"]["200"]
    validator(finished).validate(server.http.get(f"/games/{view['game_id']}/record").json())
