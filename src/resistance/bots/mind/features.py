"""What a learned bot weighs about a team, in terms that fit every size of table."""

from typing import Final

import numpy as np

from resistance.bots.mind.layout import Array, columns, normalised
from resistance.bots.mind.outlook import EARLIER_TRIES, USUAL_WARINESS, Outlook

FEATURES: Final = 79


def weigh(now: Outlook, seat: Array, belief: Array, teams: Array) -> Array:
    """Rows, teams, features, for a seat that holds this belief. `teams` is rows, teams."""
    outlook = _Outlook(now, seat, belief)
    situation = (each[:, None] if np.ndim(each) else each for each in outlook.situation())
    return columns(teams.shape, *outlook.about_teams(teams), *situation)


class _Outlook:
    """The table from one seat. `loyal` and `fellows` weigh the other seats by their likely side."""

    def __init__(self, now: Outlook, seat: Array, belief: Array) -> None:
        layout, proposals = now.layout, now.proposals[:, None].astype(np.float32)
        self.now, self.seat, self.belief, self.rows = now, seat, belief, np.arange(len(now))
        self.others = 1 - layout.seated[1 << seat]
        self.suspicion = belief @ layout.spy
        self.loyal = normalised(np.maximum(1 - self.suspicion, 0) * self.others)
        self.fellows = normalised(self.suspicion * self.others)
        self.common_view = np.einsum("bn,bns->bs", self.loyal, now.views)
        self.standing = self.common_view @ layout.spy
        self.naive = normalised(now.by_results * layout.loyal[seat])
        self.best, self.naive_best = now.best_chance(np.stack([belief, self.naive], axis=1)).T
        self.yes_rate = now.yeses / (proposals + 1)
        self.favour = now.favour * (4 / (proposals + 4))[..., None]
        self.popularity = np.einsum("bn,bnm->bm", self.loyal, self.favour)

    def about_teams(self, teams: Array) -> list[Array]:
        now, seat, rows = self.now, self.seat, self.rows
        layout = now.layout
        spare = layout.aboard[teams] - now.needed[:, None, None].astype(np.float32)
        safe = (spare < 0).astype(np.float32)
        trusting_leader = normalised(self.belief * layout.loyal[now.leader])
        beliefs = np.stack([self.belief, self.naive, trusting_leader, self.common_view], axis=1)
        chances = np.concatenate([beliefs, now.views], axis=1) @ safe.swapaxes(1, 2)
        clean, naive, if_leader_loyal, to_others = chances[:, :4].swapaxes(0, 1)
        appeals = chances[:, 4:] / now.best[..., None]
        own_appeals = (clean / self.best[:, None], naive / self.naive_best[:, None])
        spies, share = self.suspicion * self.others, 2 / now.size[:, None].astype(np.float32)
        turn = (np.arange(layout.players) - now.leader[:, None]) % layout.players
        of_members = [
            spies / 2,
            spies * (self.standing - self.standing[rows, seat][:, None]),
            spies * (turn < turn[rows, seat][:, None]),
            self.loyal * self.standing * 2,
            self.others * self.yes_rate * share,
            self.popularity * share,
            self.favour[rows, seat] * share,
            self.favour[rows, now.leader] * share,
        ]
        summed = layout.seated[teams] @ np.stack(of_members, axis=2, dtype=np.float32)
        trusted = now.trusted[:, None]
        return [
            clean,
            naive,
            if_leader_loyal,
            to_others,
            np.einsum("bks,bs->bk", (spare > 0).astype(np.float32), self.belief),
            *own_appeals,
            *map(_log, own_appeals),
            appeals[rows, seat],
            _log(appeals[rows, seat]),
            appeals[rows, now.leader],
            np.einsum("bnk,bn->bk", appeals, self.loyal),
            np.einsum("bnk,bn->bk", (appeals > 0.6).astype(np.float32), self.loyal),
            teams >> seat[:, None] & 1,
            teams >> now.leader[:, None] & 1,
            (trusted > 0) & ((trusted & ~teams == 0) | (teams & ~trusted == 0)),
            *summed.transpose(2, 0, 1),
        ]

    def situation(self) -> list[Array]:
        now, seat, rows = self.now, self.seat, self.rows
        layout = now.layout
        left = EARLIER_TRIES - now.rejections
        wait = (seat - now.leader) % layout.players
        coming = [(now.leader + step) % layout.players for step in (0, 1, 2, left)]
        later = now.results == 0
        later[rows, now.mission] = False
        found_out = np.einsum("bs,bs->b", self.common_view, self.belief)
        exposure = np.einsum("bs,bsn->bn", self.belief, now.commanders)
        rightness = np.einsum("bs,bns->bn", self.belief, now.rightness) / 4
        rivals = self.others * (self.suspicion < 0.5)
        about_seats = np.stack([self.yes_rate, self.popularity, self.standing, rightness])
        nos, votes = now.from_outside[rows, seat].T
        size = [layout.players == 5, (layout.players - 5) / 5, layout.loyal_count / layout.players]
        return [
            *(now.successes == count for count in (1, 2)),
            *(now.failures == count for count in (1, 2)),
            now.opening,
            now.rejections / 4,
            *(now.rejections == count for count in (0, 3, 4)),
            now.size / layout.loyal_count,
            now.size == 2,
            now.full,
            now.needed - 1,
            (now.sizes[rows, later.argmax(1)] - now.size) / 2,
            (later & (now.thresholds > 1)).any(1),
            *np.array(size),
            *now.flags.T,
            wait == 0,
            wait == 1,
            (wait > 0) & (wait <= left),
            wait == left,
            *(self.suspicion[rows, each] for each in coming),
            *(self.standing[rows, each] for each in coming[:2]),
            found_out,
            _log(found_out),
            (now.by_results @ layout.spy)[rows, seat],
            exposure[rows, seat] - (exposure * self.others).max(1),
            rightness[rows, seat] - np.where(rivals, rightness, -2).max(1),
            *about_seats[:, rows, seat],
            *np.einsum("fbn,bn->fb", about_seats, self.loyal),
            *np.einsum("fbn,bn->fb", about_seats, self.fellows),
            self.belief.max(1),
            self.best,
            2 * now.wariness(seat) - 1,
            2 * (nos + USUAL_WARINESS) / (votes + 1) - 1,
            now.proposals / (now.successes + now.failures + 1) / 2,
        ]


def _log(chances: Array) -> Array:
    return np.asarray(np.log(chances + 0.01) / 3 + 0.5)
