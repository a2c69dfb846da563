"""The game as PettingZoo environments. Needs the extra `pettingzoo`."""

from resistance.arena.environments import env, parallel_env

__all__ = ["env", "parallel_env"]
