"""The rules of Briscola for two."""

from typing import NamedTuple

from osteria.engine.cards import SUITS, Card
from osteria.engine.errors import Illegal, excerpt
from osteria.engine.game import SEATS, Result

# From the weakest to the strongest.
STRENGTH = "24567JQK3A"
POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in "A234567JQK")
HAND_SIZE = 3
TOTAL_POINTS = 120


def points(card: Card) -> int:
    return POINTS.get(card[0], 0)


def beats(reply: Card, led: Card, trumps: str) -> bool:
    if reply[1] == led[1]:
        return STRENGTH.index(reply[0]) > STRENGTH.index(led[0])
    return reply[1] == trumps


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]
    winner: int

    @property
    def points(self) -> int:
        return sum(map(points, self.cards))


class State(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    # The next card to be drawn comes first, and the face-up briscola last.
    stock: tuple[Card, ...]
    briscola: Card
    leader: int
    # Every card that each seat has been given, in order.
    dealt: tuple[tuple[Card, ...], ...]
    # The cards of the trick being played.
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    points: tuple[int, ...] = (0,) * SEATS
    forfeit: int | None = None

    @property
    def trumps(self) -> str:
        return self.briscola[1]

    @property
    def played(self) -> tuple[Card, ...]:
        return sum([trick.cards for trick in self.tricks], ()) + self.trick


def deal(deck: tuple[Card, ...], first: int) -> State:
    """Three cards to whoever leads, three to the other, and the seventh is turned up."""
    packets = deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE]
    hands = tuple(packets[(seat - first) % SEATS] for seat in range(SEATS))
    briscola, *stock = deck[2 * HAND_SIZE :]
    return State(hands, (*stock, briscola), briscola, first, dealt=hands)


def to_move(state: State) -> int | None:
    if state.forfeit is not None or not any(state.hands):
        return None
    return (state.leader + len(state.trick)) % SEATS


def seat_to_move(state: State) -> int:
    seat = to_move(state)
    if seat is None:
        raise Illegal("game-over", "the deal is over")
    return seat


def play(state: State, card: Card) -> State:
    seat = seat_to_move(state)
    if card not in state.hands[seat]:
        raise Illegal("not-in-hand", f"{excerpt(card)} is not in the hand")
    hands = tuple([tuple([held for held in hand if held != card]) for hand in state.hands])
    state = state._replace(hands=hands, trick=(*state.trick, card))
    return _draw(_take_trick(state)) if len(state.trick) == SEATS else state


def _take_trick(state: State) -> State:
    led, reply = state.trick
    winner = (state.leader + beats(reply, led, state.trumps)) % SEATS
    trick = Trick(state.leader, state.trick, winner)
    scores = list(state.points)
    scores[winner] += trick.points
    return state._replace(
        leader=winner, trick=(), tricks=(*state.tricks, trick), points=tuple(scores)
    )


def _draw(state: State) -> State:
    if not state.stock:
        return state
    drawn = [state.stock[(seat - state.leader) % SEATS] for seat in range(SEATS)]
    return state._replace(
        hands=tuple((*hand, card) for hand, card in zip(state.hands, drawn, strict=True)),
        dealt=tuple((*cards, card) for cards, card in zip(state.dealt, drawn, strict=True)),
        stock=state.stock[SEATS:],
    )


def forfeit(state: State, seat: int) -> State:
    seat_to_move(state)
    return state._replace(forfeit=seat)


def result(state: State) -> Result | None:
    if to_move(state) is not None:
        return None
    if state.forfeit is not None:
        winner: int | None = (state.forfeit + 1) % SEATS
    else:
        best = max(state.points)
        winner = state.points.index(best) if 2 * best > TOTAL_POINTS else None
    luck = {
        "trumps_dealt": [sum(card[1] == state.trumps for card in cards) for cards in state.dealt],
        "points_dealt": [sum(map(points, cards)) for cards in state.dealt],
    }
    gains = tuple(int(seat == winner) for seat in range(SEATS))
    return Result(
        winner, state.points, gains, "played" if state.forfeit is None else "forfeit", luck
    )
