from hypothesis import strategies as st

from resistance import IllegalMove, Role, Rules
from resistance.game.roles import SHOT_ROLES, SPECIAL_ROLES
from resistance.game.rules import SWITCHES

PAIR = (Role.DEFECTOR, Role.SPY_DEFECTOR)
BUNDLES = [PAIR, *((role,) for role in SPECIAL_ROLES if role not in PAIR)]
# The commander and the pair change most, so they come more often.
BUNDLES += [PAIR, PAIR, (Role.COMMANDER,), (Role.COMMANDER,)]


def fitting(players, bundles):
    """As many of these roles as can be dealt together."""
    roles = ()
    for bundle in bundles:
        try:
            Rules(special_roles=roles + bundle).roles(players)
        except IllegalMove:
            continue
        roles += bundle
    return roles


def any_rules(players, dice):
    """Any mix of presets, options, modules and roles that fits."""
    roles = fitting(players, dice.choices(BUNDLES, k=dice.randrange(9)))
    return Rules(
        dice.choice(["basic", "published"]),
        **{each: dice.random() < 0.5 for each in SWITCHES if dice.random() < 0.8},
        special_roles=roles,
        assassin_role=dice.choice([None, *(role for role in roles if role in SHOT_ROLES)]),
    )


@st.composite
def set_ups(draw):
    """Any table size with any rules that fit it, odd lists of roles included."""
    players = draw(st.integers(5, 10))
    return players, any_rules(players, draw(st.randoms(use_true_random=True)))


seeds = st.integers(0, 2**32)
