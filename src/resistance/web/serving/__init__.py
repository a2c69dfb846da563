"""The process that listens: its port, settings, log and metrics."""
