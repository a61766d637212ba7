"""A record is the deck's order and the actions. Saving, resuming and review all replay one."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from osteria.engine.cards import Card, read_card
from osteria.engine.errors import Unreadable
from osteria.engine.fields import Fields, Json, wrong_type
from osteria.engine.game import SEATS, Game, State

VERSION = 1


class Record(NamedTuple):
    id: str
    game: str
    # The order itself and not a seed, as `random.shuffle` may change between Python versions.
    deck: tuple[Card, ...]
    # Keeps the deck's fingerprint from giving the deck away.
    salt: str
    first: int
    actions: tuple[str, ...] = ()
    # The seat that gave up.
    forfeit: int | None = None

    def then(self, action: str) -> "Record":
        return Record(self.id, self.game, self.deck, self.salt, self.first, (*self.actions, action))

    def has_moved(self, seat: int) -> bool:
        return (seat - self.first) % SEATS < len(self.actions)

    def to_json(self) -> Json:
        return {
            "v": VERSION,
            "id": self.id,
            "game": self.game,
            "deck": " ".join(self.deck),
            "salt": self.salt,
            "first": self.first,
            "actions": list(self.actions),
            "forfeit": self.forfeit,
        }


def new_record(game: Game[Any], rng: Random, first: int = 0) -> Record:
    deck = list(game.deck)
    rng.shuffle(deck)
    return Record(rng.randbytes(8).hex(), game.name, tuple(deck), rng.randbytes(16).hex(), first)


def check_version(fields: Fields, known: int) -> None:
    version = fields.integer("v", low=1)
    if version > known:
        raise Unreadable("newer-version", f"saved by a newer Osteria (format {version})")


def check_deck(game: Game[Any], deck: tuple[Card, ...]) -> None:
    if sorted(deck) != sorted(game.deck):
        raise Unreadable("wrong-deck", f"the deck is not the {len(game.deck)} cards of {game.name}")


def read_record(game: Game[Any], fields: Fields) -> Record:
    """Checks the shape. Whether the actions are legal shows on replay."""
    check_version(fields, VERSION)
    fields.choice("game", [game.name])
    deck = tuple(map(read_card, fields.text("deck", longest=1000).split()))
    check_deck(game, deck)
    actions = fields.items("actions")
    for action in actions:
        if not isinstance(action, str):
            raise wrong_type("actions", "a list of texts", action)
    return Record(
        fields.text("id", longest=64),
        game.name,
        deck,
        fields.text("salt", longest=64),
        fields.integer("first", 0, SEATS - 1),
        tuple(actions),
        fields.integer("forfeit", 0, SEATS - 1) if "forfeit" in fields else None,
    )


def states(game: Game[State], record: Record) -> Iterator[State]:
    """The state as dealt, then after each action."""
    state = game.deal(record.deck, record.first)
    yield state
    for action in record.actions:
        state = game.act(state, action)
        yield state


def replay(game: Game[State], record: Record) -> State:
    *_, state = states(game, record)
    return state if record.forfeit is None else game.forfeit(state, record.forfeit)
