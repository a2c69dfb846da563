"""Requests made up from the OpenAPI document get no 500, and only documented answers."""

from itertools import cycle

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from resistance.web.api.openapi import document
from tests.support.api import Seat, Table
from tests.support.servers import server_thread

OPERATIONS = [(path, verb) for path, item in document()["paths"].items() for verb in item]
# No made-up text is a file of games. tests/clubs has the bad ones.
OPERATIONS.remove(("/api/clubs/{code}/records", "post"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('fuzzed') / 'tables.db'}"
    with server_thread(database, rate_limits=False) as server:
        server.schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
        yield server


@pytest.mark.parametrize(("path", "verb"), OPERATIONS)
def test_made_up_requests_get_documented_answers(served, path, verb):
    operation, statuses = served.schema[path][verb], set()
    playing = Table(served).start()
    playing.answer()
    finished = Table(served).start().play_until("over")["game_id"] if "{id}" in path else None
    # A made-up code and token would get no further than 404, so most requests get real ones.
    seats = cycle([Table(served, 2).host, playing.host, playing.seats[1], None])
    if "clubs/{code}" in path:
        club = served.http.post("/api/clubs", json={"name": "Úterý"}).json()
        seats = cycle([Seat(served, club["code"], club["token"])] * 3 + [None])

    @given(
        st.one_of([operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode])
    )
    @settings(
        max_examples=150 if "tables/{code}/commands" in path else 15,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    def check(case):
        if (seat := next(seats)) and "{code}" in path:
            case.path_parameters, case.headers = {"code": seat.code}, seat.headers
        elif seat and finished:
            case.path_parameters = {"id": finished}
        response = case.call(base_url=served.url, proxies={"http": "", "all": ""})
        statuses.add(response.status_code)
        case.validate_response(response, checks=CHECKS)

    check()
    assert statuses - {401, 404, 422}, "no request got past the door"
