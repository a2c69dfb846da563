"""Other people's bots: naming, loading and containing them."""
