"""Games that differ only in what a viewer may not know look the same to that viewer."""

from itertools import pairwise, permutations
from random import Random

from msgspec.structs import replace

from resistance import Answer, Check, Deal, Game, Play, Role, Shoot, Vote
from resistance.game.setups import phases
from tests.game.playing import propose, random_game, run_missions, started, vote
from tests.game.strategies import any_rules

# Written out again here, so that a slip in the engine's table cannot excuse itself.
MEETING = {"spy", "false_commander", "deep_cover", "spy_reverser", "trickster", "lunatic", "brute"}
SPIES = {*MEETING, "blind_spy", "blind_reverser", "spy_defector", "wraith"}
SEES = {
    "commander": SPIES - {"deep_cover", "wraith"},
    "bodyguard": {"commander", "false_commander"},
    **dict.fromkeys(MEETING, MEETING | {"spy_defector"}),
}


def briefing(deal, viewer, rules):
    """All that the rules tell a viewer of a deal."""
    if viewer is None:
        return None
    role = deal.roles[viewer]
    sees = set() if rules.isolated_spies and role in SPIES else SEES.get(role, set())
    named = sees & {"spy_defector"} if role in SPIES else set()
    return role, deal.assassin == viewer, [(each in sees, each in named) for each in deal.roles]


def another_deal(deal, viewer, rules, drawn, dice):
    """A deal with the same briefing, and the same cards on top of each deck."""
    while True:
        seats = list(range(len(deal.roles)))
        for _ in range(dice.randint(1, 3)):
            first, second = dice.sample(seats, 2)
            seats[first], seats[second] = seats[second], seats[first]
        roles = tuple(deal.roles[seat] for seat in seats)
        assassin = None if deal.assassin is None else seats.index(deal.assassin)
        decks = tuple((name, d[: drawn[name]] + d[drawn[name] :][::-1]) for name, d in deal.decks)
        other = Deal(roles, deal.first_leader, assassin, decks)
        if briefing(other, viewer, rules) == briefing(deal, viewer, rules):
            return other


def shown_to(viewer, game, seat, move):
    """The secret that this move may show a viewer: a side, or the face of a card."""
    phase, board = game.view().phase, game.board
    picked = getattr(move, "seats", None) or [getattr(move, "target", None)]
    if phase in ("trap", "swap", "close_eye") and seat == viewer:
        return dict(game.cards).get(picked[0])
    looks, subject = (picked[0], seat)
    if phase in ("check", "overheard"):
        looks, subject = subject, looks
    elif phase not in ("open_up", "establish_confidence"):
        return None
    role = game.deal.roles[subject]
    switched = "defector" in role and board.options_of("allegiance").count("switch") % 2 == 1
    lies = role in ("troublemaker", "trickster")
    return looks == viewer and (role in SPIES) ^ switched ^ lies


def outcomes(game):
    """What the secrets have made public."""
    return game.board.proposals, [each for each in game.board.events if each.kind == "spotlit"]


def test_seats_that_know_the_same_see_the_same_in_any_mix():
    dice, compared, viewers = Random(14), set(), set()
    for _ in range(300):
        players = dice.randint(5, 10)
        rules = any_rules(players, dice)
        states = list(random_game(players, rules, dice))
        start, end = states[0][0], states[-1][0].board
        drawn = {
            "plot_cards": len(end.options_of("draw")),
            "defector": len(end.options_of("allegiance")),
        }
        viewer = dice.choice([None, *range(players)])
        twin = Game.start(end.players, another_deal(start.deal, viewer, rules, drawn, dice), rules)
        viewers.add(viewer if viewer is None else start.deal.roles[viewer])
        for (before, _, _), (game, seat, move) in pairwise(states):
            if before.view().phase == "mission" and seat != viewer and dice.random() < 0.1:
                move = Answer(option=dice.choice(before.board.hand))
            same = shown_to(viewer, before, seat, move) == shown_to(viewer, twin, seat, move)
            twin = twin.play(seat, move)
            view = game.view(viewer)
            if not same or outcomes(twin) != outcomes(game):
                assert twin.view(viewer) != view
                break
            if view.phase in ("shot", "over"):
                break
            assert twin.view(viewer) == view
            compared.add(view.phase)
    everything = replace(rules, inquisitor=True, plot_cards=True, trapper=True, sergeant=True)
    assert compared >= set(phases(everything)) - {"shot"}
    assert viewers == {None, *Role}


def views(game, *viewers):
    return tuple((game.view(seat), game.view(seat).record().to_json()) for seat in (None, *viewers))


def test_an_open_vote_shows_who_is_missing_but_no_choices():
    game = propose(started())
    yes, no = game.play(2, Vote(True)), game.play(2, Vote(False))
    assert yes.view().waiting_for == (0, 1, 3, 4)
    assert views(yes, 0, 1, 3, 4) == views(no, 0, 1, 3, 4)


def test_a_mission_shows_only_its_count_whoever_sabotaged_and_in_whatever_order():
    out = vote(propose(run_missions(started(), "S"), (0, 1, 2)))
    assert views(out.play(0, Play(True)), 1, 2, 3) == views(out.play(0, Play(False)), 1, 2, 3)
    seen = set()
    for saboteur in (0, 1, 2):
        for order in permutations((0, 1, 2)):
            game = out
            for seat in order:
                game = game.play(seat, Play(seat == saboteur))
            assert [known.sabotaged for known in game.knowledge].count((2,)) == 1
            seen.add(views(game, 3, 4))
    assert len(seen) == 1
    assert game.view().board.proposals[-1].fails == 1


def test_a_spy_does_not_learn_who_else_sabotaged():
    out = vote(propose(run_missions(started(), "S"), (0, 1, 2))).play(0, Play(False))
    fellow = out.play(1, Play(True)).play(2, Play(False))
    stranger = out.play(1, Play(False)).play(2, Play(True))
    assert views(fellow, 0) == views(stranger, 0)


def test_a_finding_reaches_the_inquisitor_alone():
    spy, loyal = (
        run_missions(started(roles, inquisitor=True), "SS").play(4, Check(1))
        for roles in (
            "spy spy resistance resistance resistance",
            "spy resistance spy resistance resistance",
        )
    )
    assert views(spy, 3) == views(loyal, 3)
    assert spy.view(4) != loyal.view(4)
    assert spy.view(4).record() == loyal.view(4).record()


def test_the_open_shot_gives_the_assassin_no_hint():
    hit, miss = (
        run_missions(started(f"spy spy {loyal} resistance", assassin=0), "SSS")
        for loyal in ("commander resistance", "resistance commander")
    )
    assert views(hit, 0, 1, 4) == views(miss, 0, 1, 4)
    assert hit.view(0).legal_moves() == (Shoot(1), Shoot(2), Shoot(3), Shoot(4))


def test_the_record_is_public_until_the_end_and_then_whole():
    game = run_missions(started(), "FF")
    public = game.view(0).record().to_json()
    assert "roles" not in public and "saboteurs" not in public
    whole = run_missions(game, "F").view().record()
    assert whole.roles == ("spy", "spy", "resistance", "resistance", "resistance")
    assert [proposal.saboteurs for proposal in whole.proposals] == [(0,), (0,), (0,)]
