"""What was heard in a line."""

from typing import Final, NamedTuple

from resistance.game.acts.remarks import Remark, Topic
from resistance.game.acts.statements import Stance

_OCCASIONS: Final = {
    Topic.SUSPECTS: "who",
    Topic.TRUSTED: "who",
    Topic.WHY_TEAM: "why",
    Topic.WHY_STANCE: "why",
    Topic.WHY_VOTE: "why_vote",
}


class Heard(NamedTuple):
    """`statements` are seats with stances, one a seat. The line speaks to the `addressed` seats,
    and of the `named` ones. A `courtesy` is a greeting, thanks or the like, and nothing more.
    """

    statements: tuple[tuple[int, Stance], ...] = ()
    remarks: tuple[Remark, ...] = ()
    named: tuple[int, ...] = ()
    addressed: tuple[int, ...] = ()
    courtesy: bool = False

    @property
    def asks(self) -> str | None:
        """The bots' occasion to answer."""
        topic = next((each.topic for each in self.remarks if each.topic), None)
        if topic in (Topic.SUSPECTS, Topic.TRUSTED) and self.named:
            return "whether"
        return _OCCASIONS.get(topic) if topic else "courtesy" if self.courtesy else None
