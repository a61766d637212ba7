"""Compiles, builds and serves the static site."""


class SiteError(Exception):
    """Something that the person at the terminal can mend, said in one line."""
