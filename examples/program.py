"""A bot that needs nothing but JSON. Rank it: resistance arena "python examples/program.py"

A line in, a line out, and a flush: that much is the same in any language.
"""

import json
import sys


def reply(request):
    me, spies = request["seat"], request["known_spies"]
    record = request["record"]
    failed = {seat for each in record["proposals"] if each.get("fails") for seat in each["team"]}

    if request["ask"] == "propose":
        choice = (request.get("choices") or [request])[0]
        seats = sorted(range(len(record["players"])), key=lambda seat: (seat != me, seat in failed))
        return {"team": seats[: choice["size"]], "mission": choice["mission"]}
    if request["ask"] == "vote":
        return {"approve": me in request["team"] or not failed.intersection(request["team"])}
    if request["ask"] == "play":
        return {"sabotage": me in spies}
    # Any other ask is a module's. Say so if you don't know it, and the arena gives the default.
    question = request["question"]
    if question["shape"] != "seats":
        return {"error": "unknown question"}
    return {"seats": sorted(question["options"], key=lambda s: s in spies)[: question["count"]]}


for line in sys.stdin.buffer:
    print(json.dumps(reply(json.loads(line))), flush=True)
