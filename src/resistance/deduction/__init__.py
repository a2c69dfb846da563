"""A history in, the chances of each set of spies out."""
