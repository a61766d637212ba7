"""Makes the Briscola network by self-play. Run from py/ as `python -m training`."""
