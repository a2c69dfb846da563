"""What bots say at the table.

Nothing here takes a role or any knowledge. Each remark follows from the public board, reasoning as
if the speaker were loyal, so a spy's words are exactly a loyal player's.
"""

from collections.abc import Container
from typing import Final
from zlib import crc32

from resistance.bots.explanation import Explanation, explain_moves
from resistance.bots.remark import Remark, percent
from resistance.game import Board, Proposal
from resistance.game.seats import Seats

__all__ = ["Explanation", "Remark", "explain_moves", "suspicions", "why_proposed", "why_rejected"]

# How far above the chance of a stranger a seat must be to be called suspect.
_SUSPECT: Final = 0.08
_MOST_OBJECTING: Final = 2


def speakers(board: Board, bots: Container[int]) -> list[int]:
    """The bots that say why they propose this team, or why they rejected the last one."""
    if board.phase.name == "vote":
        return [board.leader] if board.leader in bots else []
    if board.outcome or not board.rejections:
        return []
    last, count = board.proposals[-1], len(board.players)
    in_turn = [(last.leader + step) % count for step in range(1, count)]
    return [seat for seat in in_turn if seat in bots and seat not in last.approve][:_MOST_OBJECTING]


def unasked(board: Board, seat: int) -> Remark:
    """What one of the `speakers` says."""
    return why_proposed(board) if board.team else why_rejected(board, seat)


def why_proposed(board: Board) -> Remark:
    """The leader's reason for the team that is being voted on."""
    assert board.team is not None, "a team is being voted on"
    speaker, team = board.leader, board.team
    others = tuple(seat for seat in team if seat != speaker)
    played = _played(board)
    if board.last_chance:
        return Remark("propose_last_chance")
    if not played:
        return _one_of(board, speaker, [Remark("propose_opening"), Remark("propose_test", others)])
    chances = _spy_chances(board, speaker)
    reasons = [
        Remark("propose_same_team", (), (each.mission,))
        for each in played
        if each.team == team and not each.fails
    ]
    tainted = {seat for each in played if each.fails for seat in each.team}
    proven = {seat for each in played if not each.fails for seat in each.team} - tainted
    if good := tuple(seat for seat in others if seat in proven):
        reasons.append(Remark("propose_good_record", good))
    if tainted and tainted.isdisjoint(others):
        reasons.append(Remark("propose_no_failures", others))
    if untried := tuple(seat for seat in others if seat not in tainted | proven):
        reasons.append(Remark("propose_untried", untried))
    if (suspects := _suspects(board, chances)) and suspects[0] not in team:
        reasons.append(Remark("propose_leaves_out", suspects[:1]))
    left_out = [chances[seat] for seat in range(len(chances)) if seat not in (speaker, *team)]
    if max(chances[seat] for seat in others) < min(left_out):
        reasons.append(Remark("propose_most_trusted", others))
    return _one_of(board, speaker, reasons or [Remark("propose_see_votes")])


def why_rejected(board: Board, seat: int) -> Remark:
    """Why this seat voted against the latest proposal."""
    proposal = board.proposals[-1]
    team, played = proposal.team, _played(board, before=proposal)
    others = tuple(each for each in team if each != seat)
    if seat == proposal.leader:
        return _one_of(board, seat, [Remark("reject_own_probe"), Remark("reject_own_wait")])
    reasons = []
    loyal_count = len(board.players) - board.spy_count
    if seat not in team and len(team) - board.fails_needed(proposal.mission) >= loyal_count - 1:
        return _one_of(board, seat, [Remark("reject_needs_me"), Remark("reject_counting")])
    for each in played:
        if not each.fails:
            continue
        if set(each.team) <= set(team):
            return Remark("reject_failed_team", (), (each.mission,))
        if again := tuple(member for member in others if member in each.team):
            reasons.append(Remark("reject_failed_member", again, (each.mission,)))
    suspects = _suspects(board, _spy_chances(board, seat)) if played else ()
    if aboard := tuple(each for each in suspects if each in team):
        reasons.append(Remark("reject_suspect", aboard[:1]))
    if proposal.leader in suspects:
        reasons.append(Remark("reject_leader", (proposal.leader,)))
    if not reasons and seat not in team:
        reasons = [Remark("reject_left_out"), Remark("reject_not_vouching")]
    return _one_of(board, seat, reasons or [Remark("reject_wait"), Remark("reject_unsure")])


def suspicions(board: Board, seat: int) -> Remark:
    """Whom this seat says it suspects."""
    if not board.proposals:
        return Remark("suspect_too_early")
    chances = _spy_chances(board, seat)
    suspects = _suspects(board, chances)[:2]
    if not suspects:
        return Remark("suspect_nobody")
    # Habits prove nothing, and under `basic` neither does a fail.
    figures = tuple(min(percent(chances[each]), 99) for each in suspects)
    return Remark("suspect_two" if len(suspects) > 1 else "suspect_one", suspects, figures)


def _played(board: Board, before: Proposal | None = None) -> list[Proposal]:
    return [each for each in board.proposals if each.fails is not None and each is not before]


def _spy_chances(board: Board, speaker: int) -> list[float]:
    from resistance.deduction import believe, spy_sets

    members = spy_sets(len(board.players)).members
    weights = believe(board).chances * (1 - members[:, speaker])
    if not weights.any():
        # The history proves the speaker a spy, and nothing true can be said of the others.
        return [0.0] * len(board.players)
    return [float(chance) for chance in weights @ members / weights.sum()]


def _suspects(board: Board, chances: list[float]) -> Seats:
    """The seats that stand out, the most suspect first."""
    stranger = board.spy_count / (len(board.players) - 1)
    ranked = sorted(range(len(chances)), key=lambda seat: -chances[seat])
    return tuple(seat for seat in ranked[: board.spy_count] if chances[seat] > stranger + _SUSPECT)


def _one_of(board: Board, speaker: int, remarks: list[Remark]) -> Remark:
    """Varied, yet fixed by public facts, so that the choice can hide nothing."""
    facts = (speaker, board.players, board.team, board.proposals[-1:], len(board.proposals))
    return remarks[crc32(repr(facts).encode()) % len(remarks)]
