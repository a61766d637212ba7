"""Reads a table and a hand as people type them, and points at whatever is wrong."""

import re
from typing import NamedTuple

from osteria.engine.cards import RANKS, Card, read_card
from osteria.engine.errors import Refusal, Unreadable, excerpt
from osteria.engine.fields import Json
from osteria.engine.machiavelli.spread import Spread, checked

LONGEST_TEXT = 2000
# Cuori, quadri, fiori, picche. C is clubs in English, so the caller must say which it means.
SUIT_LETTERS = {"en": {}, "it": {"C": "H", "Q": "D", "F": "C", "P": "S"}}
# Re, donna, fante. A rank comes first, so it is never taken for a suit of the same letter.
RANK_LETTERS = {"en": {"1": "A"}, "it": {"1": "A", "R": "K", "D": "Q", "F": "J"}}

_BREAKS = r"\n\r;|/\])"
_GAPS = r"\s,.\-–—+'\"\[(\ufe0e\ufe0f\ufeff\u200b"


def _token(letters: str) -> str:
    """Cards may run together, as in 4H5H6H, but "5 hearts" is not 5H and a stray word."""
    signs = RANKS + "".join(RANK_LETTERS[letters])
    rank = f"10|[{signs}{signs.lower()}]"
    return (
        rf"(?P<end>[{_BREAKS}])"
        rf"|(?P<rank>{rank})[ \xa0]*(?P<suit>[♣♦♥♠♧♢♡♤]|[A-Za-z](?=$|[{_BREAKS}{_GAPS}]|{rank}))"
        rf"|[^{_BREAKS}{_GAPS}]+"
    )


class _Typed(NamedTuple):
    card: Card
    # The text that it came from, and where.
    field: str
    start: int
    end: int


def read_typed(table: str, hand: str, letters: str = "en") -> Spread:
    """A refusal's details have the `field`, and the `start` and `end` of the culprit in it."""
    melds = _read_lines(table, "table", letters)
    held = [typed for line in _read_lines(hand, "hand", letters) for typed in line]
    names = [tuple(typed.card for typed in cards) for cards in (*melds, held)]
    try:
        return checked(Spread(tuple(names[:-1]), names[-1]))
    except Refusal as refusal:
        if "index" in refusal.details:
            culprits = melds[refusal.details["index"]]
        else:
            everything = (typed for cards in (*melds, held) for typed in cards)
            culprits = [typed for typed in everything if typed.card == refusal.details["card"]][2:3]
        refusal.details.update(_pointer(culprits[0]), end=culprits[-1].end)
        raise


def _read_lines(text: str, field: str, letters: str) -> list[list[_Typed]]:
    if len(text) > LONGEST_TEXT:
        message = f"the {field} is longer than {LONGEST_TEXT} characters"
        raise Unreadable("text-too-long", message, field=field, most=LONGEST_TEXT)
    lines: list[list[_Typed]] = [[]]
    for token in re.finditer(_token(letters), text):
        if token["end"]:
            lines.append([])
            continue
        # A text box counts in UTF-16 units.
        start, end = (i + sum(c > "\uffff" for c in text[:i]) for i in token.span())
        typed = _Typed(_name(token, letters), field, start, end)
        if not typed.card:
            message = f"unknown card {excerpt(token[0])}"
            raise Unreadable("unknown-card", message, text=token[0][:32], **_pointer(typed))
        lines[-1].append(typed)
    return [line for line in lines if line]


def _name(token: re.Match[str], letters: str) -> Card:
    """The card, or nothing."""
    if not token["rank"]:
        return ""
    rank, suit = token["rank"].upper(), token["suit"].upper()
    try:
        return read_card(
            RANK_LETTERS[letters].get(rank, rank) + SUIT_LETTERS[letters].get(suit, suit)
        )
    except Refusal:
        return ""


def _pointer(typed: _Typed) -> Json:
    return {"field": typed.field, "start": typed.start, "end": typed.end}
