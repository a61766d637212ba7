"""The rules of Briscola for two, three, and four in partnerships."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypedDict, TypeVar

from osteria.engine.cards import SUITS, Card
from osteria.engine.errors import Illegal, excerpt
from osteria.engine.game import Result, best_sides

# From the weakest to the strongest.
STRENGTH = "24567JQK3A"
POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in "A234567JQK")
HAND_SIZE = 3
TOTAL_POINTS = 120
# Three players leave it out, so that the cards go round evenly.
LEFT_OUT = "2H"
# At a table of this many, those opposite are partners.
PARTNERSHIP = 4
SIGNS = ("A", "3", "K", "Q", "J", "small", "none", "carico")

Item = TypeVar("Item")


def points(card: Card) -> int:
    return POINTS.get(card[0], 0)


def beats(reply: Card, led: Card, trumps: str) -> bool:
    if reply[1] == led[1]:
        return STRENGTH.index(reply[0]) > STRENGTH.index(led[0])
    return reply[1] == trumps


def deck_for(players: int) -> tuple[Card, ...]:
    return tuple(card for card in DECK if card != LEFT_OUT) if len(DECK) % players else DECK


def sides_for(players: int) -> list[list[int]]:
    return [[0, 2], [1, 3]] if players == PARTNERSHIP else [[seat] for seat in range(players)]


def taker(cards: Sequence[Card], trumps: str) -> int:
    """Which of a trick's cards so far is taking it, counted from the lead."""
    best = 0
    for place in range(1, len(cards)):
        if beats(cards[place], cards[best], trumps):
            best = place
    return best


def signs(hand: Iterable[Card], trumps: str) -> tuple[str, ...]:
    """What a player with these cards tells their partner, in the order of `SIGNS`."""
    made = set()
    for card in hand:
        if card[1] == trumps:
            made.add(card[0] if points(card) else "small")
        elif card[0] in "A3":
            made.add("carico")
    if made <= {"carico"}:
        made.add("none")
    return tuple(sign for sign in SIGNS if sign in made)


class Counted(TypedDict):
    card: Card
    # With the cards counted before it.
    total: int


class Ending(Result):
    """The lists here too are by side."""

    trumps_dealt: list[int]
    points_dealt: list[int]
    # The cards that score, from the highest.
    taken: list[list[Counted]]
    # Whether one side took all 120 points.
    cappotto: bool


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
    tricks_won: tuple[int, ...]
    points: tuple[int, ...]
    # Whether partners make signs, and see each other's last cards.
    with_signs: bool = False
    played: tuple[Card, ...] = ()
    # The cards of the trick being played.
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    forfeit: int | None = None

    @property
    def trumps(self) -> str:
        return self.briscola[1]

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def scores(self) -> list[int]:
        """The points of each side."""
        return [sum(self.points[seat] for seat in side) for side in sides_for(self.players)]


def deal(deck: tuple[Card, ...], first: int, players: int = 2, with_signs: bool = True) -> State:
    """Three cards to each in turn, from whoever leads, and the next is turned up."""
    starts = ((seat - first) % players * HAND_SIZE for seat in range(players))
    hands = tuple(deck[start : start + HAND_SIZE] for start in starts)
    briscola, *stock = deck[players * HAND_SIZE :]
    nothing, signing = (0,) * players, with_signs and players == PARTNERSHIP
    return State(
        hands, hands, hands, (*stock, briscola), briscola, first, nothing, nothing, signing
    )


def to_move(state: State) -> int | None:
    if state.forfeit is not None or not any(state.hands):
        return None
    return (state.leader + len(state.trick)) % len(state.hands)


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
    _, _, _, stock, briscola, leader, won, scores, signing, played, trick, tricks, _ = state
    players = len(hands)
    hands[seat] = _swap(hands[seat], card, ())
    places[seat] = _swap(places[seat], card, (None,))
    played, trick = (*played, card), (*trick, card)
    if len(trick) == players:
        taken = _take(trick, leader, state.trumps)
        leader, trick, tricks = taken.winner, (), (*tricks, taken)
        won, scores = _add(won, leader, 1), _add(scores, leader, taken.points)
        for drawer, drawn in enumerate(stock[:players], leader):
            drawer %= players
            hands[drawer] += (drawn,)
            dealt[drawer] += (drawn,)
            places[drawer] = _swap(places[drawer], None, (drawn,))
        stock = stock[players:]
    held = tuple(hands), tuple(places), tuple(dealt)
    return State(*held, stock, briscola, leader, won, scores, signing, played, trick, tricks)


def _take(cards: tuple[Card, ...], leader: int, trumps: str) -> Trick:
    winner = (leader + taker(cards, trumps)) % len(cards)
    return Trick(leader, cards, winner, sum(map(points, cards)))


def _swap(row: tuple[Item, ...], old: Item, new: tuple[Item, ...]) -> tuple[Item, ...]:
    at = row.index(old)
    return row[:at] + new + row[at + 1 :]


def _add(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])


def forfeit(state: State, seat: int) -> State:
    seat_to_move(state)
    return state._replace(forfeit=seat)


def _count(cards: list[Card]) -> list[Counted]:
    scoring = sorted(filter(points, cards), key=lambda card: (-points(card), card))
    totals = accumulate(map(points, scoring))
    return [{"card": card, "total": total} for card, total in zip(scoring, totals, strict=True)]


def result(state: State) -> Ending | None:
    if to_move(state) is not None:
        return None
    sides, scores = sides_for(state.players), state.scores
    gave_up = next((index for index, side in enumerate(sides) if state.forfeit in side), None)
    winners = best_sides(scores, gave_up)
    dealt = [[card for seat in side for card in state.dealt[seat]] for side in sides]
    taken = [
        [card for trick in state.tricks if trick.winner in side for card in trick.cards]
        for side in sides
    ]
    return {
        "sides": sides,
        "winners": winners,
        "scores": scores,
        "gains": [int(winners == [side]) for side in range(len(sides))],
        "reason": "played" if state.forfeit is None else "forfeit",
        "forfeit": state.forfeit,
        "trumps_dealt": [sum(card[1] == state.trumps for card in cards) for cards in dealt],
        "points_dealt": [sum(map(points, cards)) for cards in dealt],
        "taken": list(map(_count, taken)),
        "cappotto": max(scores) == TOTAL_POINTS,
    }
