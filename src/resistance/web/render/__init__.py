"""Turning templates and static files into responses."""
