"""Machiavelli for two."""
