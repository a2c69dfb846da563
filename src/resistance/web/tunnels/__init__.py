"""Inviting friends from anywhere: a tunnel is another's program, which we start and watch."""
