"""Briscola and Machiavelli: the engine, the site and the relay."""
