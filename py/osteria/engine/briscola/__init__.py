"""Briscola for two."""
