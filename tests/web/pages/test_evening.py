"""A table's score and games."""

import re

from tests.support.api import Table


def test_every_game_has_its_replay_and_whoever_sits_out_keeps_a_score_by_side(server):
    table = Table(server, people=5)
    assert "No game has been finished" in server.http.get(f"/t/{table.code}/games").text
    table.seats.append(guest := table.join("<b>Karel"))
    first = table.start().play_until("over", approve=False)
    table.host.send("rematch")
    guest.send("watch")
    second = table.start().play_until("over", approve=False)

    page = server.http.get(f"/t/{table.code}/games").text
    links = re.findall(r'href="(/games/[^"]+)"', page)
    assert links == [f"/games/{view['game_id']}" for view in (second, first)]
    assert all(server.http.get(link).is_success for link in links)
    row = page.partition("<bdi>&lt;b&gt;Karel</bdi>")[2].partition("</li>")[0]
    was_spy = first["record"]["roles"][5] == "spy"
    assert re.findall(r"(\d/\d)</small>", row) == (["0/0", "1/1"] if was_spy else ["0/1", "0/0"])
    assert f'<i class="{"win" if was_spy else "loss"}"></i>\n<i></i>' in row
