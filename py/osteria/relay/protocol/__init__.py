"""What clients say and are told. docs/protocol.md describes every message."""
