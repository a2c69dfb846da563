from itertools import combinations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from resistance import Deal, Game, RandomBot, Record, Role, Rules, Side
from resistance.bots.selfplay import play_out
from resistance.game.records.record import RecordedProposal, StandInMove
from resistance.standings import START, Count, Facts, Habit, Season, facts_of, profile, standings
from resistance.standings.facts import SeatFacts
from resistance.standings.season import MOST_POINTS
from resistance.standings.tells import Sample, tells

NAMES = ("Ada", "Bořek", "Cyril", "Dana", "Eliška")
EVERYONE = (0, 1, 2, 3, 4)
# Seat 3 fails two missions beside different players, and seat 4 is never tried.
PLAIN = Record(
    rules=Rules("published"),
    players=NAMES,
    roles=(Role.RESISTANCE,) * 3 + (Role.SPY,) * 2,
    first_leader=0,
    proposals=(
        RecordedProposal(0, 1, (0, 1), EVERYONE, 0, ()),
        RecordedProposal(1, 2, (1, 3, 4), (3, 4)),
        RecordedProposal(2, 2, (0, 1, 3), (0, 1, 3), 1, (3,)),
        RecordedProposal(3, 3, (2, 3), (0, 2, 3), 1, (3,)),
        RecordedProposal(4, 4, (0, 1, 2), (0, 1, 2), 0, ()),
        RecordedProposal(0, 5, (0, 1, 2), (0, 1, 2), 0, ()),
    ),
)


class Nodder(RandomBot):
    def vote(self, view, you):
        return self.dice.random() < (0.9 if you.role.side is Side.SPIES else 0.55)


@pytest.fixture(scope="module")
def played():
    """Seat 0 has a tell, and the others play at random."""
    dice = Random(1)
    bots = [Nodder(dice), *[RandomBot(dice)] * 4]
    games = (Game.start(NAMES, Deal.draw(5, dice)) for _ in range(60))
    return [facts_of(play_out(game, bots).record()) for game in games]


def season_of(games, members=NAMES):
    season = Season()
    for at, facts in enumerate(games):
        season.add(facts, members, at)
    return season


def decided(spies, spies_win, players=5, setup=""):
    winner = Side.SPIES if spies_win else Side.RESISTANCE
    roles = [Role.SPY if seat in spies else Role.RESISTANCE for seat in range(players)]
    return Facts(setup, winner, tuple(SeatFacts(r, r.side, r.side is winner) for r in roles))


def test_a_game_is_counted_by_seat():
    ada, _, cyril, dana, eliska = facts_of(PLAIN).seats
    assert (ada.won, ada.backed_spies, ada.backed_clean) == (True, Count(2, 3), Count(3, 3))
    assert cyril.habits == {
        Habit.APPROVES: Count(4, 6),
        Habit.APPROVES_ABOARD: Count(3, 3),
        Habit.APPROVES_LEFT_OUT: Count(1, 3),
        Habit.APPROVES_OPENING: Count(1, 1),
        Habit.PICKS_SELF: Count(0, 1),
    }
    assert (dana.won, dana.unmasked, dana.backed_spies) == (False, True, Count())
    assert 1 <= dana.hidden.times <= eliska.hidden.times <= eliska.hidden.of == 5
    assert dana.hidden.times < 5


def test_facts_hold_no_name_and_survive_storage():
    stored = msgspec.json.encode(facts_of(PLAIN))
    assert not any(name in stored.decode() for name in NAMES)
    assert msgspec.json.decode(stored, type=Facts) == facts_of(PLAIN)


def test_an_unfinished_game_or_one_without_roles_does_not_count():
    assert facts_of(replace(PLAIN, proposals=PLAIN.proposals[:3])) is None
    assert facts_of(replace(PLAIN, roles=None)) is None


def test_what_the_commander_knows_is_neither_a_tell_nor_a_sharp_eye():
    rules = Rules("published", special_roles=(Role.COMMANDER,))
    roles = (Role.COMMANDER, *PLAIN.roles[1:])
    facts = facts_of(replace(PLAIN, rules=rules, roles=roles, assassin=3, target=0))
    assert facts.seats[0] == SeatFacts(Role.COMMANDER, Side.RESISTANCE, won=False)
    assert facts.setup != facts_of(PLAIN).setup


def test_every_module_counts_and_a_defector_for_the_side_held_at_the_end():
    roles = (Role.DEFECTOR, Role.SPY_DEFECTOR, Role.REVERSER)
    rules = Rules(special_roles=roles, plot_cards=True, trapper=True, sergeant=True)
    dice, switched = Random(6), 0
    for _ in range(20):
        game = play_out(Game.start(NAMES, Deal.draw(5, dice, rules), rules), RandomBot(dice))
        for seat in facts_of(game.record()).seats:
            assert seat.won == (seat.side is game.outcome.winner)
            if seat.side is not seat.role.side:
                switched += 1
                assert (seat.habits, seat.hidden) == ({}, None)
    assert switched


def test_a_stand_ins_moves_are_not_the_players_and_most_of_them_void_the_seat():
    moves = [StandInMove(n, "vote", 4) for n in (1, 2, 3, 4)] + [StandInMove(2, "vote", 0)]
    facts = facts_of(replace(PLAIN, stand_in_moves=tuple(moves)))
    assert facts.seats[0].backed_spies == Count(2, 2)
    assert {row.member for row in standings(season_of([facts]))} == set(NAMES[:4])


def test_bots_and_two_seats_of_one_member_do_not_count():
    season = season_of([facts_of(PLAIN)], ("Ada", None, "Cyril", "Ada", "Eliška"))
    cyril, eliska = standings(season)
    assert (cyril.member, cyril.wins, cyril.provisional) == ("Cyril", 1, True)
    assert eliska.sides == {Side.RESISTANCE: Count(), Side.SPIES: Count(0, 1)}
    assert eliska.roles == {Role.SPY: Count(0, 1)}
    assert eliska.rating < profile(season, "Ada").standing.rating == START < cyril.rating


def test_a_season_stored_after_every_game_equals_one_built_at_once(played):
    season = Season()
    for at, facts in enumerate(played):
        season.add(msgspec.json.decode(msgspec.json.encode(facts), type=Facts), EVERYONE, at)
        season = msgspec.json.decode(msgspec.json.encode(season), type=Season[int])
    assert season == season_of(played, EVERYONE)


def test_a_season_does_not_grow_with_its_games(played):
    short, long = season_of(played), season_of(played * 10)
    assert len(msgspec.json.encode(long)) < 1.2 * len(msgspec.json.encode(short))
    ada = profile(long, "Ada")
    assert MOST_POINTS / 2 <= len(ada.curve) <= MOST_POINTS
    assert (ada.curve[-1].games, ada.curve[-1].rating) == (600, ada.standing.rating)
    assert ada.hiding.games == ada.standing.sides[Side.SPIES].of


def test_the_favoured_side_of_a_lopsided_setup_gains_nothing():
    """One set-up gives the spies four games in five, and the other one in five."""
    dice, season = Random(2), Season()

    def play(spies, easy):
        for game in dice.sample(range(5), 5):
            season.add(decided(spies, (game > 0) == easy, setup=str(easy)), NAMES)

    for spies in combinations(EVERYONE, 2):
        play(spies, easy=True)
        play(spies, easy=False)
    before = profile(season, "Ada").standing
    for other in (1, 2, 3, 4) * 2:
        play((0, other), easy=True)
        play((other, other % 4 + 1), easy=False)
    after = profile(season, "Ada").standing
    assert (after.games - before.games, after.wins - before.wins) == (80, 64)
    assert abs(before.rating - START) < before.doubt / 2
    assert abs(after.rating - START) < after.doubt / 2


@pytest.mark.parametrize("spies_win", [True, False])
@pytest.mark.parametrize(("players", "spies"), [(5, 2), (6, 2), (9, 3), (10, 4)])
def test_a_setup_that_one_side_always_wins_leaves_regulars_level_with_a_newcomer(
    players, spies, spies_win
):
    dice, members = Random(7), range(players)
    games = [decided(dice.sample(members, spies), spies_win, players) for _ in range(40)]
    ratings = [row.rating for row in standings(season_of(games, members))]
    assert sum(ratings) / players == pytest.approx(START, abs=4)


def test_whoever_wins_more_than_their_side_should_comes_first():
    dice, games = Random(3), []
    for _ in range(150):
        spies = dice.sample(range(5), 2)
        games.append(decided(spies, dice.random() < (0.9 if 2 in spies else 0.4)))
    best = standings(season_of(games))[0]
    assert (best.member, best.provisional) == ("Cyril", False)


def test_a_long_partnership_beats_a_lucky_start():
    games = [decided((0, 1), True)] * 3 + [decided((0, 2), n < 18) for n in range(20)]
    games += [decided((0, 3), False)] * 20
    partner = profile(season_of(games), "Ada").best_partner
    assert (partner.member, partner.games, partner.wins) == ("Cyril", 20, 18)


def test_a_planted_tell_is_found_once_and_only_when_the_games_support_it(played):
    season = season_of(played)
    (tell,) = profile(season, "Ada").tells
    assert tell.habit.is_vote
    assert tell.as_spy.share == pytest.approx(0.9, abs=0.07)
    assert tell.when_loyal.share == pytest.approx(0.55, abs=0.07)
    assert not any(profile(season, name).tells for name in NAMES[1:])
    assert not profile(season_of(played[:8]), "Ada").tells


def test_random_players_get_next_to_no_tells(played):
    dice = Random(4)
    seats = [seat for facts in played for seat in facts.seats[1:]]
    careers = [dice.sample(seats, dice.randrange(12, 80)) for _ in range(400)]
    assert sum(bool(tells_of((s.side, s.habits) for s in each)) for each in careers) <= 8


@pytest.mark.parametrize("moods", [(0.05, 0.95), (0, 0, 0, 0, 0, 0, 1)])
def test_a_mood_that_lasts_a_whole_game_is_no_tell(moods):
    dice = Random(5)

    def game():
        mood = dice.choice(moods)
        votes = Count.among(dice.random() < mood for _ in range(12))
        return Side.SPIES if dice.random() < 0.35 else Side.RESISTANCE, {Habit.APPROVES: votes}

    assert sum(bool(tells_of(game() for _ in range(30))) for _ in range(300)) <= 3


def tells_of(games):
    samples = {side: {} for side in Side}
    for side, habits in games:
        for habit, count in habits.items():
            samples[side][habit] = samples[side].get(habit, Sample()).plus(count)
    return tells(samples[Side.SPIES], samples[Side.RESISTANCE])
