"""Fitting the reader of chat, a language at a time."""
