"""A club: its first page, its history, its members, and the organiser's tools."""
