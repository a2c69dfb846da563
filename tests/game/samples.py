"""Records written by hand."""

from copy import deepcopy

_SHOT = {
    "format": "resistance/1",
    "rules": {"preset": "published", "special_roles": ["commander", "deep_cover"]},
    "players": ["Ada", "Bořek", "Cyril", "Dana", "Eliška"],
    "roles": ["resistance", "spy", "commander", "deep_cover", "resistance"],
    "first_leader": 0,
    "proposals": [
        {
            "leader": 0,
            "mission": 1,
            "team": [0, 1],
            "approve": [0, 1, 2],
            "fails": 1,
            "saboteurs": [1],
        },
        {"leader": 1, "mission": 2, "team": [1, 2, 3], "approve": [1, 3]},
        {
            "leader": 2,
            "mission": 2,
            "team": [0, 2, 4],
            "approve": [0, 2, 4],
            "fails": 0,
            "saboteurs": [],
        },
        {
            "leader": 3,
            "mission": 3,
            "team": [3, 4],
            "approve": [1, 3, 4],
            "fails": 0,
            "saboteurs": [],
        },
        {
            "leader": 4,
            "mission": 4,
            "team": [0, 2, 4],
            "approve": [0, 2, 4],
            "fails": 0,
            "saboteurs": [],
        },
    ],
    "assassin": 1,
    "target": 2,
    "winner": "spies",
}


def sample(*without, **changed):
    """A whole game that the spies win by the shot, less some fields and with others changed."""
    return {name: value for name, value in deepcopy(_SHOT).items() if name not in without} | changed
