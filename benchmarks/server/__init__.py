"""What a served table costs. See `python -m benchmarks.server --help`."""
