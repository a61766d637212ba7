"""What a seat is told of its room. Fields are listed one by one; cards come only from the engine's
view and events, and from the record of a deal that is over."""

from itertools import pairwise
from math import ceil

import orjson

from osteria.engine.fields import Fields, Json
from osteria.engine.game import Result
from osteria.engine.records import states
from osteria.relay.limits import Limits
from osteria.relay.rooms import RULES, SEATS, Deal, Room, deadlines, read_deal

_RESULT = ("scores", "gains", "reason", "trumps_dealt", "points_dealt")
_NOT_IN_VIEW = ("players", "sides", "scores", "signs", "partner")


def _view(deal: Deal, seat: int) -> Json:
    return {k: v for k, v in RULES.view(deal.state, seat).items() if k not in _NOT_IN_VIEW}


def _events(before: Deal | None, after: Deal) -> list[list[Json]]:
    """For each seat."""
    seats, actions = range(SEATS), after.record.actions
    if before is None or before.record.id != after.record.id:
        return [[] if actions else [{"type": "dealt"}]] * SEATS
    known = len(before.record.actions)
    if len(actions) == known:
        return [[]] * SEATS
    if len(actions) == known + 1 and after.record.forfeit is None:
        return [list(RULES.events(before.state, after.state, seat)) for seat in seats]
    # News from another relay may cover more than one card.
    steps = list(pairwise(states(after.record)))[known:]
    return [[event for step in steps for event in RULES.events(*step, seat)] for seat in seats]


def _outcome(deal: Deal, result: Result | None) -> Json:
    if result is None:
        return {}
    told: Json = {key: value for key, value in result.items() if key in _RESULT}
    told["winner"] = result["winners"][0] if len(result["winners"]) == 1 else None
    return {"result": told, "record": deal.record.to_json(), "claimed": deal.claimed}


def _players(room: Room, now: float, limits: Limits) -> list[Json]:
    return [
        {
            "name": seat.name,
            "present": seat.away_since is None,
            "left": seat.left,
            "rematch": seat.wants_rematch,
            # Rounded up, so that a claim made when the countdown ends is never early.
            "seconds_left": None
            if due is None
            else ceil((due - now) * 10) / 10
            if due > now
            else 0,
        }
        for seat, due in zip(room.seats, deadlines(room, limits), strict=True)
    ]


def describe(room: Room, before: Room | None, now: float, limits: Limits) -> list[Json]:
    """One message for each seat, on the change from `before`."""
    seats, deal, players = range(len(room.seats)), room.deal, _players(room, now, limits)
    if deal is None:
        waiting = {"type": "waiting", "room": room.id, "code": room.code, "players": players}
        return [{**waiting, "seat": seat} for seat in seats]
    result = RULES.result(deal.state)
    match, events = room.match.after(result), _events(before and before.deal, deal)
    shared: Json = {
        "type": "state",
        "room": room.id,
        "players": players,
        "match": {"number": match.number, "scores": match.scores},
        "fingerprint": deal.fingerprint,
        "result": None,
        **_outcome(deal, result),
    }
    return [dict(shared, seat=seat, view=_view(deal, seat), events=events[seat]) for seat in seats]


def recap(room: Room) -> Json:
    """For a player who has just come back, and may have missed the end of the deal before."""
    if room.previous is None:
        return {}
    deal = read_deal(Fields(orjson.loads(room.previous)))
    return {"previous": _outcome(deal, RULES.result(deal.state))}
