"""A game as a record: reading, writing and replaying it."""
