"""Hold a record to the rules by playing it on a board."""

from resistance.game.board import Board
from resistance.game.errors import IllegalMove, IllegalRecord
from resistance.game.phases import OnMission
from resistance.game.record import Record, RecordedProposal
from resistance.game.roles import Deal, may_sabotage
from resistance.game.seats import sorted_seats


def replay(record: Record) -> Board:
    """The board at the record's end. Secrets are checked where they are given.

    Raises IllegalRecord, which names the rule broken and the proposal that broke it.
    """
    number = None
    try:
        board = Board.start(record.players, record.rules, record.first_leader)
        if record.roles is not None:
            Deal(record.roles, record.first_leader).checked(len(record.players))
        saboteurs: set[int] = set()
        for number, proposal in enumerate(record.proposals, 1):  # noqa: B007
            board = _play(board, proposal)
            _check_cards(record, proposal)
            saboteurs.update(proposal.saboteurs or ())
            if len(saboteurs) > board.most_fails(len(record.players)):
                raise IllegalMove("too_many_saboteurs", got=len(saboteurs), most=board.spy_count)
        number = None
        _check_winner(record, board)
    except IllegalMove as broken:
        error = IllegalRecord(broken.code, **broken.params)
        error.proposal = number
        raise error from None
    return board


def _play(board: Board, proposal: RecordedProposal) -> Board:
    if isinstance(board.phase, OnMission):
        raise IllegalMove("mission_result_missing", mission=board.phase.mission)
    if not board.outcome and proposal.leader != board.leader:
        raise IllegalMove("wrong_leader", got=proposal.leader, expected=board.leader)
    board = board.propose(proposal.team, proposal.mission).count_votes(proposal.approve)
    if proposal.fails is None:
        return board
    if not isinstance(board.phase, OnMission):
        raise IllegalMove("rejected_team_played")
    return board.finish_mission(proposal.fails)


def _check_cards(record: Record, proposal: RecordedProposal) -> None:
    if proposal.saboteurs is not None:
        saboteurs = sorted_seats(proposal.saboteurs, len(record.players))
        if len(saboteurs) != (proposal.fails or 0):
            raise IllegalMove("saboteurs_mismatch", got=len(saboteurs), fails=proposal.fails or 0)
        for seat in saboteurs:
            if seat not in proposal.team:
                raise IllegalMove("saboteur_not_on_team", seat=seat)
            if record.roles and not may_sabotage(record.roles[seat], record.rules):
                raise IllegalMove("resistance_sabotaged", seat=seat)
    elif record.roles and proposal.fails:
        able = sum(may_sabotage(record.roles[seat], record.rules) for seat in proposal.team)
        if proposal.fails > able:
            raise IllegalMove("impossible_fails", got=proposal.fails, most=able)


def _check_winner(record: Record, board: Board) -> None:
    if record.winner is None:
        return
    if board.outcome is None:
        raise IllegalMove("winner_too_early")
    if board.outcome.winner != record.winner:
        raise IllegalMove("wrong_winner", got=record.winner, expected=board.outcome.winner)
