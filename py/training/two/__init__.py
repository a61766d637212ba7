"""Self-play for two players."""
