"""Reads what clients send. docs/protocol.md describes every message."""

import unicodedata
from hashlib import sha256
from random import Random

import orjson

from osteria.engine.errors import Refusal, Unreadable
from osteria.engine.fields import Fields, wrong_type

# Every version ever released stays here, as installed apps update late.
VERSIONS = (1,)
LONGEST_MESSAGE = 1024
DEEPEST_MESSAGE = 4
LONGEST_NAME = 20
REACTIONS = ("hello", "well-played", "lucky", "oops", "thanks", "good-game")
# Nothing that looks or sounds like something else, in Italian or in English.
CODE_ALPHABET = "ACEFHKLMRSTUXZ2345679"
CODE_LENGTH = 6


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


def read_hello(message: Fields) -> tuple[int, str]:
    """The protocol version, and the player: a hash, so that the store gives no token away."""
    version = message.integer("protocol")
    if version not in VERSIONS:
        text = f"this relay does not speak protocol {version}: update the app"
        raise Refusal("update-needed", text, supported=list(VERSIONS))
    token = message.text("token")
    if not 22 <= len(token) <= 128:
        raise Unreadable("wrong-type", "'token' must have 22 to 128 characters", field="token")
    return version, sha256(token.encode()).hexdigest()[:32]


def read_name(message: Fields) -> str:
    """One line, without the invisible characters that could reorder the text around it."""
    text = unicodedata.normalize("NFC", " ".join(message.text("name", "").split()))
    # The joiner holds some emoji together.
    shown = (c for c in text if c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf"))
    name = "".join(shown).strip(" \u200d")
    if len(name) > LONGEST_NAME:
        raise wrong_type("name", f"at most {LONGEST_NAME} characters", name)
    return name


def read_room_id(message: Fields) -> str:
    return "".join(c for c in message.text("room").lower() if c.isascii() and c.isalnum())


def read_code(message: Fields) -> str:
    return "".join(c for c in message.text("code").upper() if c.isascii() and c.isalnum())


def new_room_id(rng: Random) -> str:
    return rng.randbytes(16).hex()


def new_code(rng: Random) -> str:
    return "".join(rng.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
