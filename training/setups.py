"""The rules and the company of training's games."""

import numpy as np

from resistance import Rules

# Who holds a seat. A mimic is the expert, but as a spy it proposes and votes as if it were loyal.
HABIT, IMITATOR, MIMIC, EXPERT = range(4)

# The shares of each kind at a table, and how often such a table comes up.
_COMPANIES = {
    (0.95, 0.00, 0.05, 0.00): 0.60,
    (0.45, 0.20, 0.05, 0.30): 0.20,
    (0.10, 0.75, 0.05, 0.10): 0.06,
    (0.00, 0.00, 0.00, 1.00): 0.14,
}
_SPECIAL_ROLES = {
    ("commander",): 0.18,
    ("commander", "bodyguard"): 0.05,
    ("commander", "bodyguard", "false_commander"): 0.5,
    ("commander", "bodyguard", "false_commander", "deep_cover"): 0.15,
    ("commander", "deep_cover"): 0.07,
    ("commander", "blind_spy"): 0.03,
    ("blind_spy",): 0.02,
}


def _draw(rng, shares, count):
    options = list(shares)
    return [options[each] for each in rng.choice(len(options), count, p=list(shares.values()))]


def random_rules(rng, games, with_roles):
    """Rules for each game, which differ only in who knows what. `with_roles` is a share."""
    shared = {
        "preset": "basic" if rng.random() < 0.3 else "published",
        "targeting": bool(rng.random() < 0.08),
        "leader_keeps_role": bool(rng.random() < 0.05),
    }
    setups = []
    for number, roles in enumerate(_draw(rng, _SPECIAL_ROLES, 40)):
        roles = roles if number < 40 * with_roles else ()
        isolated, inquisitor = (rng.random(2) < ((0.06, 0.3) if roles else (0.15, 0.05))).tolist()
        setups.append(
            Rules(**shared, special_roles=roles, isolated_spies=isolated, inquisitor=inquisitor)
        )
    return [setups[each] for each in rng.integers(len(setups), size=games)]


def random_kinds(rng, games, players):
    """Games, seats, with an expert in seat 0."""
    shares = np.cumsum(_draw(rng, _COMPANIES, games), axis=1)
    kinds = (rng.random((games, players, 1)) > shares[:, None, :-1]).sum(2)
    kinds[:, 0] = EXPERT
    return kinds
