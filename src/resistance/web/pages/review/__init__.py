"""A player's review, on the table and in the replay, and a second try."""
