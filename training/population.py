"""The opponents of training: every seat of every game draws its own habits.

The ranges are wide on purpose. A policy that beats all of them cannot lean on the quirks of one.
"""

import numpy as np

from resistance.deduction.features import softmax
from training.signs import SIGNS, SIGNS_OF_CONDUCT, decisive

_ORDERLY, _WARY, _ADAPTING = 0.5, 0.25, 0.2  # shares of the tables
# At a wary table, a No is no sign of a spy, and a Yes from outside is one.
_WARY_SIGNS = {
    "spy_rejected_the_opening": 0,
    "spy_rejected_a_success": 0,
    "spy_approved_from_outside": 0.7,
    "spy_approved_a_dirty_team_from_outside": 0.9,
}
_QUIRKS = (
    *("suspicion_limit", "wants_a_place", "slips", "agreeable", "grumpy", "likes_a_place"),
    *("stubborn", "selfish", "sly", "fears_crowds", "nods", "polite_opening", "leads_blindly"),
)
_COURTESIES = ("backs_own", "passes_fifth", "seats_self", "blunt_at_end", "pair_eagerness")


class Habits:
    """Arrays of games, seats. A table shares a leaning, so that some are all blunt or all sly."""

    def __init__(self, rng, games, players, studious, lesson):
        """`studious` is the share of each table that goes by the package's own reader. Some tables
        weigh the signs by the `lesson`, which was learned from the expert's latest games.
        """
        shape = (games, players)

        def some(share):
            return rng.random(shape) < share

        def between(low, high):
            return rng.uniform(low, high, shape).astype(np.float32)

        share, most = np.array(list(SIGNS.values()), np.float32).T
        heeds, strength = rng.random((2, *shape, len(SIGNS)), np.float32)
        care = rng.random((games, 1))
        weights = (heeds < share * (0.75 + 0.5 * care[..., None])) * most * (0.2 + 0.8 * strength)
        weights[..., SIGNS_OF_CONDUCT] *= some(0.65 + 0.35 * care)[..., None]
        weights *= np.exp(between(-0.7, 1.4))[..., None]
        weights[..., 0] = -80
        self.weights = weights
        self.studies = some(studious[:, None])
        self.demands = np.where(some(0.2), 0.01, between(0.15, 0.98))
        self.relents = between(0, 0.2) * some(0.4)
        self.suspicion_limit = np.where(some(0.25), between(0.52, 0.9), 0)
        self.trusts_opening, self.backs_own = some(0.65), some(0.85)
        self.minds_full_teams, self.wants_a_place = some(0.75), some(0.08)
        self.passes_fifth, self.seats_self = some(0.96), some(0.9)
        self.slips = between(0, 0.15) * some(0.4 * (1 - care))
        # Some loyal players vote badly: by whim, for anything, or only for their own teams.
        poor = some(0.35 * (1 - care))
        self.slips = np.where(poor & some(0.5), between(0.15, 0.5), self.slips)
        self.agreeable, self.grumpy = poor & some(0.3), poor & some(0.15)
        self.likes_a_place, self.stubborn, self.selfish = some(0.08), some(0.05), some(0.08)
        self.whims = np.where(some(0.7), 0.02, between(0.05, 1))
        self.insight = between(0.3, 4)

        blunt = rng.uniform(0.15, 0.95, (games, 1))
        self.blunt = np.where(some(blunt), np.where(some(0.75), 1, between(0.3, 1)), 0)
        self.blunt_at_end = np.where(some(0.6), 1, self.blunt)
        # Some spies vote exactly as they would if they were loyal, to the very end.
        self.sly = some(rng.uniform(0, 0.6, (games, 1)))
        self.fears_crowds, self.nods = some(0.3), some(0.06)
        self.polite_opening, self.polite_on_full = some(0.6), some(0.4)
        self.blocks_fifth = some(0.65 * blunt)
        self.shuns_fellows, self.leads_blindly = some(0.65), some(0.3)
        self.eagerness = np.where(some(0.65), 1, between(0.15, 1))
        self.opening_eagerness = np.where(some(0.5), 1, between(0, 0.7) * some(0.4))
        self.pair_eagerness = np.where(some(0.7), 1, between(0, 0.8) * some(0.5))
        self.sharing = rng.choice(6, shape, p=[0.3, 0.12, 0.16, 0.14, 0.1, 0.18])

        # At an orderly table nobody has quirks, few read votes, and most spies hide until the end.
        orderly = rng.random((games, 1)) < _ORDERLY
        self.weights[..., SIGNS_OF_CONDUCT] *= (~orderly | some(0.35))[..., None]
        self.weights[..., 1:] *= np.where(orderly, between(0.3, 0.9), 1)[..., None]
        steady = dict.fromkeys(_QUIRKS, False) | dict.fromkeys(_COURTESIES, True)
        steady |= {
            "demands": np.where(some(0.15), 0.1, between(0.5, 1)),
            "relents": between(0.05, 0.15),
            "blunt": some(0.3),
            "trusts_opening": some(0.3),
            "shuns_fellows": some(0.3),
            "whims": 0.02,
            "eagerness": np.where(some(0.15), 0, between(0.7, 1)),
            "opening_eagerness": between(0.2, 1),
            "sharing": np.where(some(0.3), self.sharing, 5),
        }
        vars(self).update({k: np.where(orderly, x, vars(self)[k]) for k, x in steady.items()})

        # At a wary table, those who are left out mostly reject, above all on the first mission.
        wary = rng.random((games, 1)) < _WARY
        self.wariness = wary * rng.uniform(0.55, 0.95, (games, 1)) * np.ones(shape)
        for sign, weight in _WARY_SIGNS.items():
            heeded = self.weights[..., list(SIGNS).index(sign)]
            heeded[:] = np.where(wary, weight * between(0.3, 1.5), heeded)
        self.trusts_opening &= ~wary
        self.polite_opening &= ~wary
        self.blunt = np.where(wary, self.blunt * between(0, 0.6), self.blunt)
        self.weights[rng.random(games) < _ADAPTING, :, 1:] = lesson[1:]

    def keep(self, rows):
        vars(self).update({name: each[rows] for name, each in vars(self).items()})

    def views(self, now, signs, secrets):
        """Games, seats, sets: what each believes, or as a spy would believe if loyal."""
        scores = np.where(self.studies[..., None], np.log(now.views + 1e-20), self.weights @ signs)
        # A commander lets only some of its knowledge show. Other loyal players hold nothing back.
        insight = np.where(secrets.commands, self.insight, np.float32(30) * ~secrets.spy)
        scores += insight[..., None] * secrets.possible
        return softmax(scores - 500 * (1 - now.layout.loyal)) + 1e-20

    def teams(self, rng, now, views, knowledge, spy):
        """The team that each leader names."""
        layout, teams_named = now.layout, np.zeros(len(now), int)
        for rows, teams, clean in now.by_task():
            at = rows, now.leader[rows]
            merit = np.log(views[at] @ clean.T + 1e-6)
            merit *= ~(spy[at] & self.leads_blindly[at])[:, None]
            merit += self.whims[at][:, None] * rng.gumbel(size=merit.shape)
            merit += 50 * (self.seats_self[at][:, None] & (teams >> at[1][:, None] & 1))
            aboard = knowledge[at] @ layout.aboard[teams].T
            misfit = np.abs(aboard - now.needed[rows, None]).round()
            merit -= 20 * misfit * (spy[at] & self.shuns_fellows[at])[:, None]
            teams_named[rows] = teams[merit.argmax(1)]
        return teams_named

    def votes(self, rng, now, team, views, knowledge, spy):
        layout = now.layout
        aboard, leads = layout.seated[team] > 0, layout.seated[1 << now.leader] > 0
        clean = layout.clean(team, now.needed)
        appeal = np.einsum("bns,bs->bn", views, clean) / (now.best_chance(views))
        worst = ((views @ layout.spy) * aboard[:, None]).max(2)
        demands = self.demands * (1 - self.relents * now.rejections[:, None])
        loyal = np.where(self.suspicion_limit > 0, worst < self.suspicion_limit, appeal >= demands)
        loyal |= aboard & self.likes_a_place
        left_out = ~aboard & now.full[:, None]
        loyal &= ~(left_out & self.minds_full_teams) & (aboard | ~self.wants_a_place)
        loyal = (loyal | self.agreeable) & ~self.grumpy
        loyal ^= rng.random(spy.shape) < self.slips
        opening, fifth = now.opening[:, None], now.last_chance[:, None]
        balks = np.where(aboard, 0.4 * opening, np.where(opening | (appeal < 0.9), 1, 0.3))
        loyal = np.where(opening & (self.wariness > 0), True, loyal)
        loyal &= rng.random(spy.shape) >= self.wariness * balks
        loyal |= opening & self.trusts_opening | leads & self.backs_own | fifth & self.passes_fifth

        count = np.einsum("bns,bs->bn", knowledge, layout.aboard[team]).round()
        needed, late = now.needed[:, None], decisive(now)[:, None]
        blunt = (count >= needed) & ~((count > needed) & self.fears_crowds & ~late) | self.nods
        blunt &= ~(left_out & self.polite_on_full & ~late) & (aboard | ~self.selfish)
        blunt |= opening & self.polite_opening | leads & self.backs_own
        shows = rng.random(spy.shape) < np.where(late, self.blunt_at_end, self.blunt)
        as_spy = np.where(fifth, ~self.blocks_fifth, np.where(shows, blunt, loyal))
        return np.where(spy & ~self.sly, as_spy, loyal)

    def cards(self, rng, now, team, knowledge, spy):
        """Whether each seat would play fail, were it a spy on the team."""
        layout = now.layout
        aboard, leads = layout.seated[team] > 0, layout.seated[1 << now.leader] > 0
        count = np.einsum("bns,bs->bn", knowledge, layout.aboard[team]).round()
        spies_aboard = aboard & spy
        fellow_leads = (spies_aboard & leads).any(1, keepdims=True) & ~leads
        first, coin = spies_aboard.cumsum(1) == 1, rng.random(spy.shape) < 0.5
        shared = np.choose(self.sharing, [True, False, leads, ~fellow_leads, first, coin])
        chance = self.eagerness * np.where(now.opening[:, None], self.opening_eagerness, 1)
        chance *= np.where(now.size[:, None] == 2, self.pair_eagerness, 1)
        needed = now.needed[:, None]
        wants = (rng.random(spy.shape) < chance) & (shared | (count <= needed)) & (count >= needed)
        return wants | decisive(now)[:, None] & ~self.stubborn
