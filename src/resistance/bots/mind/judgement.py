"""One seat's view, turned into the odds of each of its moves."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from resistance.bots.mind import manners
from resistance.bots.mind.layout import Array
from resistance.bots.mind.outlook import GUIDE, PLAIN, SPY, Outlook, Seat
from resistance.bots.mind.policy import odds, shipped
from resistance.bots.sides import is_spy
from resistance.deduction import believe
from resistance.deduction.history import bits, rows_of
from resistance.game import Board, Knowledge, Propose, Role
from resistance.game.claims import claims
from resistance.game.phases import OnMission

# The bots of one table all ask about the same board.
position_of = lru_cache(maxsize=64)(Outlook.of)


class Judgement:
    """`parameters` names a file of networks."""

    def __init__(self, parameters: str, board: Board, you: Knowledge, sharpness: float) -> None:
        if isinstance(board.phase, OnMission):
            # A card is played in the position in which its team was voted on.
            tries = rows_of(board.rules, len(board.players), board.proposals)[-1].attempt
            board = replace(board, proposals=board.proposals[:-1], rejections=tries)
        self._networks, self._sharpness = shipped(parameters), sharpness
        self.team = np.array([bits(board.team or ())])
        self.board, self.now = board, position_of(board)
        self.me = _seat(board, you, self.now)

    def teams(self, seed: int) -> dict[Propose, float]:
        listed, allowed = manners.teams(self.now, self.me, np.random.default_rng(seed))
        seated, mission = self.now.layout.seated, int(self.now.mission[0]) + 1
        moves = [Propose(tuple(np.flatnonzero(seated[t]).tolist()), mission) for t in listed[0]]
        return dict(zip(moves, self._odds("team", listed, allowed), strict=True))

    def vote(self) -> float:
        """The chance that it approves."""
        allowed = manners.votes(self.now, self.me, self.team)
        return self._odds("vote", self.team[:, None], allowed)[1]

    def card(self) -> float:
        """The chance that it plays Fail, as a spy."""
        allowed = manners.cards(self.now, self.me, self.team)
        return self._odds("card", self.team[:, None], allowed)[1]

    def _odds(self, task: str, teams: Array, allowed: Array) -> list[float]:
        chances, _ = odds(self._networks, task, self.now, self.me, teams, allowed, self._sharpness)
        return list(map(float, chances[0]))


def _seat(board: Board, you: Knowledge, now: Outlook) -> Seat:
    # Its own cards are left out, since a request need not list them.
    belief = believe(board, you, own_cards=False).chances
    spy, commands = is_spy(board, you), you.role is Role.COMMANDER
    own = [each for each in claims(board).sides.values() if each.seat == you.seat]
    parts = (
        you.seat,
        SPY if spy else GUIDE if commands or you.role is Role.BODYGUARD else PLAIN,
        commands,
        belief,
        now.views[0, you.seat] if spy or commands else belief,
        bits(tuple(each.about for each in own if each.stance.accuses)),
        bits(tuple(each.about for each in own if each.stance.condemns)),
    )
    return Seat(*(np.array([part]) for part in parts))
