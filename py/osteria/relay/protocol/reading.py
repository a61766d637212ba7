"""Reads what every version of the protocol has in common."""

from hashlib import sha256

import orjson

from osteria.engine.errors import Refusal, Unreadable
from osteria.engine.fields import Fields

# Every version ever released stays here, as installed apps update late.
VERSIONS = (1, 2)
LONGEST_MESSAGE = 1024
DEEPEST_MESSAGE = 4


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while nests := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [v for nest in nests for v in (nest.values() if isinstance(nest, dict) else nest)]
    return depth


def read_message(data: object) -> Fields:
    if not isinstance(data, str):
        raise Unreadable("not-json", "a message is JSON in a text frame")
    if len(data) > LONGEST_MESSAGE:
        raise Unreadable("too-big", f"a message may have {LONGEST_MESSAGE} characters")
    try:
        value = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise Unreadable("not-json", f"not readable JSON: {error}") from None
    brackets = data.count("{") + data.count("[")
    if brackets > DEEPEST_MESSAGE and _depth(value) > DEEPEST_MESSAGE:
        raise Unreadable("too-big", f"a message may nest {DEEPEST_MESSAGE} levels deep")
    return Fields(value, "message")


def update_needed(why: str) -> Refusal:
    return Refusal("update-needed", f"{why}: update the app", supported=list(VERSIONS))


def read_hello(message: Fields) -> tuple[int, str]:
    """The protocol version, and the player: a hash, so that the store gives no token away."""
    version = message.integer("protocol")
    if version not in VERSIONS:
        raise update_needed(f"this relay does not speak protocol {version}")
    token = message.text("token")
    if not 22 <= len(token) <= 128:
        raise Unreadable("wrong-type", "'token' must have 22 to 128 characters", field="token")
    return version, sha256(token.encode()).hexdigest()[:32]


def letters_and_digits(text: str) -> str:
    return "".join(c for c in text if c.isascii() and c.isalnum())


def read_room_id(message: Fields) -> str:
    return letters_and_digits(message.text("room")).lower()


def read_code(message: Fields) -> str:
    return letters_and_digits(message.text("code")).upper()
