"""How one version of the protocol tells a client of its room."""

from collections.abc import Callable
from typing import NamedTuple

from osteria.engine.fields import Json
from osteria.relay.limits import Limits
from osteria.relay.rooms.room import Room

# The messages that bring a seat, or with None a visitor, up to date from the last room that it saw.
Description = Callable[[Room | None, int | None], list[Json]]


class Version(NamedTuple):
    number: int
    # What its welcome adds.
    welcome: Callable[[Limits], Json]
    # Of a room at a time, with what all its seats are told worked out once.
    describe: Callable[[Room, float, Limits], Description]
    # What the first message adds, for someone who has been away.
    recap: Callable[[Room, int | None, float, Limits], Json]
    # Whether it can describe this room at all.
    suits: Callable[[Room], bool]
