"""The relay for online Briscola: it deals, enforces the rules, and tells each seat its part."""
