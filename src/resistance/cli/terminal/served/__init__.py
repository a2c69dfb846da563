"""The terminal at a served table."""
