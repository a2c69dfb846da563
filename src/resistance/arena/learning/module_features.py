"""What the modules add to an observation. The older rules have none of it, and keep their size."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from msgspec.structs import replace

from resistance.game import Board, Event, Knowledge, Role, Rules, Side
from resistance.game.acts.spellings import NAMINGS
from resistance.game.modules import steps_in_play
from resistance.game.rules import MISSIONS, REJECTIONS_TO_LOSE
from resistance.wording.modules import step_text, texts_in_play

Places = dict[str, list[int]]

# Any further role has a place only where it is in play, so that no space changes.
ROLES: Final = tuple(Role)[:7]
MOST_PROPOSALS: Final = len(MISSIONS) * REJECTIONS_TO_LOSE
_MOST_COPIES: Final = 3
_EVENTS_FOR_A_STEP: Final = 16
_MOST_EVENTS: Final = 96


def has_more(rules: Rules) -> bool:
    """Whether they go beyond the first seven roles, the Inquisitor and the shot."""
    return not {*rules.special_roles, *steps_in_play(rules)} <= {*ROLES, *NAMINGS}


def laid_out(widths: dict[str, int]) -> dict[str, slice]:
    ends = accumulate(widths.values())
    return {name: slice(end - widths[name], end) for name, end in zip(widths, ends, strict=True)}


class ModuleFeatures:
    """`kinds`, `options` and `tokens` name the places in those parts, in order."""

    def __init__(self, players: int, rules: Rules) -> None:
        self._players, self._steps = players, steps_in_play(rules)
        self.kinds = list(self._steps)
        self.options = [*dict.fromkeys(o for kind in self.kinds for o in step_text(kind).options)]
        self.tokens = [kind for text in texts_in_play(rules) for kind in text.tokens]
        each_event = {
            "kind": len(self.kinds),
            "after": MOST_PROPOSALS + 1,
            "actor": players,
            "seats": players,
            "option": len(self.options),
            "seen": len(self.options),
            "found": len(Side),
        }
        self.event_slices, self._stride = laid_out(each_event), sum(each_event.values())
        self._rows = min(_MOST_EVENTS, _EVENTS_FOR_A_STEP * len(self.kinds))
        self.widths = {
            "spy_now": 1,
            "defectors": players,
            "reversed": len(MISSIONS),
            "asked": players,
            "about": len(self.options),
            "tokens": len(self.tokens) * (players + 1) * _MOST_COPIES,
            "events": self._rows * self._stride,
        }

    def public(self, board: Board) -> Places:
        step, seats = board.step, self._players + 1
        tokens = [
            (self.tokens.index(token.kind) * seats + (-1 if token.seat is None else token.seat) + 1)
            * _MOST_COPIES
            + copy
            for token, copies in Counter(board.tokens).items()
            for copy in range(min(copies, _MOST_COPIES))
        ]
        events = [
            self._place(row, part, each)
            for row, event in enumerate(self._latest(board))
            for part, places in {
                "kind": [self.kinds.index(event.kind)],
                "after": [event.after],
                "actor": [] if event.actor is None else [event.actor],
                "seats": event.seats,
                "option": self._option(event.option),
            }.items()
            for each in places
        ]
        return {
            "asked": [step.seat, *step.others] if step else [],
            "about": self._option(step.about if step else None),
            "tokens": tokens,
            "events": events,
        }

    def private(self, board: Board, you: Knowledge) -> Places:
        return {
            "spy_now": [0] * (board.side_of(you.role) is Side.SPIES),
            "defectors": list(you.defectors),
            "reversed": [mission - 1 for mission in you.reversed],
            "events": list(self._sights(board, you)),
        }

    def _sights(self, board: Board, you: Knowledge) -> Iterator[int]:
        """Each in the row of the event that gave it. The newest are matched first."""
        findings = list(you.findings)
        seen = {replace(each, option=None): each.option for each in you.seen}
        for row, event in reversed(list(enumerate(self._latest(board)))):
            for place in self._option(seen.get(event)):
                yield self._place(row, "seen", place)
            if (check := self._steps[event.kind].check_in(event)) and check[0] == you.seat:
                yield self._place(row, "found", list(Side).index(findings.pop().side))

    def _latest(self, board: Board) -> list[Event]:
        """Passes are left out: they would be most of the rows, and the tokens tell of them."""
        return [each for each in board.events if each.seats or each.option][-self._rows :]

    def _option(self, option: str | None) -> list[int]:
        return [self.options.index(option)] if option in self.options else []

    def _place(self, row: int, part: str, place: int) -> int:
        start: int = self.event_slices[part].start
        return row * self._stride + start + place
