import re
import runpy
import sys
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from resistance import RandomBot, Role, Rules, Side
from resistance.arena.learning.encoding import Features
from resistance.game.rules import SPIES
from resistance.pettingzoo import env, parallel_env
from resistance.wording import events, words_for
from tests.arena.helpers import EVERYTHING, EXAMPLES
from tests.support.whole_box import PLAYERS, WHOLE_BOX, eventful_game


# PettingZoo exempts its own masked games from these two by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        *((each, None) for each in SPIES),
        (7, EVERYTHING.to_dict()),
        (PLAYERS, WHOLE_BOX),
        (5, {"plot_cards": True}),
    ],
)
def test_pettingzoos_own_tests(players, rules):
    api_test(env(players, rules), num_cycles=100)
    seed_test(partial(env, players, rules))
    parallel_api_test(parallel_env(players, rules), num_cycles=100)
    parallel_seed_test(partial(parallel_env, players, rules))


def test_a_game_ends_with_a_reward_for_each_side():
    table, bot, phases = (
        parallel_env(7, EVERYTHING, render_mode="ansi"),
        RandomBot(Random(0)),
        set(),
    )
    for seed in range(15):
        seen, _ = table.reset(seed=seed)
        while table.agents:
            actions = {}
            for agent in table.agents:
                view = table.view(agent)
                allowed = np.flatnonzero(seen[agent]["action_mask"])
                assert {table.actions.moves[n] for n in allowed} == set(
                    view.legal_moves() or [None]
                )
                if view.legal_moves():
                    phases.add(view.phase)
                    actions[agent] = table.actions.number(bot.decide(view))
            seen, rewards, *_ = table.step(actions)
        ending = table.view("player_0")
        won = [role.side is ending.board.outcome.winner for role in ending.revealed.deal.roles]
        assert list(rewards.values()) == [1 if each else -1 for each in won]
        assert re.search("The (spies win|resistance wins)$", table.render())
    assert len(phases) == 5


@pytest.mark.parametrize("rules", [Rules(), Rules(isolated_spies=True)])
def test_a_seat_sees_the_same_whoever_the_unknown_spies_are_and_however_others_vote(rules):
    stories, deals = {}, set()
    for seed in range(60):
        table = env(5, rules)
        table.reset(seed=seed)
        start, story = table.unwrapped.view("player_0"), []
        for agent in table.agent_iter(12):
            story.append([part.tolist() for part in table.observe("player_0").values()])
            allowed = np.flatnonzero(table.observe(agent)["action_mask"])
            # The vote differs from game to game, but the story stops before it is revealed.
            table.step(allowed[seed % 2 if len(allowed) == 2 else 0])
            if table.unwrapped.view(agent).board.proposals:
                break
        assert stories.setdefault((start.you, start.board.leader), story) == story
        deals.add(
            tuple(table.unwrapped.view(each).you.role.side is Side.SPIES for each in table.agents)
        )
    assert len(deals) == 10
    assert len({str(story) for story in stories.values()}) == len(stories)


def test_a_human_is_told_the_whole_story_once_as_it_happens(capsys):
    stories = []
    for mode in ("human", "ansi"):
        table, bot = env(7, EVERYTHING, render_mode=mode), RandomBot(Random(0))
        table.reset(seed=0)
        for agent in table.agent_iter():
            view = table.unwrapped.view(agent)
            table.step(
                None if view.board.outcome else table.unwrapped.actions.number(bot.decide(view))
            )
        stories.append(capsys.readouterr().out or table.render() + "\n")
        assert capsys.readouterr().out == ""
    assert stories[0] == stories[1]
    assert view.board.namings
    assert events.event_line(words_for("en"), view.board, view.board.events[0]) in stories[0]


def test_a_masked_action_ends_the_game_at_its_agents_cost():
    table = env()
    table.reset(seed=0)
    leader = table.agent_selection
    with pytest.raises(ValueError, match="not in its action space"):
        table.step(-1)
    table.step(0)
    assert all(table.terminations.values())
    assert {agent: reward for agent, reward in table.rewards.items() if reward} == {leader: -1}


def test_the_example_learns_to_beat_random(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learn.py", "600"])
    runpy.run_path(str(EXAMPLES / "learn.py"))
    rate, margin = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert rate - margin > 60


def test_an_observation_has_the_tokens_the_events_the_seats_own_sights_and_its_side():
    features = Features(PLAYERS, WHOLE_BOX)
    parts, more = features.slices, features.modules
    width = more.event_slices["found"].stop
    for game in [each for each in eventful_game() if each.turn][::-7]:
        board = game.board
        events = [each for each in board.events if each.seats or each.option]
        for you in game.knowledge:
            seen = features.encode(game.view(you.seat))
            assert seen[parts["spy_now"]].sum() == (board.side_of(you.role) is Side.SPIES)
            tokens = seen[parts["tokens"]].reshape(len(more.tokens), PLAYERS + 1, -1).sum(axis=2)
            held = [
                more.tokens[kind]
                for kind in range(len(tokens))
                for _ in range(tokens[kind, you.seat + 1])
            ]
            assert sorted(held) == sorted(t.kind for t in board.tokens if t.seat == you.seat)
            rows = seen[parts["events"]].reshape(-1, width)
            marked = {name: rows[:, at].nonzero()[1] for name, at in more.event_slices.items()}
            assert [more.kinds[at] for at in marked["kind"]] == [each.kind for each in events]
            assert [more.options[at] for at in marked["seen"]] == [each.option for each in you.seen]
            assert [list(Side)[at] for at in marked["found"]] == [f.side for f in you.findings]


def test_a_defector_is_rewarded_with_the_side_that_it_ends_on():
    table, bot = (
        parallel_env(5, {"special_roles": ["defector", "spy_defector"]}),
        RandomBot(Random(0)),
    )
    switched = set()
    for seed in range(12):
        table.reset(seed=seed)
        while table.agents:
            views = {agent: table.view(agent) for agent in table.agents}
            moves = {
                a: table.actions.number(bot.decide(v)) for a, v in views.items() if v.legal_moves()
            }
            _, rewards, *_ = table.step(moves)
        view = table.view("player_0")
        switched.add(spy := view.board.options_of("allegiance").count("switch") == 1)
        won = (view.board.outcome.winner is Side.SPIES) == spy
        assert rewards[f"player_{view.revealed.deal.roles.index(Role.DEFECTOR)}"] == (
            1 if won else -1
        )
    assert switched == {True, False}
