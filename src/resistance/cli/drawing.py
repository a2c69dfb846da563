"""A game drawn in the terminal, from boards and views alone. Colour only repeats a sign."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Final, NamedTuple

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from resistance.cli.console import nearest, printable
from resistance.game import Board, Event, Proposal, Side, View
from resistance.game.position import Token
from resistance.game.records.record import StandInMove
from resistance.game.records.story import Happening, happenings
from resistance.game.roles import Card
from resistance.game.rules import MISSIONS, REJECTIONS_TO_LOSE
from resistance.wording import Words, events
from resistance.wording.modules import token_text
from resistance.wording.modules.texts import CARD_NAMES
from resistance.wording.options import PRESET_TEXTS, rules_in_force
from resistance.wording.played import cards_played
from resistance.wording.roles import side_change, side_name, unmasked


class Signs(NamedTuple):
    yes: str
    no: str
    leader: str
    due: str
    full: str
    empty: str
    reverse: str


_UNICODE: Final = Signs("✓", "✗", "★", "▸", "●", "○", "↺")
_ASCII: Final = Signs("+", "-", "*", ">", "x", ".", "~")

_COLOURS: Final = {Side.RESISTANCE: "bold bright_blue", Side.SPIES: "bold bright_red"}
_GOOD, _BAD = _COLOURS[Side.RESISTANCE], _COLOURS[Side.SPIES]
_CARD_COLOURS: Final = {Card.SUCCESS: _GOOD, Card.FAIL: _BAD}
_OTHER: Final = "bold yellow"
_NAME_WIDTH: Final = 20
_CELL_WIDTH: Final = 5
# Ordinary text holds these (soft hyphens, joiners, a flag's tags), and a terminal needs none.
_UNSEEN: Final = re.compile("[\xad\u061c\u200b-\u200f\u2060\ufeff\U000e0020-\U000e007f]")


def legible(text: str, encoding: str) -> str:
    """Text that is safe to print, less only the accents and signs that this encoding lacks."""
    text = printable(_UNSEEN.sub("", text))
    return "".join(char if _encodes(char, encoding) else nearest(char) for char in text)


def _encodes(text: str, encoding: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text


class Drawing:
    """Things to pass to `console.print`, fitted to that console's encoding and width."""

    def __init__(self, console: Console, words: Words) -> None:
        self._console = console
        self._words = words
        self._signs = _UNICODE if _encodes("".join(_UNICODE), console.encoding) else _ASCII

    def text(self, text: str, style: str = "") -> Text:
        """One line of any text, players' names included."""
        return Text(legible(text, self._console.encoding), style)

    def rules(self, board: Board) -> RenderableType:
        words, rules = self._words, board.rules
        listed = Table.grid(padding=(0, 1))
        for line in rules_in_force(words, rules):
            listed.add_row("-", self.text(line))
        return Group(self.text(words.gettext(PRESET_TEXTS[rules.preset].name), "bold"), listed)

    def board(self, board: Board, waiting_for: Sequence[int] = ()) -> RenderableType:
        """The missions, the rejection track and the players."""
        return Group(self.missions(board), self.rejections(board), self.seats(board, waiting_for))

    def missions(self, board: Board) -> RenderableType:
        words = self._words
        table = Table(box=box.ROUNDED)
        for mission in MISSIONS:
            due = self._signs.due + " " if mission == board.mission else ""
            title = words.gettext("Mission {mission}", mission=mission)
            table.add_column(self.text(due + title), justify="center", overflow="fold")
        table.add_row(*(self._space(board, mission) for mission in MISSIONS))
        return table

    def rejections(self, board: Board) -> Text:
        left = REJECTIONS_TO_LOSE - board.rejections
        track = " ".join(self._signs.full * board.rejections + self._signs.empty * left)
        return self.text(self._words.gettext("Rejections in a row: {track}", track=track))

    def seats(self, board: Board, waiting_for: Sequence[int] = ()) -> RenderableType:
        """The players in seat order, numbered from 1, each with their marks in words."""
        words = self._words
        playing, tokens = board.outcome is None, defaultdict[str, list[int | None]](list)
        for token, copies in Counter(board.tokens).items():
            text = token_text(token.kind)
            name = words.gettext(text.name)
            name = name if words.avalon or text.rule else words.noun(name)
            tokens[name + f" ×{copies}" * (copies > 1)].append(token.seat)
        marks = {
            words.gettext("leader"): (board.leader,) if playing else (),
            words.gettext("on the team"): board.team or (),
            **tokens,
            words.gettext("would lead the fifth proposal"): (
                (board.last_chance_leader,) if playing and not board.last_chance else ()
            ),
            words.gettext("deciding"): waiting_for,
        }
        table = Table.grid(padding=(0, 2))
        for seat, name in enumerate(board.players):
            its_marks = ", ".join(mark for mark, seats in marks.items() if seat in seats)
            table.add_row(f"{seat + 1:2}", self.text(name, "bold"), self.text(its_marks))
        return table

    def news(self, before: Board, after: Board) -> Iterator[Text]:
        """All that happened between two boards of one game, however far apart, in order."""
        for happening, board in happenings(after, since=before):
            if happening is Happening.EVENT:
                yield from self._event(board, board.events[-1])
            elif happening is Happening.TEAM:
                yield from self._proposed(board)
            elif happening is Happening.VOTE:
                yield from self.vote(board, board.proposals[-1])
            else:
                yield from self.cards(board, board.proposals[-1])

    def vote(self, board: Board, proposal: Proposal) -> Iterator[Text]:
        """A vote's reveal, by name."""
        words, signs = self._words, self._signs
        against = [seat for seat in range(len(board.players)) if seat not in proposal.approve]
        if proposal.approve:
            line = words.gettext("For: {names}", names=events.names(board, proposal.approve))
            yield self.text(f"  {signs.yes} {line}", "green")
        if against:
            line = words.gettext("Against: {names}", names=events.names(board, against))
            yield self.text(f"  {signs.no} {line}", "yellow")
        verdict = events.vote_verdict(words, board, proposal)
        yield self.text(f"  {verdict} {events.tie_note(words, board, proposal)}".rstrip())

    def cards(self, board: Board, proposal: Proposal) -> Iterator[Text]:
        """A mission's reveal. The cards are sorted, so their order tells nothing."""
        words = self._words
        cards = [
            self.text("[" + words.gettext(CARD_NAMES[card]) + "]", _CARD_COLOURS.get(card, _OTHER))
            for card in board.cards_shown(proposal)
        ]
        yield Text("  ") + Text(" ").join(cards)
        verdict = events.mission_verdict(words, board, proposal)
        style = _GOOD if board.results[proposal.mission - 1] else _BAD
        yield self.text(f"  {verdict} {events.cards_note(words, board, proposal)}", style)

    def history(self, board: Board) -> RenderableType:
        """Players by proposals, in as many grids as the console's width needs."""
        if not board.proposals:
            return Group()
        words, signs = self._words, self._signs
        footer = self.text(words.gettext("Fail cards"))
        labels = [self.text(words.gettext("Mission")), *map(self.text, board.players), footer]
        label_width = min(_NAME_WIDTH, max(label.cell_len for label in labels))
        fit = max(1, (self._console.width - label_width - 1) // _CELL_WIDTH)
        parts: list[RenderableType] = []
        for start in range(0, len(board.proposals), fit):
            shown = board.proposals[start : start + fit]
            table = Table(box=box.SIMPLE, show_edge=False, padding=0, show_footer=True)
            table.add_column(labels[0], footer, width=label_width, no_wrap=True, overflow="crop")
            for proposal in shown:
                table.add_column(f"  {proposal.mission}", self._outcome(board, proposal))
            for seat, name in enumerate(labels[1:-1]):
                table.add_row(name, *(self._cell(proposal, seat) for proposal in shown))
            parts += [table, Text()]
        legend = words.gettext(
            "{leader} leader, [ ] on the team, {yes} for, {no} against, / team rejected",
            leader=signs.leader,
            yes=signs.yes,
            no=signs.no,
        )
        if any(each.reverses for each in board.proposals):
            legend += f", {signs.reverse} " + words.gettext(CARD_NAMES[Card.REVERSE])
        return Group(*parts, self.text(legend))

    def ending(self, view: View, stand_ins: Collection[StandInMove] = ()) -> RenderableType:
        """Who won and why, with everyone unmasked. Empty until the game is over."""
        words, board, secrets = self._words, view.board, view.revealed
        if board.outcome is None or secrets is None:
            return Group()
        table = Table.grid(padding=(0, 2))
        for seat, role in enumerate(secrets.deal.roles):
            title = unmasked(words, role, seat == secrets.deal.assassin)
            side = board.side_of(role)
            if side is not role.side:
                title += f" ({words.noun(side_change(words, board, role))})"
            elif words.avalon or role in board.rules.special_roles:
                title += f" ({words.noun(side_name(words, side))})"
            table.add_row(self.text(board.players[seat], "bold"), self.text(title, _COLOURS[side]))
        played = [
            self.text(words.gettext("Mission {mission} – {line}", mission=each.mission, line=line))
            for number, each in enumerate(board.proposals, 1)
            for _, line in cards_played(words, board, secrets, number, stand_ins)
        ]
        headline = f"{events.winner(words, board.outcome)}. {events.reason(words, board.outcome)}"
        told = (*played, Text()) if played else ()
        return Group(self.text(headline, _COLOURS[board.outcome.winner]), Text(), *told, table)

    def _proposed(self, board: Board) -> Iterator[Text]:
        line = self._words.gettext(
            "{leader} proposes for mission {mission}: {names}",
            leader=board.players[board.leader],
            mission=board.mission,
            names=events.names(board, board.team or ()),
        )
        yield Text()
        yield self.text(line, "bold")
        if board.last_chance:
            warning = self._words.gettext("If this fifth team is rejected too, the spies win.")
            yield self.text("  " + warning, _BAD)

    def _event(self, board: Board, event: Event) -> Iterator[Text]:
        """A card that is laid in the middle comes with its rule."""
        if line := events.event_line(self._words, board, event):
            yield self.text(line, "bold")
        if event.option and not event.seats and Token(event.option, None) in board.tokens:
            yield self.text("  " + self._words.gettext(token_text(event.option).rule), "dim")

    def _space(self, board: Board, mission: int) -> Text:
        words, result = self._words, board.results[mission - 1]
        lines = [self.text(words.gettext("team of {size}", size=board.team_size(mission)))]
        if result is not None:
            word = words.gettext("succeeded") if result else words.gettext("failed")
            sign, style = (self._signs.yes, _GOOD) if result else (self._signs.no, _BAD)
            lines.append(self.text(f"{sign} {word}", style))
        elif board.fails_needed(mission) > 1:
            lines.append(self.text(words.gettext("needs 2 Fails")))
        return Text("\n").join(lines)

    def _cell(self, proposal: Proposal, seat: int) -> Text:
        signs = self._signs
        vote = (signs.yes, "green") if seat in proposal.approve else (signs.no, "yellow")
        left, right = "[]" if seat in proposal.team else "  "
        return Text.assemble(signs.leader if seat == proposal.leader else " ", left, vote, right)

    def _outcome(self, board: Board, proposal: Proposal) -> Text:
        if proposal.fails is None:
            return Text("  ?" if proposal.approved else "  /")
        succeeded = board.results[proposal.mission - 1]
        sign, style = (self._signs.yes, _GOOD) if succeeded else (self._signs.no, _BAD)
        return Text(
            f"{proposal.fails}{self._signs.reverse * proposal.reverses}{sign}".rjust(4), style
        )
