"""All that the browser gets: standard library only, no I/O, no clock, no randomness of its own."""
