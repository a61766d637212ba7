"""The score over a series of games."""

from typing import NamedTuple

from osteria.engine.fields import Fields, Json, wrong_type
from osteria.engine.game import SEATS, Result


class Match(NamedTuple):
    # Of the game being played, from 1.
    number: int = 1
    # Before that game.
    scores: tuple[int, ...] = (0,) * SEATS
    # The score that wins, or None for a match that runs until another is started.
    target: int | None = None

    def after(self, result: Result | None) -> "Match":
        if result is None:
            return self
        return self._replace(scores=tuple(map(sum, zip(self.scores, result.gains, strict=True))))

    @property
    def winner(self) -> int | None:
        best = max(self.scores)
        return self.scores.index(best) if self.target and best >= self.target else None

    def to_json(self) -> Json:
        return {**self._asdict(), "scores": list(self.scores), "winner": self.winner}


def read_match(fields: Fields) -> Match:
    scores = fields.integers("scores", low=0)
    if len(scores) != SEATS:
        raise wrong_type("scores", "one number for each seat", scores)
    target = fields.integer("target", low=1) if "target" in fields else None
    return Match(fields.integer("number", low=1), tuple(scores), target)
