"""The opponents of training: every seat of every game draws its own habits.

The ranges are wide on purpose. A policy that beats all of them cannot lean on the quirks of one.
"""

import numpy as np

from resistance.bots.mind.layout import TINY, normalised, softmax
from resistance.bots.mind.tells import TELLS, best_chance

# For each sign, the share of players who heed it and the most weight that one gives it.
_HEEDED = {
    "spy_let_it_pass": (0.8, -3.0),
    "spy_let_the_first_pass": (0.6, -2.0),
    "spy_let_a_decisive_one_pass": (0.3, -4.0),
    "more_spies_than_fails": (0.5, -1.5),
    "spies_on_a_failure": (0.2, 1.0),
    "spy_led_a_clean_team": (0.6, -2.0),
    "spy_led_too_many_spies": (0.5, -1.2),
    "spy_led_from_outside": (0.4, 2.0),
    "spy_approved_a_clean_team": (0.7, -1.3),
    "spy_rejected_a_dirty_team": (0.7, -1.3),
    "spy_approved_too_many_spies": (0.3, -0.6),
    "spy_rejected_the_fifth": (0.8, 6.0),
    "spy_approved_a_full_team_from_outside": (0.65, 3.0),
    "spy_rejected_the_opening": (0.35, 1.5),
    "spy_rejected_own_place": (0.25, -0.8),
    "spy_approved_a_failure": (0.35, 1.2),
    "spy_rejected_a_success": (0.35, 1.2),
    "loyal_approved_a_dirty_team": (0.2, -0.4),
    "loyal_rejected_a_clean_team": (0.2, -0.4),
    "loyal_led_a_dirty_team": (0.25, -0.8),
}
_FIRST_SIGN_OF_CONDUCT = list(TELLS).index("spy_led_a_clean_team")

# Who holds a seat.
HABIT, IMITATOR, EXPERT = range(3)


class Habits:
    """Arrays of games, seats. A table shares a leaning, so that some are all blunt or all sly."""

    def __init__(self, rng, games, players):
        shape = (games, players)

        def some(share):
            return rng.random(shape) < share

        def between(low, high):
            return rng.uniform(low, high, shape).astype(np.float32)

        share, most = np.array([_HEEDED.get(name, (0, 0)) for name in TELLS], np.float32).T
        heeds, strength = rng.random((2, *shape, len(TELLS)), np.float32)
        care = rng.random((games, 1))
        weights = (heeds < share * (0.75 + 0.5 * care[..., None])) * most * (0.2 + 0.8 * strength)
        weights[..., _FIRST_SIGN_OF_CONDUCT:] *= some(0.65 + 0.35 * care)[..., None]
        weights *= np.exp(between(-0.7, 1.4))[..., None]
        weights[..., 0] = -80
        self.weights = weights
        self.studies = some(0.2)
        self.demands = np.where(some(0.2), 0.01, between(0.15, 0.98))
        self.relents = between(0, 0.2) * some(0.4)
        self.suspicion_limit = np.where(some(0.25), between(0.52, 0.9), 0)
        self.trusts_opening, self.backs_own = some(0.65), some(0.85)
        self.minds_full_teams, self.wants_a_place = some(0.75), some(0.08)
        self.passes_fifth, self.seats_self = some(0.96), some(0.9)
        self.slips = between(0, 0.15) * some(0.4 * (1 - care))
        self.likes_a_place, self.stubborn, self.selfish = some(0.08), some(0.05), some(0.08)
        self.whims = np.where(some(0.7), 0.02, between(0.05, 1))
        self.insight = between(0.3, 4)

        blunt = rng.uniform(0.15, 0.95, (games, 1))
        self.blunt = np.where(some(blunt), np.where(some(0.75), 1, between(0.3, 1)), 0)
        self.blunt_at_end = np.where(some(0.6), 1, self.blunt)
        self.fears_crowds, self.nods = some(0.3), some(0.06)
        self.polite_opening, self.polite_on_full = some(0.6), some(0.4)
        self.blocks_fifth = some(0.65 * blunt)
        self.shuns_fellows, self.leads_blindly = some(0.65), some(0.3)
        self.eagerness = np.where(some(0.65), 1, between(0.15, 1))
        self.opening_eagerness = np.where(some(0.5), 1, between(0, 0.7) * some(0.4))
        self.pair_eagerness = np.where(some(0.7), 1, between(0, 0.8) * some(0.5))
        self.sharing = rng.choice(6, shape, p=[0.3, 0.12, 0.16, 0.14, 0.1, 0.18])

    def keep(self, rows):
        vars(self).update({name: each[rows] for name, each in vars(self).items()})

    def views(self, layout, tells, studied, secrets):
        """Games, seats, sets: what each believes, or as a spy would believe if loyal."""
        scores = np.where(self.studies[..., None], studied[:, None], self.weights @ tells)
        # A commander lets only some of its knowledge show. Other loyal players hold nothing back.
        insight = np.where(secrets.commands, self.insight, np.float32(30) * ~secrets.spy)
        scores += insight[..., None] * secrets.possible
        return normalised(softmax(scores - 500 * (1 - layout.loyal)))

    def teams(self, rng, rounds, views, knowledge, spy):
        """The team that each leader names."""
        layout, teams_named = rounds.layout, np.zeros(len(rounds), int)
        for rows, teams, clean in rounds.by_task():
            at = rows, rounds.leader[rows]
            merit = np.log(views[at] @ clean.T + 1e-6)
            merit *= ~(spy[at] & self.leads_blindly[at])[:, None]
            merit += self.whims[at][:, None] * rng.gumbel(size=merit.shape)
            merit += 50 * (self.seats_self[at][:, None] & (teams >> at[1][:, None] & 1))
            aboard = knowledge[at] @ layout.aboard[teams].T
            misfit = np.abs(aboard - rounds.needed[rows, None]).round()
            merit -= 20 * misfit * (spy[at] & self.shuns_fellows[at])[:, None]
            teams_named[rows] = teams[merit.argmax(1)]
        return teams_named

    def votes(self, rng, rounds, views, knowledge, spy):
        layout = rounds.layout
        aboard, leads = layout.seated[rounds.team] > 0, layout.seated[1 << rounds.leader] > 0
        clean = layout.clean(rounds.team, rounds.needed)
        appeal = np.einsum("bns,bs->bn", views, clean) / (best_chance(rounds, views) + TINY)
        worst = ((views @ layout.spy) * aboard[:, None]).max(2)
        demands = self.demands * (1 - self.relents * rounds.rejections[:, None])
        loyal = np.where(self.suspicion_limit > 0, worst < self.suspicion_limit, appeal >= demands)
        loyal |= aboard & self.likes_a_place
        left_out = ~aboard & rounds.full[:, None]
        loyal &= ~(left_out & self.minds_full_teams) & (aboard | ~self.wants_a_place)
        loyal ^= rng.random(spy.shape) < self.slips
        opening, fifth = rounds.opening[:, None], rounds.last_chance[:, None]
        loyal |= opening & self.trusts_opening | leads & self.backs_own | fifth & self.passes_fifth

        count = np.einsum("bns,bs->bn", knowledge, layout.aboard[rounds.team]).round()
        needed, decisive = rounds.needed[:, None], rounds.decisive[:, None]
        blunt = (count >= needed) & ~((count > needed) & self.fears_crowds & ~decisive) | self.nods
        blunt &= ~(left_out & self.polite_on_full & ~decisive) & (aboard | ~self.selfish)
        blunt |= opening & self.polite_opening | leads & self.backs_own
        shows = rng.random(spy.shape) < np.where(decisive, self.blunt_at_end, self.blunt)
        as_spy = np.where(fifth, ~self.blocks_fifth, np.where(shows, blunt, loyal))
        return np.where(spy, as_spy, loyal)

    def cards(self, rng, rounds, knowledge, spy):
        """Whether each seat would play fail, were it a spy on the team."""
        layout = rounds.layout
        aboard, leads = layout.seated[rounds.team] > 0, layout.seated[1 << rounds.leader] > 0
        count = np.einsum("bns,bs->bn", knowledge, layout.aboard[rounds.team]).round()
        spies_aboard = aboard & spy
        fellow_leads = (spies_aboard & leads).any(1, keepdims=True) & ~leads
        first, coin = spies_aboard.cumsum(1) == 1, rng.random(spy.shape) < 0.5
        shared = np.choose(self.sharing, [True, False, leads, ~fellow_leads, first, coin])
        chance = self.eagerness * np.where(rounds.opening[:, None], self.opening_eagerness, 1)
        chance *= np.where(rounds.size[:, None] == 2, self.pair_eagerness, 1)
        needed = rounds.needed[:, None]
        wants = (rng.random(spy.shape) < chance) & (shared | (count <= needed)) & (count >= needed)
        return wants | rounds.decisive[:, None] & ~self.stubborn
