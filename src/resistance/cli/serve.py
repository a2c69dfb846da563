"""`resistance serve`."""


def serve() -> None:
    """Host games."""
