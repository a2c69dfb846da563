"""A seat at a served table, through the public API alone."""
