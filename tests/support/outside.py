"""Data that may not be shipped. Only the tests that need it may skip in CI."""

import os
from pathlib import Path

import pytest

OUTSIDE = Path(os.environ.get("RESISTANCE_TEST_DATA", ""))
NO_OUTSIDE_DATA = "RESISTANCE_TEST_DATA names no folder of outside data"
HUMAN_GAMES = OUTSIDE / "data/human-games.jsonl.gz"
needs_outside_data = pytest.mark.skipif(
    not os.environ.get("RESISTANCE_TEST_DATA"), reason=NO_OUTSIDE_DATA
)
