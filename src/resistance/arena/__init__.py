"""Many games: batches, tournaments, outside bots and learning environments."""
