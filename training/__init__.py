"""All fitting: the reader of the table, the imitator and the expert. See docs/bots.md.

Games are played in NumPy, by the package's own code. Only `optimiser`, `reader` and `policies`
need JAX.
"""
