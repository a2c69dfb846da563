"""The game as PettingZoo environments, on the real engine and so under any rules."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any, ClassVar, Final

import numpy as np

from resistance.arena.errors import install_command
from resistance.arena.learning.encoding import Actions, Bits, Features
from resistance.game import Answer, Deal, Game, Rules, View
from resistance.game.records.story import Happening, happenings
from resistance.wording import events, words_for

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv, ParallelEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    _advice = f"The environments need PettingZoo. Run: {install_command('pettingzoo')}"
    raise ModuleNotFoundError(_advice, name=error.name) from None

AnyRules = Rules | Mapping[str, Any] | None
Observation = dict[str, Bits]

_RENDER_MODES: Final = ("ansi", "human")


def env(players: int = 5, rules: AnyRules = None, render_mode: str | None = None) -> Any:
    """One agent moves at a time, and only those whom the game awaits."""
    return OrderEnforcingWrapper(TurnEnv(players, rules, render_mode))


def parallel_env(
    players: int = 5, rules: AnyRules = None, render_mode: str | None = None
) -> "PhaseEnv":
    """One step is one phase. The action of an agent who is not awaited is ignored."""
    return PhaseEnv(players, rules, render_mode)


class _Table:
    """What both environments share. Each agent gets 1 for a win and -1 for a loss, at the end.

    As in PettingZoo's classic games, a masked action ends the game: -1 for its agent, 0 for others.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "resistance_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: AnyRules, render_mode: str | None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be None or in {_RENDER_MODES}: {render_mode!r}")
        self.rules = rules if isinstance(rules, Rules) else Rules.from_dict(rules or {})
        self.render_mode = render_mode
        self.actions = Actions(players, self.rules)
        self.features = Features(players, self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._dice = Random()
        self._lines_printed = 0
        count = len(self.actions.moves)
        self.action_spaces: dict[str, Any] = {each: spaces.Discrete(count) for each in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.features.size,), np.int8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def view(self, agent: str) -> View:
        """What the agent may know, as a `Bot` takes it."""
        return self._game.view(self._seats[agent])

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        return {"observation": self.features.encode(view), "action_mask": self.actions.mask(view)}

    def render(self) -> str | None:
        """The public story so far. In the mode "human" it prints what is new, as does a step."""
        lines = self._story()
        if self.render_mode == "human":
            for line in lines[self._lines_printed :]:
                print(line)
            self._lines_printed = len(lines)
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def _story(self) -> list[str]:
        board, words, lines = self._game.board, words_for("en"), []
        for happening, then in happenings(board):
            if happening is Happening.TEAM:
                lines.append(f"{then.players[then.leader]}: {events.names(then, then.team or ())}")
            elif happening is Happening.VOTE:
                lines.append(f"  {events.vote_verdict(words, then, then.proposals[-1])}")
            elif happening is Happening.COUNT:
                verdict = events.mission_verdict(words, then, then.proposals[-1])
                lines.append(f"  {verdict} {events.cards_note(words, then, then.proposals[-1])}")
            elif line := events.event_line(words, then, then.events[-1]):
                lines.append(line)
        if board.outcome:
            lines.append(events.winner(words, board.outcome))
        return lines

    def close(self) -> None:
        pass

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._dice.seed(index(seed))
        self.agents = list(self.possible_agents)
        game = Game.start(
            self.agents, Deal.draw(len(self.agents), self._dice, self.rules), self.rules
        )
        for seat in game.waiting_for:
            game = game.play(seat, Answer())
        self._game, self._lines_printed = game, 0

    def _move(self, actions: Mapping[str, Any]) -> dict[str, float] | None:
        """Play these awaited agents' actions. Gives the rewards if that ends the game."""
        moves, offenders = {}, []
        for agent, action in actions.items():
            if action is None or not 0 <= index(action) < len(self.actions.moves):
                raise ValueError(f"{agent} is awaited, and {action!r} is not in its action space")
            move = self.actions.moves[index(action)]
            if move is None or not self.actions.mask(self.view(agent))[index(action)]:
                offenders.append(agent)
            else:
                moves[self._seats[agent]] = move
        if offenders:
            return {agent: -1.0 if agent in offenders else 0.0 for agent in self.agents}
        for seat, move in moves.items():
            self._game = self._game.play(seat, move)
        if self.render_mode == "human":
            self.render()
        if not self._game.outcome:
            return None
        won = [self._game.board.has_won(role) for role in self._game.deal.roles]
        return {agent: 1.0 if won[seat] else -1.0 for agent, seat in self._seats.items()}

    def _awaited(self) -> list[str]:
        return [self.possible_agents[seat] for seat in self._game.waiting_for]


class TurnEnv(_Table, AECEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self._awaited()[0]

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        elif rewards := self._move({self.agent_selection: action}):
            self.rewards = rewards
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = self._awaited()[0]


class PhaseEnv(_Table, ParallelEnv):  # type: ignore[misc]
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Any]]:
        self._deal(seed)
        return {agent: self.observe(agent) for agent in self.agents}, {a: {} for a in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        agents = self.agents
        if not agents:
            return {}, {}, {}, {}, {}
        rewards = self._move({agent: actions.get(agent) for agent in self._awaited()})
        if rewards:
            self.agents = []
        return (
            {agent: self.observe(agent) for agent in agents},
            rewards or dict.fromkeys(agents, 0.0),
            dict.fromkeys(agents, rewards is not None),
            dict.fromkeys(agents, False),
            {agent: {} for agent in agents},
        )
