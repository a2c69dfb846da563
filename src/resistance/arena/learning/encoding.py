"""A view as a vector of 0s and 1s, and a move as a number: the forms that learners work with."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from resistance.arena.learning.module_features import (
    MOST_PROPOSALS,
    ROLES,
    ModuleFeatures,
    has_more,
    laid_out,
)
from resistance.game import Board, Move, Play, Propose, Rules, Side, View, Vote, setups
from resistance.game.acts.moves import CARDS
from resistance.game.acts.spellings import spelled
from resistance.game.modules import in_play
from resistance.game.modules.inquisitor import CHECKS_AFTER_MISSIONS_PLAYED, holders
from resistance.game.rules import MISSIONS, REJECTIONS_TO_LOSE
from resistance.game.seats import seat_sets

Bits = NDArray[np.int8]

WAIT: Final = 0
# Any further phase has a place only where it is in play, so that no space changes.
PHASES: Final = ("proposal", "vote", "mission", "check", "shot", "over")


class Actions:
    """`moves[action]` is that action's move. Action 0 is to wait, and has none."""

    def __init__(self, players: int, rules: Rules) -> None:
        board = Board.start([""] * players, rules)
        self._targeting = rules.targeting
        moves: list[Move] = [Vote(False), Vote(True), Play(False), Play(True)]
        moves += dict.fromkeys(
            Propose(team, mission if rules.targeting else None)
            for mission in MISSIONS
            for team in seat_sets(players, board.team_size(mission))
        )
        for step in (step for module in in_play(rules) for step in module.steps):
            if not step.by_deal:
                moves += [spelled(each, step.name) for each in step.widest(players).answers()]
        moves = [
            *dict.fromkeys([*moves, *(spelled(CARDS[card], "mission") for card in board.hand)])
        ]
        self.moves: tuple[Move | None, ...] = (None, *moves)
        self._numbers = {move: number for number, move in enumerate(self.moves)}

    def number(self, move: Move) -> int:
        """Raises KeyError if no game under these rules has this move."""
        if isinstance(move, Propose):
            move = Propose(move.team, move.mission if self._targeting else None)
        return self._numbers[move]

    def mask(self, view: View) -> Bits:
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.number(move) for move in view.legal_moves()] or WAIT] = 1
        return mask


class Features:
    """`slices[name]` is where that part of the vector lies. It is made from a view alone."""

    def __init__(self, players: int, rules: Rules) -> None:
        missions = len(MISSIONS)
        self._phases = [*dict.fromkeys([*PHASES, *setups.phases(rules)[1:]])]
        self._roles = [*dict.fromkeys([*ROLES, *rules.special_roles])]
        each_proposal = {
            "leader": players,
            "mission": missions,
            "team": players,
            "approve": players,
            "fails": max(map(Board.start([""] * players, rules).team_size, MISSIONS)) + 1,
        }
        widths = {
            "seat": players,
            "role": len(self._roles),
            "known_spies": players,
            "sabotaged": missions,
            "phase": len(self._phases),
            "leader": players,
            "mission": missions,
            "team": players,
            "rejections": REJECTIONS_TO_LOSE + 1,
            "succeeded": missions,
            "failed": missions,
        }
        if rules.special_roles:
            widths |= {"commanders": players, "assassin": 1}
        if rules.inquisitor:
            holders_in_all = len(CHECKS_AFTER_MISSIONS_PLAYED) + 1
            widths |= {"known_resistance": players, "inquisitors": holders_in_all * players}
        self.modules = ModuleFeatures(players, rules) if has_more(rules) else None
        if self.modules:
            widths |= self.modules.widths
            each_proposal |= {"reverses": len(Side), "overturned": 1}
        self._stride = sum(each_proposal.values())
        widths["history"] = MOST_PROPOSALS * self._stride
        self.size = sum(widths.values())
        self.slices = laid_out(widths)
        self.proposal_slices = laid_out(each_proposal)
        self._players = players
        self._public: tuple[Board, Bits] | None = None

    def encode(self, view: View) -> Bits:
        you = view.you
        assert you is not None
        # Every seat sees the same board, so it is encoded once.
        if self._public is None or self._public[0] is not view.board:
            self._public = view.board, self._encode_board(view.board)
        vector = self._public[1].copy()
        self._set(
            vector,
            seat=[you.seat],
            role=[self._roles.index(you.role)],
            known_spies=you.known_spies,
            sabotaged=[mission - 1 for mission in you.sabotaged],
            commanders=you.commanders,
            assassin=[0] * you.assassin,
        )
        if view.board.rules.inquisitor:
            loyal = [each for each in you.findings if each.side is Side.RESISTANCE]
            self._set(vector, known_resistance=[each.seat for each in loyal if not each.roles])
        if self.modules:
            self._set(vector, **self.modules.private(view.board, you))
        return vector

    def _encode_board(self, board: Board) -> Bits:
        vector = np.zeros(self.size, np.int8)
        at = {name: part.start for name, part in self.proposal_slices.items()}
        history = []
        for number, proposal in enumerate(board.proposals):
            places = [at["leader"] + proposal.leader, at["mission"] + proposal.mission - 1]
            places += [at["team"] + seat for seat in proposal.team]
            places += [at["approve"] + seat for seat in proposal.approve]
            places += [] if proposal.fails is None else [at["fails"] + proposal.fails]
            if self.modules:
                places += [at["reverses"] + each for each in range(proposal.reverses)]
                places += [at["overturned"]] * board.overturned(proposal)
            history += [number * self._stride + place for place in places]
        self._set(
            vector,
            phase=[self._phases.index(board.phase.name)],
            leader=[board.leader],
            mission=[board.mission - 1] if board.mission else [],
            team=board.team or (),
            rejections=[board.rejections],
            succeeded=[place for place, result in enumerate(board.results) if result],
            failed=[place for place, result in enumerate(board.results) if result is False],
            inquisitors=[turn * self._players + seat for turn, seat in enumerate(holders(board))],
            history=history,
            **(self.modules.public(board) if self.modules else {}),
        )
        return vector

    def _set(self, vector: Bits, **parts: Iterable[int]) -> None:
        slices = self.slices
        vector[[slices[name].start + each for name, part in parts.items() for each in part]] = 1
