"""The game as PettingZoo environments. Needs the extra `pettingzoo`."""

from resistance.arena.learning.environments import env, parallel_env

__all__ = ["env", "parallel_env"]
