"""Hold a record to the rules by playing it on a board."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from resistance.game.acts.remarks import check_remarks
from resistance.game.acts.statements import check_statements
from resistance.game.board import Board
from resistance.game.deal import Deal, check_assassin
from resistance.game.errors import IllegalMove, IllegalRecord
from resistance.game.modules import Checking, Shooting
from resistance.game.modules.assassin import HIT, ending
from resistance.game.modules.hooks import Cards
from resistance.game.phases import OnMission, Proposing
from resistance.game.position import Event
from resistance.game.records.record import (
    Record,
    RecordedCheck,
    RecordedProposal,
    card_played,
    is_whole,
    tells_cards,
)
from resistance.game.roles import ROLES, Card, Side
from resistance.game.seats import sorted_seats
from resistance.game.sightings import possible_counts


def replay(record: Record) -> Board:
    """The board at the record's end. Secrets are checked where they are given.

    Raises IllegalRecord, which names the rule broken and the proposal that broke it.
    """
    return deque(replay_steps(record), maxlen=1)[0]


def replay_steps(record: Record) -> Iterator[Board]:
    """The board at the start, then after each team, vote, mission and module's event.

    Talk joins at the last step of the proposal that it came after, so never before a
    result or a check that it may speak of. A bad record gives its valid beginning, then raises
    IllegalRecord.
    """
    number = None
    try:
        board = Board.start(record.players, record.rules, record.first_leader)
        deal = _checked_deal(record)
        check_statements(record.statements, len(record.players), len(record.proposals))
        check_remarks(record.remarks, len(record.players), len(record.proposals))
        events = _Events(record, deal if is_whole(record) else None)
        steps = events.after(board)
        board = steps[-1] = _hear(steps[-1], record)
        yield from steps
        saboteurs: set[int] = set()
        for number, proposal in enumerate(record.proposals, 1):  # noqa: B007
            steps = _play(board, proposal, events)
            board = steps[-1] = _hear(steps[-1], record)
            saboteurs.update(proposal.saboteurs or ())
            _check_saboteurs(board, saboteurs)
            yield from steps
        number = None
        for board in _underway(board, events):  # noqa: B020
            yield board
        events.check_used_up()
        if shot := _shoot(board, record, deal):
            yield (board := shot)
        _check_winner(record, board)
        _check_stand_ins(record, board)
    except IllegalMove as broken:
        error = IllegalRecord(broken.code, **broken.params)
        error.proposal = number
        raise error from None


class _Events:
    """A record's events, entered as the board asks for them. With a `deal`, each is held to it."""

    def __init__(self, record: Record, deal: Deal | None) -> None:
        self.record = record
        self.cards: Cards = {}
        self._deal = deal
        self._left = deque(record.events)

    def after(self, board: Board, check: RecordedCheck | None = None) -> list[Board]:
        """This board, and one for each event up to the round's next phase or the record's end."""
        boards = [board]
        while step := board.step:
            if isinstance(step, Shooting):
                boards[-1] = replace(board, phase=step.held_by(self.record.assassin))
                break
            if isinstance(step, Checking):
                if check is None:
                    break
                board, check = _inquire(board, check), None
            elif self._left:
                board = self._enter(board, self._left.popleft())
            else:
                break
            boards.append(board)
        if check is not None:
            raise IllegalMove("check_not_due")
        return boards

    def check_used_up(self) -> None:
        if self._left:
            raise IllegalMove("event_not_due", kind=self._left[0].kind, after=self._left[0].after)

    def _enter(self, board: Board, event: Event) -> Board:
        step = board.step
        if step is None or step.name != event.kind:
            raise IllegalMove("event_missing", kind=board.phase.name)
        entered = board.enter(event)
        # The cards of a mission that is still out are in no record.
        deal = self._deal if self.cards or not _played(board) else None
        if deal and step.announce(board, deal.hidden(board, self.cards), event) != event:
            raise IllegalMove("event_against_secrets", kind=event.kind)
        if self.cards:
            self.cards = step.handled(self.cards, event)
        return entered


def _played(board: Board) -> bool:
    return isinstance(board.interrupted, OnMission) and board.interrupted.played


def _checked_deal(record: Record) -> Deal | None:
    players = len(record.players)
    if record.roles is not None:
        deal = Deal(record.roles, record.first_leader, record.assassin, record.decks)
        return deal.checked(players, record.rules)
    if record.assassin is not None:
        check_assassin(record.assassin, players, record.rules)
    return None


def _play(board: Board, proposal: RecordedProposal, events: _Events) -> list[Board]:
    if isinstance(board.phase, OnMission):
        raise IllegalMove("mission_result_missing", mission=board.phase.mission)
    if board.missions_over:
        raise IllegalMove("game_over")
    if proposal.leader != _settled(board).leader:
        raise IllegalMove("wrong_leader", got=proposal.leader, expected=board.leader)
    steps = events.after(board.propose(proposal.team, proposal.mission))
    voted = _settled(steps[-1]).count_votes(proposal.approve)
    if proposal.fails is None:
        steps += events.after(voted, proposal.check)
        if proposal.reverses:
            raise IllegalMove("impossible_reverses", got=proposal.reverses, most=0)
        _check_cards(voted, events, proposal)
        return steps
    steps += events.after(voted)
    if not isinstance(_settled(steps[-1]).phase, OnMission):
        raise IllegalMove("rejected_team_played")
    if proposal.saboteurs is not None and tells_cards(events.record, proposal):
        events.cards = {seat: card_played(proposal, seat) for seat in proposal.team}
    if (played := steps[-1].collect_cards()).step:
        steps += events.after(played)
    counted = _settled(steps[-1]).finish_mission(proposal.fails, proposal.reverses or 0)
    _check_cards(steps[-1], events, proposal)
    if events.record.rules.special_roles or events.record.events or proposal.reversers:
        _check_count(steps[-1], events.record, proposal)
    events.cards = {}
    return steps + events.after(counted, proposal.check)


def _underway(board: Board, events: _Events) -> list[Board]:
    underway = events.record.underway
    if underway is None:
        return []
    if underway.played:
        return events.after(board.collect_cards())
    return events.after(board.propose(underway.team, underway.mission))


def _settled(board: Board) -> Board:
    """The board, if no module's step is open on it."""
    if isinstance(board.phase, Checking):
        raise IllegalMove("check_missing")
    if board.step:
        raise IllegalMove("event_missing", kind=board.phase.name)
    return board


def _hear(board: Board, record: Record) -> Board:
    if not (record.statements or record.remarks):
        return board
    said = [each for each in record.statements if each.after == len(board.proposals)]
    made = [each for each in record.remarks if each.after == len(board.proposals)]
    return replace(board, statements=(*board.statements, *said), remarks=(*board.remarks, *made))


def _inquire(board: Board, check: RecordedCheck) -> Board:
    assert board.step
    if check.inquisitor != board.step.actor:
        raise IllegalMove("wrong_inquisitor", got=check.inquisitor, expected=board.step.actor)
    return board.enter(board.event([check.target]))


def _shoot(board: Board, record: Record, deal: Deal | None) -> Board | None:
    """The board after the shot; None if there is none, or nothing tells whether it hit."""
    if record.target is None:
        if isinstance(board.phase, Shooting) and record.winner:
            # The writer knew how the shot went, but not whom it was aimed at.
            over = ending(hit=record.winner is Side.SPIES)
            return replace(board, phase=over, interrupted=None, queue=())
        return None
    if not isinstance(board.phase, Shooting):
        raise IllegalMove("shot_not_due") if record.rules.has_shot else IllegalMove("no_shot")
    if deal:
        aimed = board.event([record.target])
        return board.enter(board.phase.announce(board, deal.hidden(board, {}), aimed))
    after = board.enter(board.event([record.target], HIT if record.winner is Side.SPIES else None))
    return after if record.winner else None


def _check_cards(board: Board, events: _Events, proposal: RecordedProposal) -> None:
    """`board` is that before the count, and `events.cards` are those that it counts."""
    roles, fails = events.record.roles, proposal.fails or 0
    able = [s for s in proposal.team if not roles or Card.FAIL in board.cards_of(roles[s])]
    if proposal.saboteurs is None:
        if fails > (most := board.most_shown(len(able))):
            raise IllegalMove("impossible_fails", got=fails, most=most)
        return
    saboteurs = sorted_seats(proposal.saboteurs, len(board.players))
    got = len(saboteurs)
    if events.record.events and proposal.fails is not None and set(saboteurs) <= set(proposal.team):
        # A module may have handled the cards. If some are untold, `_check_count` judges.
        got = [*events.cards.values()].count(Card.FAIL) if events.cards else fails
    if got != fails:
        raise IllegalMove("saboteurs_mismatch", got=got, fails=fails)
    for seat in saboteurs:
        if seat not in proposal.team:
            raise IllegalMove("saboteur_not_on_team", seat=seat)
        if seat not in able:
            raise IllegalMove("resistance_sabotaged", seat=seat)


def _check_count(board: Board, record: Record, proposal: RecordedProposal) -> None:
    """Roles, cards that were seen or handled, and the count must all fit together."""
    hands = {
        seat: set(board.cards_of(record.roles[seat]) if record.roles else board.hand)
        for seat in proposal.team
    }
    for card, seats in proposal.played.items():
        for seat in {*sorted_seats(seats, len(board.players)), *proposal.team}:
            hand = hands.get(seat, set())
            hands[seat] = hand & {card} if seat in seats else hand - {card}
            if not hands[seat]:
                raise IllegalMove("card_against_role", seat=seat)
    if tuple(number or 0 for number in proposal.count.values()) not in possible_counts(
        board, hands
    ):
        raise IllegalMove("count_against_cards")


def _check_saboteurs(board: Board, saboteurs: set[int]) -> None:
    if len(saboteurs) <= board.spy_count or board.rules.anyone_may_sabotage:
        return
    may_turn = [
        r for r in board.rules.special_roles if ROLES[r].partner and r.side is not Side.SPIES
    ]
    if len(saboteurs) > (most := board.spy_count + len(may_turn)):
        raise IllegalMove("too_many_saboteurs", got=len(saboteurs), most=most)


def _check_stand_ins(record: Record, board: Board) -> None:
    if not record.stand_in_moves:
        return
    made = {(each.after, each.kind, each.actor) for each in board.events}
    made.add((len(record.proposals), Shooting.name, record.assassin))
    for number, each in enumerate(record.proposals, 1):
        made.add((number, Proposing.name, each.leader))
        made.update((number, "vote", seat) for seat in range(len(record.players)))
        made.update((number, OnMission.name, seat) for seat in each.team if each.fails is not None)
    for move in record.stand_in_moves:
        if (move.proposal, move.phase, move.seat) not in made:
            raise IllegalMove(
                "no_such_move", proposal=move.proposal, phase=move.phase, seat=move.seat
            )


def _check_winner(record: Record, board: Board) -> None:
    if record.winner is None:
        return
    if board.outcome is None:
        raise IllegalMove("winner_too_early")
    if board.outcome.winner != record.winner:
        raise IllegalMove("wrong_winner", got=record.winner, expected=board.outcome.winner)
