"""Why the engine says no. The code is stable and the page translates it; the message is English."""

from typing import Any


class Refusal(Exception):
    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, "details": self.details}


class Unreadable(Refusal):
    """The input does not say anything: a wrong type, an unknown card, a damaged record."""


class Illegal(Refusal):
    """The input is clear, and the rules forbid it."""


def excerpt(value: object) -> str:
    """Enough of a value to recognise it in a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = repr(value)
    return text if len(text) <= 32 else text[:31] + "…"
