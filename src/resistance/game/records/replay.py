"""Hold a record to the rules by playing it on a board."""

from collections import deque
from collections.abc import Container, Iterator, Mapping

from msgspec.structs import replace

from resistance.game.board import Board
from resistance.game.deal import Deal, check_assassin
from resistance.game.errors import IllegalMove, IllegalRecord
from resistance.game.modules import Checking, Shooting
from resistance.game.phases import OnMission
from resistance.game.records.record import Record, RecordedCheck, RecordedProposal
from resistance.game.roles import Side
from resistance.game.seats import check_seat, sorted_seats
from resistance.game.statements import check_statements


def replay(record: Record) -> Board:
    """The board at the record's end. Secrets are checked where they are given.

    Raises IllegalRecord, which names the rule broken and the proposal that broke it.
    """
    return deque(replay_steps(record), maxlen=1)[0]


def replay_steps(record: Record) -> Iterator[Board]:
    """The board at the start, then after each team, vote, mission, check and shot.

    A statement joins at the last step of the proposal that it came after, so never before a
    result or a check that it may speak of. A bad record gives its valid beginning, then raises
    IllegalRecord.
    """
    number = None
    try:
        board = Board.start(record.players, record.rules, record.first_leader)
        deal = _checked_deal(record)
        check_statements(record.statements, len(record.players), len(record.proposals))
        yield (board := _hear(board, record))
        saboteurs: set[int] = set()
        for number, proposal in enumerate(record.proposals, 1):  # noqa: B007
            steps = _play(board, proposal, record.assassin)
            board = steps[-1] = _hear(steps[-1], record)
            _check_cards(record, proposal)
            saboteurs.update(proposal.saboteurs or ())
            if len(saboteurs) > board.most_fails(len(record.players)):
                raise IllegalMove("too_many_saboteurs", got=len(saboteurs), most=board.spy_count)
            yield from steps
        number = None
        if shot := _shoot(board, record, deal):
            yield (board := shot)
        _check_winner(record, board)
        _check_stand_ins(record)
    except IllegalMove as broken:
        error = IllegalRecord(broken.code, **broken.params)
        error.proposal = number
        raise error from None


def _checked_deal(record: Record) -> Deal | None:
    players = len(record.players)
    if record.roles is not None:
        deal = Deal(record.roles, record.first_leader, record.assassin)
        return deal.checked(players, record.rules)
    if record.assassin is not None:
        check_assassin(record.assassin, players, record.rules)
    return None


def _play(board: Board, proposal: RecordedProposal, assassin: int | None) -> list[Board]:
    if isinstance(board.phase, OnMission):
        raise IllegalMove("mission_result_missing", mission=board.phase.mission)
    if isinstance(board.phase, Checking):
        raise IllegalMove("check_missing")
    if board.outcome or isinstance(board.phase, Shooting):
        raise IllegalMove("game_over")
    if proposal.leader != board.leader:
        raise IllegalMove("wrong_leader", got=proposal.leader, expected=board.leader)
    steps = [board := board.propose(proposal.team, proposal.mission)]
    steps.append(board := board.count_votes(proposal.approve))
    if proposal.fails is not None:
        if not isinstance(board.phase, OnMission):
            raise IllegalMove("rejected_team_played")
        board = board.finish_mission(proposal.fails)
        if isinstance(board.phase, Shooting):
            board = replace(board, phase=board.phase.held_by(assassin))
        steps.append(board)
    if proposal.check is not None:
        steps.append(_inquire(board, proposal.check))
    return steps


def _hear(board: Board, record: Record) -> Board:
    if not record.statements:
        return board
    said = [each for each in record.statements if each.after == len(board.proposals)]
    return replace(board, statements=(*board.statements, *said))


def _inquire(board: Board, check: RecordedCheck) -> Board:
    if not isinstance(board.phase, Checking):
        raise IllegalMove("check_not_due")
    if check.inquisitor != board.phase.actor:
        raise IllegalMove("wrong_inquisitor", got=check.inquisitor, expected=board.phase.actor)
    return board.name_seat(check.target)


def _shoot(board: Board, record: Record, deal: Deal | None) -> Board | None:
    """The board after the shot; None if there is none, or nothing tells whether it hit."""
    if record.target is None:
        if isinstance(board.phase, Shooting) and record.winner:
            # The writer knew how the shot went, but not whom it was aimed at.
            return replace(board, phase=board.phase.then(record.winner is Side.SPIES))
        return None
    if not isinstance(board.phase, Shooting):
        raise IllegalMove("shot_not_due") if record.rules.has_shot else IllegalMove("no_shot")
    check_seat(record.target, len(record.players))
    hit = board.phase.hits(deal, record.target) if deal else record.winner is Side.SPIES
    after = board.name_seat(record.target, hit=hit)
    return after if deal or record.winner else None


def _check_cards(record: Record, proposal: RecordedProposal) -> None:
    if proposal.saboteurs is not None:
        saboteurs = sorted_seats(proposal.saboteurs, len(record.players))
        if len(saboteurs) != (proposal.fails or 0):
            raise IllegalMove("saboteurs_mismatch", got=len(saboteurs), fails=proposal.fails or 0)
        for seat in saboteurs:
            if seat not in proposal.team:
                raise IllegalMove("saboteur_not_on_team", seat=seat)
            if record.roles and not record.rules.may_sabotage(record.roles[seat]):
                raise IllegalMove("resistance_sabotaged", seat=seat)
    elif record.roles and proposal.fails:
        able = sum(record.rules.may_sabotage(record.roles[seat]) for seat in proposal.team)
        if proposal.fails > able:
            raise IllegalMove("impossible_fails", got=proposal.fails, most=able)


def _check_stand_ins(record: Record) -> None:
    for move in record.stand_in_moves:
        movers: Mapping[str, Container[int | None]] = {}
        if 0 < move.proposal <= len(record.proposals):
            each = record.proposals[move.proposal - 1]
            movers = {
                "proposal": [each.leader],
                "vote": range(len(record.players)),
                "mission": () if each.fails is None else each.team,
                "check": [each.check.inquisitor] if each.check else (),
                "shot": [record.assassin] if move.proposal == len(record.proposals) else (),
            }
        if move.seat not in movers.get(move.phase, ()):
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
