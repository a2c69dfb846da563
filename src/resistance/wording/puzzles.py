"""A puzzle's question, and its proof in sentences."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from resistance.game.seats import Seats
from resistance.puzzles import Clue, Grade, Habit, Puzzle, Source, Step, Supposition, Task, Upshot
from resistance.wording.language import N_, Words

GRADES: Final = {
    Grade.EASY: N_("Easy puzzle"),
    Grade.MEDIUM: N_("Medium puzzle"),
    Grade.HARD: N_("Hard puzzle"),
}
HABITS: Final = {
    None: N_("Only a spy can play Fail, but need not. Votes prove nothing here."),
    Habit.ALWAYS_FAIL: N_("At this table, every spy on a mission plays Fail. Nobody else can."),
    Habit.SHUN_CLEAN_TEAMS: N_(
        "At this table, no spy ever approves a team without a spy. "
        "Only a spy can play Fail, but need not."
    ),
    Habit.BACK_EACH_OTHER: N_(
        "At this table, every spy approves any team with a spy on it. "
        "Only a spy can play Fail, but need not."
    ),
}
LESSON_TIPS: Final = (
    N_("In the grid, each column is a team, in gold. Under it stand its mission's Fail cards."),
    N_("Once you have found every spy, everyone else is loyal."),
    N_("You need not know who the spies are. It is enough to know where they must be."),
)
_VOTES: Final = {
    Source.SPY_APPROVED: N_(
        "{name} is a spy and approved proposal {number}, so its team ({team}) held a spy."
    ),
    Source.CLEAN_APPROVED: N_(
        "The team of proposal {number} ({team}) is all loyal, so no spy approved it."
    ),
    Source.SPY_REJECTED: N_(
        "{name} is a spy and rejected proposal {number}, so its team ({team}) held no spy."
    ),
    Source.SPY_ABOARD: N_(
        "{name} is a spy and was on the team of proposal {number}, so no spy rejected it."
    ),
    Source.FAILED_REJECTED: N_(
        "The team of proposal {number} went on to play Fail, so no spy rejected it."
    ),
    Source.OWN_REJECTED: N_(
        "Proposal {number} was rejected from within its own team, which no spy would do."
    ),
    Source.NO_FAILS: N_("Mission {mission} had no Fail card, so its team ({team}) held no spy."),
}


class Line(NamedTuple):
    """A step of the proof. A supposition has steps `within`, and its conclusion `after` them."""

    text: str
    within: tuple[str, ...] = ()
    after: str = ""


def question(words: Words, puzzle: Puzzle) -> str:
    count = len(puzzle.answer)
    if puzzle.task is Task.NAME_SPIES:
        return words.gettext("Name the {count} spies.", count=count)
    return words.gettext("Pick the team of {count} that can't fail.", count=count)


def share_line(words: Words, date: str, grade: Grade, streak: int, *, right: bool) -> str:
    """It tells how it went, and nothing of the position."""
    stars = "★" * ([*Grade].index(grade) + 1)
    parts = [f"Resistance, {date}", stars.ljust(len(Grade), "☆")]
    parts.append(words.gettext("Solved.") if right else words.gettext("The spies fooled me."))
    if streak:
        parts.append(words.gettext("Streak: {count}.", count=streak))
    return " ".join(parts)


class Teller:
    def __init__(self, words: Words, puzzle: Puzzle) -> None:
        self._words, self._puzzle = words, puzzle

    def names(self, seats: Seats) -> str:
        you, players = self._puzzle.you, self._puzzle.board.players
        others = [players[seat] for seat in seats if seat != you]
        return self._words.listed([self._words.gettext("you")] * (you in seats) + others)

    def proof(self) -> list[Line]:
        return [
            self._supposition(each) if isinstance(each, Supposition) else Line(self._step(each))
            for each in self._puzzle.proof
        ]

    def answer(self) -> str:
        names = self.names(self._puzzle.answer)
        if self._puzzle.task is Task.NAME_SPIES:
            return self._words.gettext("The spies are {names}.", names=names)
        return self._words.gettext(
            "The safe team is {names}. Anyone else could be a spy.", names=names
        )

    def objection(self, given: Seats) -> str:
        """To a wrong answer."""
        words, puzzle, names = self._words, self._puzzle, self.names(given)
        if puzzle.task is Task.PICK_TEAM and (spies := puzzle.spoiling(given)):
            return words.gettext(
                "Your team ({team}) could fail: it fits all the facts that the spies are {names}.",
                team=names,
                names=self.names(spies),
            )
        return words.gettext("Your answer: {names}.", names=names)

    def _supposition(self, step: Supposition) -> Line:
        words, name = self._words, self.names(step.seats)
        if step.are_spies:
            opening = words.gettext("Suppose that {name} is loyal.", name=name)
        else:
            opening = words.gettext("Suppose that {name} is a spy.", name=name)
        closing = words.gettext("That cannot be.")
        return Line(opening, tuple(map(self._step, step.steps)), f"{closing} {self._so(step)}")

    def _step(self, step: Step) -> str:
        added_up = step.upshot in (Upshot.ELSEWHERE, Upshot.OVERDRAWN)
        reasons = self._sum(step) if added_up else self._bearing(step)
        conclusion = [self._so(step)] if step.seats else []
        return " ".join([*map(self._clue, step.clues), *reasons, *conclusion])

    def _clue(self, clue: Clue) -> str:
        words = self._words
        if clue.source is Source.TABLE:
            return words.gettext("There are {count} spies in all.", count=clue.most)
        proposal = self._puzzle.board.proposals[clue.proposal - 1]
        facts = {"mission": proposal.mission, "team": self.names(proposal.team)}
        if clue.source is Source.FAILS:
            return words.ngettext(
                "Mission {mission} had a Fail card, so its team ({team}) held at least one spy.",
                "Mission {mission} had {count} Fail cards, "
                "so its team ({team}) held at least {count} spies.",
                clue.least,
                **facts,
            )
        if clue.source is Source.EXACT_FAILS:
            return words.ngettext(
                "Mission {mission} had one Fail card, so its team ({team}) held exactly one spy.",
                "Mission {mission} had {count} Fail cards, "
                "so its team ({team}) held exactly {count} spies.",
                clue.least,
                **facts,
            )
        name = self.names(clue.given) if clue.given else ""
        return words.gettext(_VOTES[clue.source], name=name, number=clue.proposal, **facts)

    def _bearing(self, step: Step) -> Iterator[str]:
        """What is known of those whom the step's one clue concerns."""
        words = self._words
        if step.upshot is Upshot.TOO_FEW:
            names = self.names(step.loyal)
            yield words.gettext("But too many are loyal for that: {names}.", names=names)
        elif step.upshot is Upshot.TOO_MANY and step.clues[0].most:
            names = self.names(step.spies)
            yield words.gettext("But {names} would make more than that.", names=names)
        elif step.upshot is Upshot.TOO_MANY:
            name = self.names(step.spies[:1])
            yield words.gettext("But that clears {name}, who is a spy.", name=name)
        else:
            if step.upshot is Upshot.OUTSIDE:
                yield words.ngettext(
                    "One more spy is outside that team.",
                    "The other {count} spies are outside that team.",
                    self._puzzle.board.spy_count - step.clues[0].most,
                )
            if step.spies:
                yield words.ngettext(
                    "You know that {names} is a spy.",
                    "You know that {names} are spies.",
                    len(step.spies),
                    names=self.names(step.spies),
                )
            if step.loyal == (self._puzzle.you,):
                yield words.gettext("You are loyal.")
            elif step.loyal:
                yield words.gettext("Known to be loyal: {names}.", names=self.names(step.loyal))

    def _sum(self, step: Step) -> Iterator[str]:
        words, count = self._words, self._puzzle.board.spy_count
        if step.loyal:
            yield words.gettext(
                "These teams share only the loyal ({names}), so their spies differ.",
                names=self.names(step.loyal),
            )
        elif len(step.clues) > 1:
            yield words.gettext("These teams share nobody.")
        if step.spies:
            yield words.gettext("Found elsewhere: {names}.", names=self.names(step.spies))
        if step.upshot is Upshot.OVERDRAWN:
            yield words.gettext("That makes more than the {count} spies there are.", count=count)
        else:
            yield words.gettext("With {count} spies in all, none is left over.", count=count)

    def _so(self, step: Step | Supposition) -> str:
        words, count, names = self._words, len(step.seats), self.names(step.seats)
        if step.are_spies:
            return words.ngettext(
                "So {names} is a spy.", "So {names} are spies.", count, names=names
            )
        return words.ngettext("So {names} is loyal.", "So {names} are loyal.", count, names=names)
