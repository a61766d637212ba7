"""What a game gives the shared layer, which does the saving, replaying and scoring for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypedDict, TypeVar

from osteria.engine.cards import Card
from osteria.engine.errors import Illegal
from osteria.engine.fields import Fields, Json

LEVELS = ("easy", "medium", "hard", "expert")

State = TypeVar("State")
OptionValue = int | bool | None
Options = Mapping[str, OptionValue]


class Result(TypedDict):
    """A game adds its own details. Every list here has an entry for each side, but `winners`."""

    sides: list[list[int]]
    # The sides that did best. Several have drawn, and any other has lost.
    winners: list[int]
    scores: list[int]
    # What each side adds to its match score. Only a sole winner gains.
    gains: list[int]
    # One word, and "forfeit" for a game given up.
    reason: str
    # The seat that gave up.
    forfeit: int | None


class Seen(TypedDict):
    """A later moment of the same game only adds cards to these lists."""

    # Every card that the seat was given, in order.
    held: list[Card]
    face_up: list[Card]


class Rules(ABC, Generic[State]):
    """One game under one set of options."""

    # Lower-case letters, as it is part of routes, links and stored keys.
    game: ClassVar[str]
    # The allowed values. The first is the default, and `target` is the score that wins a match.
    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]]

    # Whether a turn is worked on over minutes, and so gets a longer clock online.
    long_turns: ClassVar[bool] = False

    # A game sets these in its `__init__`.
    seats: int
    deck: tuple[Card, ...]
    sides: list[list[int]]
    # Whether scores add up from one deal to the next.
    is_match: bool

    def __init__(self, options: Options) -> None:
        """A game resets any option that the others make meaningless."""
        self.options = {name: options.get(name, values[0]) for name, values in self.choices.items()}

    @abstractmethod
    def deal(self, deck: tuple[Card, ...], first: int, salt: str) -> State:
        """From the deck's order and the seat that moves first. The salt is a secret of the deal."""

    @abstractmethod
    def to_move(self, state: State) -> int | None:
        """None when the game is over."""

    @abstractmethod
    def act(self, state: State, action: str) -> State: ...

    @abstractmethod
    def forfeit(self, state: State, seat: int) -> State: ...

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def view(self, state: State, seat: int) -> Any: ...

    @abstractmethod
    def events(self, before: State | None, after: State, seat: int) -> Sequence[Any]:
        """What one seat saw of one action, or with no state before, of the deal."""

    @abstractmethod
    def seen(self, state: State, seat: int) -> Seen: ...

    def stake(self, state: State, seat: int) -> int:
        """The points that the seat would give away by giving up."""
        return 0

    def calls(self, state: State) -> tuple[str, ...]:
        """What partners may say aloud now."""
        return ()

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def others(self, seat: int) -> list[int]:
        """The other seats, in the order that they play after this one."""
        return [(seat + step) % self.seats for step in range(1, self.seats)]

    def require_turn(self, state: State, seat: int) -> None:
        to_move = self.to_move(state)
        if to_move is None:
            raise Illegal("game-over", "the game is over")
        if to_move != seat:
            raise Illegal("not-your-turn", "it is another player's turn")


class Lesson(NamedTuple):
    """A deal whose first actions, by every seat, are fixed. The learner has seat 0."""

    name: str
    options: Options
    deck: tuple[Card, ...]
    first: int
    script: tuple[str, ...]


class Game(NamedTuple):
    rules: type[Rules[Any]]
    # The computer's action, from its seat's view and its level.
    choose: Callable[[Any, str, Random], str]
    # What the page may ask of this game alone.
    ops: Mapping[str, Callable[[Fields], object]]
    lessons: Sequence[Lesson] = ()
    # From a record's deck and salt, and what format 1 stored beside that record: the same today.
    upgrade_notes: Callable[[tuple[Card, ...], str, Fields], Json] = lambda deck, salt, notes: {}

    @property
    def name(self) -> str:
        return self.rules.game


def best_sides(scores: Sequence[int], without: int | None = None) -> list[int]:
    """The sides with the highest score, leaving out one that gave up."""
    running = [side for side in range(len(scores)) if side != without]
    best = max(scores[side] for side in running)
    return [side for side in running if scores[side] == best]
