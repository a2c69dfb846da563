"""Sockets, and what they push."""
