"""A game in sentences, for the replay and the shared screen alike. It names no module.

It is made from the engine's views alone, so it tells what its watchers knew and no more.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.deduction.analysis import Analysis
from resistance.game import Board, Event, Finding, Reason, Role, Side, Statement, View
from resistance.game.modules import steps_in_play
from resistance.game.phases import Voting
from resistance.game.records.record import StandInMove
from resistance.game.records.story import Happening, happenings
from resistance.game.records.verdicts import Verdict, verdict
from resistance.game.roles import COUNTED, Card
from resistance.game.seats import Seats
from resistance.game.sightings import fates
from resistance.wording import Words, events
from resistance.wording.evidence import percent, trail
from resistance.wording.language import N_, aliased
from resistance.wording.missions import mission_name
from resistance.wording.modules import step_text
from resistance.wording.modules.texts import CARD_NAMES
from resistance.wording.played import cards_played, movers
from resistance.wording.roles import role_name, side_name

# More would not fit a screen that is read from a sofa.
_MOST_IN_FINALE: Final = 3
_PHASES: Final = {Happening.TEAM: "proposal", Happening.VOTE: "vote", Happening.COUNT: "mission"}
_HIT: Final = aliased(N_("A hit: {name} is the commander."), N_("A hit: {name} is Merlin."))
_MISS: Final = aliased(N_("A miss: the commander is {name}."), N_("A miss: Merlin is {name}."))
_NOW: Final = {
    Side.SPIES: N_("{name} is now a spy."),
    Side.RESISTANCE: N_("{name} is now in the resistance."),
}


class Played(NamedTuple):
    """`counted` is None for a card that was taken out."""

    seat: int
    card: Card
    counted: Card | None


class Beat(NamedTuple):
    """One thing that happened, with the `board` after it and the `seats` that it is about.

    All saw its `line` and its `note`. The `secrets` and `cards` are those that the watchers know.
    A summary keeps the `notable` ones. One that turned a mission's result `favours` a side.
    """

    happening: Happening
    board: Board
    title: str
    line: str
    note: str = ""
    secrets: tuple[str, ...] = ()
    seats: Seats = ()
    cards: tuple[Played, ...] = ()
    notable: bool = False
    favours: Side | None = None
    turning_point: bool = False

    @property
    def moment(self) -> int:
        return moment_of(self.board)

    @property
    def event(self) -> Event | None:
        return self.board.events[-1] if self.happening is Happening.EVENT else None

    @property
    def phase(self) -> tuple[int, str]:
        """The proposal and the phase under which its moves are filed."""
        event = self.event
        return (event.after, event.kind) if event else (self.moment, _PHASES[self.happening])


class Telling(NamedTuple):
    """The `finale` is what decided the game. The shot is in no round."""

    beats: list[Beat]
    rounds: list[list[Beat]]
    finale: list[Beat]


def moment_of(board: Board) -> int:
    """0 is the deal. The shot belongs to the ending, which comes after the last proposal."""
    voting = isinstance(board.interrupted or board.phase, Voting)
    return len(board.proposals) + (voting or board.shot is not None)


def tell(
    words: Words,
    turns: Sequence[Sequence[View]],
    analysis: Analysis | None = None,
    untold: Collection[int] = (),
) -> Telling:
    """`turns` hold the watchers' views at each turn so far. The analysis of the whole game adds
    its turning point, the stand-ins and the lies. Nobody noted the `untold` proposals' cards.
    """
    beats = [beat for beat in _Teller(words, turns, analysis, untold).beats() if beat.line]

    def missions_before(beat: Beat) -> int:
        return beat.board.missions_played - (beat.happening is Happening.COUNT)

    played = (beat for beat in beats if not beat.board.shot)
    rounds = [list(run) for _, run in groupby(played, missions_before)]
    return Telling(beats, rounds, _finale(beats, rounds[-1]) if turns[-1][0].revealed else [])


def _finale(beats: Sequence[Beat], last_round: Sequence[Beat]) -> list[Beat]:
    """The last blow, after whatever else handed the winners a mission, the lead or a player.

    Where nothing did, the vote that sent the last team stands in its place.
    """
    *earlier, last = beats
    outcome = last.board.outcome
    assert outcome
    if outcome.reason is Reason.SHOT_HIT:
        return [last]
    steps = [(before.board, beat) for before, beat in pairwise(earlier) if beat.event]
    switches = [beat for was, beat in steps if was.sides_changed != beat.board.sides_changed]
    causes = [
        beat
        for was, beat in steps
        if beat.favours is outcome.winner
        or (beat in last_round and was.leader != beat.board.leader)
        or (last.board.sides_changed and beat is switches[-1])
    ]
    if not causes and last.happening is Happening.COUNT:
        causes = [beat for beat in last_round if beat.happening is Happening.VOTE][-1:]
    return [*causes, last][-_MOST_IN_FINALE:]


class _Teller:
    def __init__(
        self,
        words: Words,
        turns: Sequence[Sequence[View]],
        analysis: Analysis | None,
        untold: Collection[int],
    ) -> None:
        self.words, self.analysis, self.untold = words, analysis, untold
        self.board, self.revealed = turns[-1][0].board, turns[-1][0].revealed
        self.watchers = [view.you for view in turns[-1] if view.you]
        self.roles: dict[int, Role] = {you.seat: you.role for you in self.watchers}
        if self.revealed:
            self.roles = dict(enumerate(self.revealed.deal.roles))
        self.news = _news(turns)
        self.stand_ins: Collection[StandInMove] = analysis.stand_in_moves if analysis else ()
        self.said = analysis.board.statements if analysis else ()

    def beats(self) -> Iterator[Beat]:
        before = Board.start(self.board.players, self.board.rules, self.board.first_leader)
        for happening, board in happenings(self.board):
            if happening is Happening.EVENT:
                yield self._event(before, board)
            elif happening is Happening.TEAM:
                yield self._team(board, board.leader, board.mission, board.team or ())
            elif happening is Happening.VOTE:
                yield self._turning(self._vote(board))
            else:
                yield self._turning(self._count(board))
            before = board

    def _team(self, board: Board, leader: int, mission: int | None, team: Seats) -> Beat:
        number = moment_of(board)
        line = self.words.gettext(
            "{leader} proposes for mission {mission}: {names}",
            leader=movers(self.words, board, [leader], self.stand_ins, number, "proposal"),
            mission=mission,
            names=events.names(board, team),
        )
        title = self.words.gettext("Proposal {number}", number=number)
        return Beat(Happening.TEAM, board, title, line, seats=team)

    def _vote(self, board: Board) -> Beat:
        words, each = self.words, board.proposals[-1]
        notes = events.vote_verdict(words, board, each), events.tie_note(words, board, each)
        secrets: tuple[str, ...] = ()
        if board.outcome:
            against = board.everyone_but(*each.approve)
            names = movers(words, board, against, self.stand_ins, len(board.proposals), "vote")
            notes = notes[0], words.gettext("Against: {names}.", names=names)
            secrets = self._spies_aboard(board)
        elif self.revealed and self._loses_the_game(board):
            loyal = [seat for seat in each.approve if not self._spy(board, seat)]
            names = movers(words, board, loyal, self.stand_ins, len(board.proposals), "vote")
            backed = words.gettext("Loyal votes for it: {names}.", names=names)
            secrets = (*self._spies_aboard(board), *([backed] if loyal else []))
        return self._team(board, each.leader, each.mission, each.team)._replace(
            happening=Happening.VOTE,
            note=" ".join(notes).strip(),
            secrets=secrets,
            notable=each.approved or bool(board.outcome),
        )

    def _loses_the_game(self, board: Board) -> bool:
        outcome, is_last = self.board.outcome, len(board.proposals) == len(self.board.proposals)
        return is_last and outcome is not None and outcome.reason is Reason.THREE_FAILURES

    def _count(self, board: Board) -> Beat:
        words, each = self.words, board.proposals[-1]
        cards = self._cards(board)
        if self.revealed:
            lines = cards_played(words, board, self.revealed, len(board.proposals), self.stand_ins)
            secrets = [line for _, line in lines]
            quiet = [c.seat for c in cards if c.card is Card.SUCCESS and self._spy(board, c.seat)]
            if quiet:
                number = len(board.proposals)
                who = [movers(words, board, [s], self.stand_ins, number, "mission") for s in quiet]
                one_or_more = words.ngettext(
                    "{names} is a spy, but plays Success.",
                    "{names} are spies, but play Success.",
                    len(quiet),
                    names=words.listed(who),
                )
                secrets.append(one_or_more)
        else:
            secrets = [
                words.gettext(
                    "{name} plays: {card}",
                    name=board.players[own.seat],
                    card=words.gettext(CARD_NAMES[own.card]),
                )
                for own in cards
            ]
        return Beat(
            Happening.COUNT,
            board,
            mission_name(words, each.mission),
            events.mission_verdict(words, board, each),
            events.cards_note(words, board, each),
            tuple(secrets),
            each.team,
            cards,
            notable=True,
        )

    def _event(self, before: Board, board: Board) -> Beat:
        words, event = self.words, board.events[-1]
        step = steps_in_play(board.rules)[event.kind]
        check, owner = step.check_in(event), step.card_in(event)
        secrets = [self._learned(board, *each) for each in self.news[len(board.events) - 1]]
        seen = check or (event.actor, owner)
        if liar := next((each for each in self.said if self._belies(each, event, *seen)), None):
            name = board.players[liar.seat]
            secrets.append(words.gettext("{name} then lies about it.", name=name))
        turned = [s for s in self.roles if self._spy(board, s) != self._spy(before, s)]
        secrets += [
            words.gettext(_NOW[board.side_of(self.roles[seat])], name=board.players[seat])
            for seat in turned
        ]
        if before.proposals != board.proposals:  # It has undone an approval.
            secrets += self._spies_aboard(board)
        if board.shot:
            secrets += self._shot(board, event.seats[0])
        favours = self._favours(board) if owner is not None else None
        if favours:
            mission = board.proposals[-1].mission
            if favours is Side.RESISTANCE:
                secrets.append(words.gettext("That saves mission {mission}.", mission=mission))
            else:
                secrets.append(words.gettext("That sinks mission {mission}.", mission=mission))
        note = ""
        if event.actor is not None and StandInMove(event.after, event.kind, event.actor) in (
            self.stand_ins
        ):
            note = words.gettext("A bot moved for: {names}", names=board.players[event.actor])
        chosen = step.optional and not events.is_pass(board, event)
        return Beat(
            Happening.EVENT,
            board,
            words.gettext(step_text(event.kind).name),
            events.event_line(words, board, event),
            note,
            tuple(secrets),
            tuple(seat for seat in (event.actor, *event.seats, *turned) if seat is not None),
            notable=bool(check or owner is not None or chosen or turned or board.shot),
            favours=favours,
        )

    def _turning(self, beat: Beat) -> Beat:
        """The turning point is told with the last that its proposal showed."""
        point = self.analysis.turning_point if self.analysis else None
        if not (self.analysis and point and point.proposal == beat.moment):
            return beat
        if beat.happening is Happening.VOTE and self.board.proposals[beat.moment - 1].approved:
            return beat
        before, after = self.analysis.suspicion[point.proposal - 1 : point.proposal + 1]
        moved = self.words.gettext(
            "Suspicion turns here: {name} goes from {before} to {after}.",
            name=self.board.players[point.accused],
            before=percent(self.words, before[point.accused]),
            after=percent(self.words, after[point.accused]),
        )
        line = f"{moved} {trail(self.words, point)}"
        return beat._replace(secrets=(*beat.secrets, line), notable=True, turning_point=True)

    def _learned(self, board: Board, seat: int, news: Event | Finding) -> str:
        words, name = self.words, board.players[seat]
        if isinstance(news, Finding):
            line = words.gettext("The check shows: {side}", side=side_name(words, news.side))
            role = self.roles.get(news.seat)
            misled = role and board.side_of(role) is not news.side
            return f"{line} ({role_name(words, role)})" if role and misled else line
        if news.option:
            card = events.option_name(words, news.kind, news.option)
            return words.gettext("{name} sees: {card}", name=name, card=card)
        return f"{name}: {events.seen_line(words, board, news)}"

    def _belies(self, said: Statement, event: Event, viewer: int | None, seen: int | None) -> bool:
        """Whether this is an untrue report of what the event showed."""
        of_card = steps_in_play(self.board.rules)[event.kind].card_in(event) is not None
        return (
            (said.after, said.seat, said.about) == (event.after, viewer, seen)
            and said.stance.claims_sight
            and bool(said.stance.card) == of_card
            and self.revealed is not None
            and verdict(self.board, self.revealed, said) is Verdict.UNTRUE
        )

    def _shot(self, board: Board, target: int) -> list[str]:
        words, role = self.words, self.roles[target]
        if role is Role.COMMANDER:
            return [words.gettext(_HIT, name=board.players[target])]
        commander = next(seat for seat, each in self.roles.items() if each is Role.COMMANDER)
        return [
            words.gettext(_MISS, name=board.players[commander]),
            words.gettext("The target's role: {role}", role=role_name(words, role)),
        ]

    def _spies_aboard(self, board: Board) -> tuple[str, ...]:
        if not self.revealed:
            return ()
        if spies := [seat for seat in board.proposals[-1].team if self._spy(board, seat)]:
            names = events.names(board, spies)
            return (self.words.gettext("Spies on that team: {names}.", names=names),)
        return (self.words.gettext("That team has no spy."),)

    def _favours(self, board: Board) -> Side | None:
        """The side that won the mission, if it would have lost it but for the latest event."""
        mission, number = board.proposals[-1].mission, len(board.proposals)
        if not self.revealed or number in self.untold:
            return None
        rest = (*board.events[:-1], *self.board.events[len(board.events) :])
        otherwise = self._cards(replace(self.board, events=rest), number)
        ends = [each.counted for each in otherwise]
        succeeded = self.board.results[mission - 1]
        if board.succeeds(mission, *map(ends.count, COUNTED)) == succeeded:
            return None
        return Side.RESISTANCE if succeeded else Side.SPIES

    def _cards(self, board: Board, number: int = 0) -> tuple[Played, ...]:
        """Those that are known of this proposal, from 1; by default, of the latest."""
        number = number or len(board.proposals)
        each = board.proposals[number - 1]
        if number in self.untold:
            return ()
        if self.revealed:
            known = {seat: self.revealed.card(seat, each.mission) for seat in each.team}
        else:
            known = {
                you.seat: next(
                    (c for c in COUNTED if each.mission in you.missions(c)), Card.SUCCESS
                )
                for you in self.watchers
                if you.seat in each.team
            }
        return tuple(
            Played(seat, card, fates(board, number, seat, [card]).get(card))
            for seat, card in known.items()
        )

    def _spy(self, board: Board, seat: int) -> bool:
        return board.side_of(self.roles[seat]) is Side.SPIES


def _news(turns: Sequence[Sequence[View]]) -> defaultdict[int, list[tuple[int, Event | Finding]]]:
    """What each event, by its place on the board, showed to single watchers."""
    found: defaultdict[int, list[tuple[int, Event | Finding]]] = defaultdict(list)
    for before, after in pairwise(turns):
        first, all_events = len(before[0].board.events), after[0].board.events
        for old, new in zip((v.you for v in before), (v.you for v in after), strict=True):
            if old and new and old is not new:
                own = (n for n in range(first, len(all_events)) if all_events[n].actor == new.seat)
                shown = new.findings[len(old.findings) :] + new.seen[len(old.seen) :]
                found[next(own, first)] += [(new.seat, news) for news in shown]
    return found
