"""What one seat may know of a deal. Fields are listed one by one, never copied from the state."""

from typing import Literal, NamedTuple, TypedDict

from osteria.engine.briscola.rules import HAND_SIZE, State, sides_for, signs, to_move
from osteria.engine.cards import Card


class Play(TypedDict):
    seat: int
    card: Card


class LastTrick(TypedDict):
    plays: list[Play]
    winner: int
    points: int


class View(TypedDict):
    seat: int
    players: int
    sides: list[list[int]]
    moves: int
    turn: int | None
    hand: list[Card]
    # The hand as it lies: a card drawn takes the place of the one just played.
    places: list[Card | None]
    playable: list[Card]
    hand_counts: list[int]
    # With the briscola.
    stock: int
    briscola: Card
    trumps: str
    trick: list[Play]
    last_trick: LastTrick | None
    played: list[Card]
    # By seat.
    points: list[int]
    tricks: list[int]
    # By side.
    scores: list[int]
    # The partner's, after the first trick.
    signs: list[str] | None
    # The partner's cards, once the stock is gone.
    partner: list[Card] | None


class Dealt(TypedDict):
    type: Literal["dealt"]
    # The seat that got each card.
    order: list[int]


class Played(TypedDict):
    type: Literal["played"]
    seat: int
    card: Card


class Took(TypedDict):
    type: Literal["took"]
    seat: int
    points: int


class Drew(TypedDict):
    type: Literal["drew"]
    seat: int
    card: Card | None


Event = Dealt | Played | Took | Drew


class Position(NamedTuple):
    """The part of a view that a bot thinks about, on its own turn."""

    hand: tuple[Card, ...]
    briscola: Card
    # In play order; those past the last whole trick are on the table.
    played: tuple[Card, ...]
    players: int = 2
    signs: tuple[str, ...] | None = None
    partner: tuple[Card, ...] | None = None


def position_in(seen: View) -> Position:
    signs, partner = (None if it is None else tuple(it) for it in (seen["signs"], seen["partner"]))
    hand, played = tuple(seen["hand"]), tuple(seen["played"])
    return Position(hand, seen["briscola"], played, seen["players"], signs, partner)


def position(state: State, seat: int) -> Position:
    return position_in(view(state, seat))


def _plays(leader: int, cards: tuple[Card, ...], players: int) -> list[Play]:
    return [{"seat": seat % players, "card": card} for seat, card in enumerate(cards, leader)]


def view(state: State, seat: int) -> View:
    players, turn = state.players, to_move(state)
    last = state.tricks[-1] if state.tricks else None
    partners = state.hands[(seat + players // 2) % players] if state.with_signs and last else None
    return {
        "seat": seat,
        "players": players,
        "sides": sides_for(players),
        "moves": len(state.played),
        "turn": turn,
        "hand": list(state.hands[seat]),
        "places": list(state.places[seat]),
        "playable": list(state.hands[seat]) if turn == seat else [],
        "hand_counts": list(map(len, state.hands)),
        "stock": len(state.stock),
        "briscola": state.briscola,
        "trumps": state.trumps,
        "trick": _plays(state.leader, state.trick, players),
        "last_trick": last
        and {
            "plays": _plays(last.leader, last.cards, players),
            "winner": last.winner,
            "points": last.points,
        },
        "played": list(state.played),
        "points": list(state.points),
        "tricks": list(state.tricks_won),
        "scores": state.scores,
        "signs": None if partners is None else list(signs(partners, state.trumps)),
        "partner": None if partners is None or state.stock else list(partners),
    }


def events(before: State | None, after: State, seat: int) -> list[Event]:
    """What `seat` saw of the deal, or of the one card played between two states."""
    players = after.players
    if before is None:
        order = [
            (after.leader + card // HAND_SIZE) % players for card in range(players * HAND_SIZE)
        ]
        return [{"type": "dealt", "order": order}]
    mover = (before.leader + len(before.trick)) % players
    seen: list[Event] = [{"type": "played", "seat": mover, "card": after.played[-1]}]
    if after.trick:
        return seen
    trick = after.tricks[-1]
    seen.append({"type": "took", "seat": trick.winner, "points": trick.points})
    for offset, card in enumerate(before.stock[:players]):
        drawer = (trick.winner + offset) % players
        known = drawer == seat or card == before.briscola
        seen.append({"type": "drew", "seat": drawer, "card": card if known else None})
    return seen
