"""A table's life: seats, host, chat, timers and bots' turns.

A command is decided into events (`decide`), the events are stored, and only then applied
(`evolve`). `Room` does that for one table, and `Hall` finds the rooms.
"""
