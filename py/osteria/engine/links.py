"""What a shared link carries in its fragment: `VERSION.KIND.FIELD.….CHECKSUM`."""

import string
from binascii import crc32
from collections.abc import Iterable, Mapping, Sequence

from osteria.engine.cards import CARDS, JOKER, Card
from osteria.engine.errors import Unreadable

LONGEST = 1000

# A card is one letter, and a joker is 0. Links that people have sent depend on this order.
_LETTERS = dict(zip((*CARDS, JOKER), string.ascii_letters + "0", strict=True))
_CARDS = {letter: card for card, letter in _LETTERS.items()}


def broken_link() -> Unreadable:
    return Unreadable("bad-link", "the link is cut short or altered")


def newer_link() -> Unreadable:
    return Unreadable("newer-version", "the link comes from a newer Osteria")


def _checksum(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"


def pack(kind: str, fields: Sequence[str], version: int = 1) -> str:
    """Fields may hold letters, digits, `-` and `_`."""
    body = ".".join([str(version), kind, *fields])
    return f"{body}.{_checksum(body)}"


def unpack(token: str, kind: str, counts: Mapping[int, int]) -> tuple[int, list[str]]:
    """The version and the fields, given how many fields each known version has."""
    # A link at the end of a sentence picks up its punctuation.
    body, _, checksum = token.strip().rstrip(".,;:!?)/").rpartition(".")
    if len(token) > LONGEST or checksum != _checksum(body):
        raise broken_link()
    version, *rest = body.split(".")
    if version not in map(str, counts):
        raise newer_link()
    if rest[:1] != [kind] or len(rest) != counts[int(version)] + 1:
        raise broken_link()
    return int(version), rest[1:]


def to_letters(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def from_letters(text: str) -> tuple[Card, ...]:
    if not set(text) <= set(_CARDS):
        raise broken_link()
    return tuple(_CARDS[letter] for letter in text)


def to_number(text: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= most):
        raise broken_link()
    return int(text)
