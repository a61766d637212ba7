"""Proof that the deck did not change during play. It says nothing of how the deck was shuffled."""

from hashlib import sha256

from osteria.engine.errors import Refusal
from osteria.engine.fields import Fields, Json
from osteria.engine.game import Game
from osteria.engine.records import Record, read_record_and_seat, replay


def fingerprint(record: Record) -> str:
    """Shown before the first card, while the salt and the deck are still secret."""
    return sha256(f"{record.salt}:{' '.join(record.deck)}".encode(errors="replace")).hexdigest()


def verify(game: Game, request: Fields) -> Json:
    """Holds a revealed record against the cards that the page was shown while it was played."""
    record, seat = read_record_and_seat(game.rules, request)
    return {"fault": _fault(record, seat, request.child("seen")), "deck": list(record.deck)}


def _fault(record: Record, seat: int, noted: Fields) -> str | None:
    if fingerprint(record) != noted.text("fingerprint"):
        return "fingerprint"
    try:
        seen = record.rules.seen(replay(record), seat)
    except Refusal:
        return "cards"
    # A page that was away may have missed a card, but those it saw must have come in this order.
    dealt = iter(seen["held"])
    held, face_up = (noted.cards(key, jokers=True) for key in ("held", "face_up"))
    in_order = all(card in dealt for card in held)
    return None if in_order and list(face_up) == seen["face_up"] else "cards"
