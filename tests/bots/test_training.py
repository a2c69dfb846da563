"""The training's own simulation and gradients, held to the engine and to finite differences."""

import gzip
from pathlib import Path
from random import Random

import numpy as np
import pytest

from resistance import Board, Check, Deal, Game, Knowledge, Play, Propose, Ready, Role, Rules, Vote
from resistance.bots import BOTS
from resistance.bots.mind import judgement
from resistance.bots.mind.network import shipped
from resistance.bots.selfplay import play_out
from resistance.deduction.logic import possible_by_roles

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    import train_bots
    from bot_training import choices, learning, reading, training
    from bot_training.population import EXPERT, IMITATOR
    from bot_training.simulation import Games
    from bot_training.student import Student


def simulate(rules, kinds):
    networks = {EXPERT: shipped("expert"), IMITATOR: shipped("imitator")}
    return Games(np.random.default_rng(0), rules, kinds, networks, Student()).play()


def seats_of(mask):
    return [seat for seat in range(10) if mask >> seat & 1]


def boards_of(games, number, rules):
    """The engine's board at each proposal and vote of one simulated game, and at its end."""
    rounds = games.transcript.rounds[games.transcript.game == number]
    board = Board.start("ABCDEFGHIJ"[: games.layout.players], rules, int(rounds.leader[0]))
    for row in range(len(rounds)):
        assert (board.leader, board.rejections) == (rounds.leader[row], rounds.rejections[row])
        yield board
        yield (board := board.propose(seats_of(rounds.team[row]), int(rounds.mission[row]) + 1))
        board = board.count_votes(seats_of(rounds.approve[row]))
        assert board.proposals[-1].approved == (rounds.fails[row] >= 0)
        if rounds.fails[row] >= 0:
            board = board.finish_mission(int(rounds.fails[row]))
    yield board


def secrets_at_each_proposal(monkeypatch):
    """Filled as games are simulated: by game and step, the token's holder and who knows what."""
    noted, step = {}, Games._step

    def noting(games):
        for row, number in enumerate(games.game):
            secrets = games.secrets.holder[row], games.secrets.possible[row].copy()
            noted[number, len(games.states)] = secrets
        step(games)

    monkeypatch.setattr(Games, "_step", noting)
    return noted


def play_round(game, rounds, row, spies):
    team, seats = seats_of(rounds.team[row]), range(len(spies))
    game = game.play(int(rounds.leader[row]), Propose(tuple(team), int(rounds.mission[row]) + 1))
    for seat in seats:
        game = game.play(seat, Vote(seat in seats_of(rounds.approve[row])))
    if rounds.fails[row] >= 0:
        saboteurs = [seat for seat in team if spies[seat]][: rounds.fails[row]]
        for seat in team:
            game = game.play(seat, Play(seat in saboteurs))
        assert game.board.proposals[-1].fails == rounds.fails[row]
    return game


@pytest.mark.parametrize("players", [5, 6, 7, 10])
def test_simulated_games_and_secrets_are_the_engines(players, monkeypatch):
    rng, noted, checks = np.random.default_rng(players), secrets_at_each_proposal(monkeypatch), 0
    setups = [training.random_rules(rng) for _ in range(30)]
    setups += [Rules(special_roles=roles, inquisitor=True) for roles in training._ROLES]
    games = simulate(setups, training.random_kinds(rng, len(setups), players))
    for number, rules in enumerate(setups):
        rounds = games.transcript.rounds[games.transcript.game == number]
        spies = games.dealt_spies[number]
        assassin = int(spies.argmax()) if rules.has_shot else None
        deal = Deal(tuple(map(Role, games.dealt_roles[number])), int(rounds.leader[0]), assassin)
        game = Game.start("ABCDEFGHIJ"[:players], deal, rules)
        for seat in range(players):
            game = game.play(seat, Ready())
        for row in range(len(rounds)):
            holder, possible = noted[number, row]
            if game.board.phase.name == "check":
                game, checks = game.play(game.waiting_for[0], Check(int(holder))), checks + 1
            known = [possible_by_roles(game.board, game.view(s).you) for s in range(players)]
            assert np.array_equal(possible, known)
            assert rounds.rejections[row] == game.board.rejections
            assert [{1: True, -1: False}.get(x) for x in rounds.results[row]] == [
                *game.board.results
            ]
            game = play_round(game, rounds, row, spies)
        assert game.board.phase.name in ("over", "shot")
        assert games.resistance_won[number] == (game.board.results.count(True) == 3)
    assert checks > 8


@pytest.mark.parametrize("players", [5, 8])
def test_a_view_gives_the_features_that_training_saw(players, monkeypatch):
    rules, kinds = Rules("published"), np.zeros((10, players), int)
    kinds[:, 0] = EXPERT
    games, seen, compared = simulate([rules] * len(kinds), kinds), [], 0
    weigh = judgement.weigh
    monkeypatch.setattr(judgement, "weigh", lambda *all_: seen.append(weigh(*all_)) or seen[-1])
    boards = [list(boards_of(games, number, rules)) for number in range(len(kinds))]
    for task, batches in games.moves.items():
        for moves in batches:
            starts, _ = learning.group_starts(moves.choices.decision)
            trained = np.split(moves.choices.features, starts[1:])
            for game, features in zip(moves.game, trained, strict=False):
                spies = tuple(np.flatnonzero(games.dealt_spies[game]).tolist())
                you = (
                    Knowledge(0, Role.SPY, spies)
                    if 0 in spies
                    else Knowledge(0, Role.RESISTANCE, ())
                )
                board = boards[game][2 * moves.step + (not task.endswith("team"))]
                if task == "spy_card":
                    board = board.count_votes(range(players))
                judged = judgement.Judgement("expert", board, you, 1)
                {"team": judged.teams, "vote": judged.vote, "card": judged.card}[task[-4:]]()
                assert seen[-1][0] == pytest.approx(features, abs=0.02), task
                compared += 1
    assert compared > 30


def assert_gradient(network, loss, scale):
    """Along the gathered gradient, the loss must rise as fast as the gradient says."""
    direction = [each.copy() for each in network.gradients]
    length = np.sqrt(sum((each**2).sum() for each in direction))
    losses = []
    for step in (1e-3, -2e-3):
        for value, each in zip(network.parameters, direction, strict=True):
            value += step * each / length
        losses.append(loss() * scale)
    assert (losses[0] - losses[1]) / 2e-3 == pytest.approx(length, rel=0.05)


def test_the_readers_gradient(monkeypatch):
    script = simulate([Rules()] * 8, np.zeros((8, 5), int)).transcript
    networks = reading.fresh_readers(np.random.default_rng(0), script.after_vote.shape[-1])
    judged, judge = [], reading._judge
    monkeypatch.setattr(reading, "_judge", lambda *all_: judged.append(judge(*all_)) or judged[-1])

    def loss():
        reading.learn_spies(networks, script)
        return judged[-1][0] + judged[-2][0]

    loss()
    assert_gradient(networks["spy_trace"], loss, len(script.game))


@pytest.mark.parametrize(("task", "decisions"), [("loyal_team", 10), ("loyal_vote", 40)])
def test_the_policys_gradient(task, decisions):
    rng, rows = np.random.default_rng(0), np.arange(40)
    network = learning.Learner.fresh(rng, 5, 8, 1)
    made = choices.Choices(rows * decisions // 40, rng.random((40, 5), np.float32), rows % 4 == 0)
    choices.reinforce(task, network, made, 1)
    assert_gradient(network, lambda: choices.reinforce(task, network, made, 0), decisions)


def test_the_commands_write_parameters_of_the_shipped_shape(tmp_path, monkeypatch):
    dice, rules = Random(0), Rules("published", special_roles=("commander",))
    starts = [Game.start("ABCDE", Deal.draw(5, dice, rules), rules) for _ in range(30)]
    lines = [play_out(game, BOTS["simple"](dice)).record().to_json() for game in starts]
    (tmp_path / "games.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    monkeypatch.setattr(training, "_PLAIN_BATCH", 200)
    monkeypatch.setitem(training._BATCH, 7, 100)
    for bot in ("imitator", "expert"):
        options = ["--warm-up=1", "--batches=1", f"--into={tmp_path}"]
        train_bots.main([bot, f"{tmp_path}/games.jsonl.gz", *options])
        written = learning.load(tmp_path / f"{bot}.npz")
        assert written.keys() == shipped(bot).keys()
        for name, network in written.items():
            for new, old in zip(network.parameters, shipped(bot)[name].parameters, strict=True):
                assert new.shape == old.shape
                assert np.isfinite(new).all()
