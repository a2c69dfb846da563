from hypothesis import strategies as st

from resistance import Rules
from resistance.game.rules import SWITCHES
from tests.game.playing import SPIES


@st.composite
def set_ups(draw):
    """Any table size with any rules that fit it, odd lists of roles included."""
    players = draw(st.integers(5, 10))
    loyal = draw(st.lists(st.sampled_from(["commander", "bodyguard"]), max_size=3))
    spy_roles = st.sampled_from(["false_commander", "deep_cover", "blind_spy"])
    spies = draw(st.lists(spy_roles, max_size=SPIES[players]))
    return players, Rules(
        draw(st.sampled_from(["basic", "published"])),
        **draw(st.fixed_dictionaries({}, optional=dict.fromkeys(SWITCHES, st.booleans()))),
        special_roles=(*loyal, *spies),
        assassin_role=draw(st.sampled_from([None, *spies])),
    )


seeds = st.integers(0, 2**32)
