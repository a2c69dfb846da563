"""Files of game records, as people save them."""
