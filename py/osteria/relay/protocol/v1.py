"""Protocol 1: Briscola for two, as docs/protocol-1.md has it. Fields are listed one by one, so that
what the engine adds to a view or a result never reaches the pages that speak it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from osteria.engine.fields import Fields, Json
from osteria.engine.options import rules_for
from osteria.engine.registry import GAMES
from osteria.engine.snapshot import events_between
from osteria.engine.table import Table
from osteria.relay.clients import Client
from osteria.relay.core import Core, Handler
from osteria.relay.limits import Limits
from osteria.relay.protocol import requests
from osteria.relay.protocol.version import Description, Version
from osteria.relay.rooms import playing, seating
from osteria.relay.rooms.room import Room
from osteria.relay.rooms.stored import missed_by

RULES = rules_for(GAMES["briscola"].rules)
RESULT = ("scores", "gains", "reason", "trumps_dealt", "points_dealt")
RECORD = ("v", "id", "game", "deck", "salt", "first", "actions", "forfeit")


def _only(keys: tuple[str, ...], whole: Any) -> Json:
    return {key: whole[key] for key in keys}


def _plays(leader: int, cards: tuple[str, ...]) -> list[Json]:
    return [{"seat": seat % 2, "card": card} for seat, card in enumerate(cards, leader)]


def _public_view(state: Any, turn: int | None) -> Json:
    """Read from the state, as the engine's two fuller views would cost a sixth of a move."""
    last = state.tricks[-1] if state.tricks else None
    return {
        "moves": len(state.played),
        "turn": turn,
        "hand_counts": (len(state.hands[0]), len(state.hands[1])),
        "stock": len(state.stock),
        "briscola": state.briscola,
        "trumps": state.trumps,
        "trick": state.trick and _plays(state.leader, state.trick),
        "last_trick": last
        and {
            "plays": _plays(last.leader, last.cards),
            "winner": last.winner,
            "points": last.points,
        },
        "played": state.played,
        "points": state.points,
        "tricks": state.tricks_won,
    }


def _view(state: Any, seat: int, public: Json) -> Json:
    hand = state.hands[seat]
    playable = hand if public["turn"] == seat else ()
    return {
        **public,
        "seat": seat,
        "hand": hand,
        "places": state.places[seat],
        "playable": playable,
    }


def _events(before: Table | None, after: Table, seat: int) -> Sequence[Json]:
    record = after.record
    if before is None or before.record.id != record.id:
        return [] if record.actions else [{"type": "dealt"}]
    known, moves = len(before.record.actions), len(record.actions)
    if moves == known + 1 and record.forfeit is None:
        return RULES.events(before.state, after.state, seat)
    # An update that was held back, or came from another relay, may cover more than one card.
    steps = pairwise(after.since(known)) if known < moves else ()
    return [event for step in steps for event in events_between(*step, seat)]


def _outcome(room: Room) -> Json:
    result = room.table and room.table.result
    if not (room.table and result):
        return {"result": None}
    winner = result["winners"][0] if len(result["winners"]) == 1 else None
    return {
        "result": {"winner": winner, **_only(RESULT, result)},
        "record": _only(RECORD, room.table.record.to_json()),
        "claimed": any(seat.gave_up == "timeout" for seat in room.seats),
    }


def _describe(room: Room, now: float, limits: Limits) -> Description:
    table, turn = room.table, room.turn
    players = [
        {
            "name": each.name,
            "present": each.present,
            "left": each.left,
            "rematch": each.again,
            "seconds_left": requests.seconds_until(due, now),
        }
        for each, due in zip(room.seats, room.deadlines(limits), strict=True)
    ]
    shared = table and {
        "type": "state",
        "room": room.id,
        "players": players,
        "match": {"number": room.deal, "scores": (room.seats[0].wins, room.seats[1].wins)},
        "fingerprint": table.fingerprint,
        **(_outcome(room) if turn is None else {"result": None}),
    }
    public = table and _public_view(table.state, turn)

    def for_seat(before: Room | None, seat: int | None) -> list[Json]:
        assert seat is not None
        if not (table and shared and public) or room.seats[seat].late:
            waiting = {"type": "waiting", "room": room.id, "seat": seat, "code": room.code}
            return [{**waiting, "players": players if room.seats[1].player else players[:1]}]
        events = _events(before and before.table, table, seat)
        view = _view(table.state, seat, public)
        return [{**shared, "seat": seat, "view": view, "events": events}]

    return for_seat


def _recap(room: Room, seat: int | None, now: float, limits: Limits) -> Json:
    missed = missed_by(room, seat) if room.table else None
    return {"previous": _outcome(missed[0])} if missed and missed[1] == seat else {}


async def search(relay: Core, client: Client, message: Fields) -> None:
    await requests.search(relay, client, message, RULES)


async def invite(relay: Core, client: Client, message: Fields) -> None:
    await requests.invite(relay, client, message, RULES)


async def claim(relay: Core, client: Client, message: Fields) -> None:
    seen = requests.read_moment(message)
    await relay.live.act(
        client, lambda room, seat, now: playing.claim(room, 1 - seat, *seen, now, relay.limits)
    )


async def leave(relay: Core, client: Client, message: Fields) -> None:
    await relay.live.act(client, lambda room, _, now: seating.leave(room, client.player, now))
    client.send({"type": "left"})


HANDLERS: dict[str, Handler] = {
    "hello": requests.hello,
    "ping": requests.ping,
    "search": search,
    "invite": invite,
    "join": requests.join,
    "rename": requests.rename,
    "play": requests.act,
    "resign": requests.resign,
    "claim": claim,
    "rematch": requests.again,
    "react": requests.react,
    "leave": leave,
}
VERSION = Version(
    1,
    lambda limits: {"away_seconds": limits.away_seconds, "move_seconds": limits.move_seconds},
    _describe,
    _recap,
    lambda room: room.rules is RULES and not any(s.level or s.stand_in for s in room.seats),
)
