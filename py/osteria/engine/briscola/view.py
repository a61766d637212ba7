"""What one seat may know of a deal. Fields are listed one by one, never copied from the state."""

from typing import NamedTuple

from osteria.engine.briscola.rules import State, to_move
from osteria.engine.cards import Card
from osteria.engine.fields import Json
from osteria.engine.game import SEATS


class Position(NamedTuple):
    """All that a bot gets, on its own turn."""

    hand: tuple[Card, ...]
    briscola: Card
    # In play order; an odd last card has just been led.
    played: tuple[Card, ...]


def position(state: State, seat: int) -> Position:
    return Position(state.hands[seat], state.briscola, state.played)


def _plays(leader: int, cards: tuple[Card, ...]) -> list[Json]:
    return [{"seat": seat % SEATS, "card": card} for seat, card in enumerate(cards, leader)]


def _public(state: State) -> Json:
    last = state.tricks[-1] if state.tricks else None
    return {
        "moves": len(state.played),
        "turn": to_move(state),
        "hand_counts": list(map(len, state.hands)),
        "stock": len(state.stock),
        "briscola": state.briscola,
        "trumps": state.trumps,
        "trick": _plays(state.leader, state.trick),
        "last_trick": last
        and {
            "plays": _plays(last.leader, last.cards),
            "winner": last.winner,
            "points": last.points,
        },
        "played": list(state.played),
        "points": list(state.points),
        "tricks": list(state.tricks_won),
    }


def _for_seat(state: State, seat: int, public: Json) -> Json:
    return {
        **public,
        "seat": seat,
        "hand": list(state.hands[seat]),
        "places": list(state.places[seat]),
        "playable": list(state.hands[seat]) if public["turn"] == seat else [],
    }


def view(state: State, seat: int) -> Json:
    return _for_seat(state, seat, _public(state))


def views(state: State) -> list[Json]:
    """Every seat's view, with the part that they share worked out once."""
    public = _public(state)
    return [_for_seat(state, seat, public) for seat in range(SEATS)]


def events(before: State, after: State, seat: int) -> list[Json]:
    """What `seat` saw of the one card played between two states."""
    if after.trick:
        return [{"type": "played", "seat": to_move(before), "card": after.trick[-1]}]
    trick = after.tricks[-1]
    seen: list[Json] = [
        {"type": "played", "seat": to_move(before), "card": trick.cards[-1]},
        {"type": "took", "seat": trick.winner, "points": trick.points},
    ]
    for offset, card in enumerate(before.stock[:SEATS]):
        drawer = (trick.winner + offset) % SEATS
        known = drawer == seat or card == before.briscola
        seen.append({"type": "drew", "seat": drawer, "card": card if known else None})
    return seen
