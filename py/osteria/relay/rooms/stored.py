"""A room as the store keeps it."""

import orjson

from osteria.engine.fields import Fields, Json
from osteria.engine.options import rules_for
from osteria.engine.records import check_version
from osteria.engine.registry import GAMES
from osteria.engine.table import read_table
from osteria.relay.rooms.room import EMPTY, Room, Seat

VERSION = 2


def write_room(room: Room) -> Json:
    return {
        "v": VERSION,
        "id": room.id,
        "code": room.code,
        "game": room.rules.game,
        "options": room.rules.options,
        "seats": list(map(tuple, room.seats)),
        "moved_at": room.moved_at,
        "title": room.title,
        "deal": room.deal,
        "table": room.table and room.table.to_json(),
        "working": room.working,
        "visitors": list(map(tuple, room.visitors)),
        "past": [(deal, orjson.Fragment(body)) for deal, body in room.past],
    }


def read_room(document: Json) -> Room:
    if check_version(Fields(document), VERSION) == 1:
        return _read_version_1(document)
    game = GAMES[document["game"]]
    return Room(
        document["id"],
        document["code"],
        rules_for(game.rules, document["options"]),
        tuple(Seat(*seat) for seat in document["seats"]),
        document["moved_at"],
        document["title"],
        document["deal"],
        document["table"] and read_table(game, Fields(document["table"])),
        document["working"],
        tuple(Seat(*seat) for seat in document["visitors"]),
        tuple((deal, orjson.dumps(ended)) for deal, ended in document["past"]),
    )


def missed_by(room: Room, seat: int | None) -> tuple[Room, int] | None:
    """The end of the deal that this seat may not have seen, and the place that it had there."""
    if seat is None:
        return None
    body = dict(room.past).get(room.seats[seat].missed)
    ended = read_room(orjson.loads(body)) if body else None
    place = ended and ended.seat_of_player(room.seats[seat].player)
    return (ended, place) if ended and place is not None else None


def _read_version_1(document: Json) -> Room:
    """Always Briscola for two."""
    game, deal, match = GAMES["briscola"], document["deal"], document["match"]
    seats = [
        Seat(player, name, "", 1, relay, client, away_since, again=again, left=left)
        for player, name, relay, client, away_since, again, left in document["seats"]
    ]
    id, code, moved_at = document["id"], document["code"], document["moved_at"]
    room = Room(id, code, rules_for(game.rules), (*seats, EMPTY)[:2], moved_at)
    room = room.change_seat(0, host=True)
    if deal is None:
        return room
    stored = {"v": 2, "record": deal["record"], "seats": [{"name": s.name} for s in seats]}
    table = read_table(game, Fields(stored | {"match": match}))
    room = room._replace(deal=match["number"], table=table)
    if previous := document["previous"]:
        before = {"deal": previous, "previous": None, "match": match | {"number": room.deal - 1}}
        ended = orjson.dumps(write_room(_read_version_1(document | before)))
        room = room._replace(past=((room.deal - 1, ended),))
    for index, wins in enumerate(table.match.after(table.result).scores):
        how = "timeout" if deal["claimed"] else "resigned"
        room = room.change_seat(
            index,
            moved=table.record.has_moved(index),
            gave_up=how if table.record.forfeit == index else None,
            missed=room.deal - 1,
            wins=wins,
            games=room.deal - (table.turn is not None),
        )
    return room
