"""The sentence for each error's code."""
