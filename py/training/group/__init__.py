"""Training for three players, and for four in partnerships."""
