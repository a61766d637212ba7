"""The same cards again: for a friend, by link, or for the player, from any point of the game."""

from typing import Any

from osteria.engine import links
from osteria.engine.errors import Illegal
from osteria.engine.fields import Fields, Json
from osteria.engine.game import LEVELS, SEATS, Game
from osteria.engine.records import check_deck, new_record, read_record, replay
from osteria.engine.sitting import Sitting, begin, reply

_DRAWN = "x"
_HIGHEST_SCORE = 9999


def share(game: Game[Any], request: Fields) -> Json:
    """The friend takes the sharer's place as seat 0, whichever seat that was."""
    record = read_record(game, request.child("record"))
    seat = request.integer("seat", 0, SEATS - 1)
    result = game.result(replay(game, record))
    if result is None:
        raise Illegal("not-finished", "only a finished game can be shared")
    fields = [
        request.choice("level", LEVELS),
        str((record.first - seat) % SEATS),
        links.to_letters(record.deck),
        _DRAWN if result.winner is None else str((result.winner - seat) % SEATS),
        *map(str, result.scores[seat:] + result.scores[:seat]),
    ]
    return {"token": links.pack(game.name, fields)}


def open_link(game: Game[Any], request: Fields) -> Json:
    """A sitting with the link's cards, and how it went for the one who sent it."""
    fields = links.unpack(request.text("token"), game.name, 4 + SEATS)
    level, first, letters, winner, *scores = fields
    if level not in LEVELS:
        raise links.broken_link()
    deck = links.from_letters(letters)
    check_deck(game, deck)
    record = new_record(game, request.rng(), links.to_number(first, SEATS - 1))._replace(deck=deck)
    rival = {
        "winner": None if winner == _DRAWN else links.to_number(winner, SEATS - 1),
        "scores": [links.to_number(score, _HIGHEST_SCORE) for score in scores],
    }
    return {**begin(game, Sitting(record, 0, level)), "rival": rival}


def rewind(game: Game[Any], request: Fields) -> Json:
    """A sitting that goes on from a record's first `moves` actions."""
    record = read_record(game, request.child("record"))
    actions = record.actions[: request.integer("moves", 0, len(record.actions))]
    again = record._replace(id=request.rng().randbytes(8).hex(), actions=actions, forfeit=None)
    seat = request.integer("seat", 0, SEATS - 1)
    return reply(game, Sitting(again, seat, request.choice("level", LEVELS)))
