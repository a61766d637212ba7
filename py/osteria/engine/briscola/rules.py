"""The rules of Briscola for two."""

from typing import NamedTuple, TypeVar

from osteria.engine.cards import SUITS, Card
from osteria.engine.errors import Illegal, excerpt
from osteria.engine.game import SEATS, Result

# From the weakest to the strongest.
STRENGTH = "24567JQK3A"
POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in "A234567JQK")
HAND_SIZE = 3
TOTAL_POINTS = 120

Item = TypeVar("Item")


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
    points: int


class State(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    # Each hand as it lies: a card drawn takes the place of the one just played.
    places: tuple[tuple[Card | None, ...], ...]
    # Every card that each seat has been given, in order.
    dealt: tuple[tuple[Card, ...], ...]
    # The next card to be drawn comes first, and the face-up briscola last.
    stock: tuple[Card, ...]
    briscola: Card
    leader: int
    played: tuple[Card, ...] = ()
    # The cards of the trick being played.
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    tricks_won: tuple[int, ...] = (0,) * SEATS
    points: tuple[int, ...] = (0,) * SEATS
    forfeit: int | None = None

    @property
    def trumps(self) -> str:
        return self.briscola[1]


def deal(deck: tuple[Card, ...], first: int) -> State:
    """Three cards to whoever leads, three to the other, and the seventh is turned up."""
    packets = deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE]
    hands = tuple(packets[(seat - first) % SEATS] for seat in range(SEATS))
    briscola, *stock = deck[2 * HAND_SIZE :]
    return State(hands, hands, hands, (*stock, briscola), briscola, first)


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
    """A relay does this thousands of times a second, so the next state is built only once."""
    seat = seat_to_move(state)
    if card not in state.hands[seat]:
        raise Illegal("not-in-hand", f"{excerpt(card)} is not in the hand")
    hands, places, dealt = list(state.hands), list(state.places), list(state.dealt)
    _, _, _, stock, briscola, leader, played, trick, tricks, won, scores, _ = state
    hands[seat] = _swap(hands[seat], card, ())
    places[seat] = _swap(places[seat], card, (None,))
    played, trick = (*played, card), (*trick, card)
    if len(trick) == SEATS:
        taken = _take(trick, leader, state.trumps)
        leader, trick, tricks = taken.winner, (), (*tricks, taken)
        won, scores = _add(won, leader, 1), _add(scores, leader, taken.points)
        for drawer, drawn in enumerate(stock[:SEATS], leader):
            drawer %= SEATS
            hands[drawer] += (drawn,)
            dealt[drawer] += (drawn,)
            places[drawer] = _swap(places[drawer], None, (drawn,))
        stock = stock[SEATS:]
    held = tuple(hands), tuple(places), tuple(dealt)
    return State(*held, stock, briscola, leader, played, trick, tricks, won, scores)


def _take(cards: tuple[Card, ...], leader: int, trumps: str) -> Trick:
    led, reply = cards
    winner = (leader + beats(reply, led, trumps)) % SEATS
    return Trick(leader, cards, winner, points(led) + points(reply))


def _swap(row: tuple[Item, ...], old: Item, new: tuple[Item, ...]) -> tuple[Item, ...]:
    at = row.index(old)
    return row[:at] + new + row[at + 1 :]


def _add(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])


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
