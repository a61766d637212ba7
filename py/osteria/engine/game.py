"""What a game gives the shared layer, which does the saving, replaying and scoring for it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from osteria.engine.cards import Card
from osteria.engine.fields import Json

LEVELS = ("easy", "medium", "hard", "expert")
SEATS = 2

State = TypeVar("State")


class Result(NamedTuple):
    winner: int | None
    scores: tuple[int, ...]
    # What each seat adds to its match score.
    gains: tuple[int, ...]
    reason: str
    details: Json

    def to_json(self) -> Json:
        scores = {"scores": list(self.scores), "gains": list(self.gains)}
        return {"winner": self.winner, **scores, "reason": self.reason, **self.details}


class Game(NamedTuple, Generic[State]):
    name: str
    deck: tuple[Card, ...]
    # From the deck's order and the seat that moves first.
    deal: Callable[[tuple[Card, ...], int], State]
    # The seat to move, or None when the game is over.
    to_move: Callable[[State], int | None]
    act: Callable[[State, str], State]
    forfeit: Callable[[State, int], State]
    result: Callable[[State], Result | None]
    # For one seat, with the turn that it has in progress, if the game has such a thing.
    view: Callable[[State, int, Json | None], Json]
    # What one seat saw happen between a state and the next.
    events: Callable[[State, State, int], list[Json]]
    # The computer's action for the seat to move, at a level.
    choose: Callable[[State, str, Random], str]
    # Every card that a seat was given, in order, and every card that all have seen.
    dealt_to: Callable[[State, int], Sequence[Card]]
    face_up: Callable[[State], Sequence[Card]]
    # The score that wins a match, if the game has matches that end.
    match_target: int | None = None
