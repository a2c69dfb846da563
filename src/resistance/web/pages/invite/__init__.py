"""The page at which the host opens a tunnel."""
