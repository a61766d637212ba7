"""Proof that the deck did not change during play. It says nothing of how the deck was shuffled."""

from hashlib import sha256
from typing import Any

from osteria.engine.errors import Refusal
from osteria.engine.fields import Fields, Json
from osteria.engine.game import SEATS, Game
from osteria.engine.records import Record, read_record, replay


def fingerprint(record: Record) -> str:
    """Shown before the first card, while the salt and the deck are still secret."""
    return sha256(f"{record.salt}:{' '.join(record.deck)}".encode(errors="replace")).hexdigest()


def verify(game: Game[Any], request: Fields) -> Json:
    """Holds a revealed record against what the page noted while it was being played."""
    record = read_record(game, request.child("record"))
    witness = request.child("witness")
    seat = request.integer("seat", 0, SEATS - 1)
    return {"fault": _fault(game, record, seat, witness), "deck": list(record.deck)}


def _fault(game: Game[Any], record: Record, seat: int, witness: Fields) -> str | None:
    if fingerprint(record) != witness.text("fingerprint"):
        return "fingerprint"
    try:
        state = replay(game, record)
    except Refusal:
        return "cards"
    # A page that was away may have missed a card, but those it saw must have come in this order.
    dealt = iter(game.dealt_to(state, seat))
    in_order = all(card in dealt for card in witness.cards("held"))
    return None if in_order and witness.cards("face_up") == tuple(game.face_up(state)) else "cards"
