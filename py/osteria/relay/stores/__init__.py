"""Where rooms are kept: one SQLite file, or Redis for several relays."""
