"""What a seat is told of its room. Fields are listed one by one; cards come only from the engine's
view and events, and from the record of a deal that is over."""

from osteria.engine.briscola.game import GAME
from osteria.engine.fields import Json
from osteria.engine.records import states
from osteria.relay.limits import Limits
from osteria.relay.rooms import Deal, Room, deadline


def _events(before: Deal | None, after: Deal, seat: int) -> list[Json]:
    if before is None or before.record.id != after.record.id:
        return [] if after.record.actions else [{"type": "dealt"}]
    known = len(before.record.actions)
    if len(after.record.actions) == known + 1 and after.record.forfeit is None:
        return GAME.events(before.state, after.state, seat)
    if len(after.record.actions) == known:
        return []
    # News from another relay may cover more than one card.
    steps = list(states(GAME, after.record))[known:]
    return [e for i in range(1, len(steps)) for e in GAME.events(steps[i - 1], steps[i], seat)]


def _outcome(deal: Deal) -> Json:
    result = GAME.result(deal.state)
    if result is None:
        return {}
    return {"result": result.to_json(), "record": deal.record.to_json(), "claimed": deal.claimed}


def _players(room: Room, now: float, limits: Limits) -> list[Json]:
    players = []
    for index, seat in enumerate(room.seats):
        due = deadline(room, index, limits)
        players.append(
            {
                "name": seat.name,
                "present": seat.away_since is None,
                "left": seat.left,
                "rematch": seat.wants_rematch,
                # Rounded up, so that a claim made when the countdown ends is never early.
                "seconds_left": None if due is None else max(0, int((due - now) * 10 + 0.999)) / 10,
            }
        )
    return players


def describe(room: Room, before: Room | None, now: float, limits: Limits) -> list[Json]:
    """One message for each seat, on the change from `before`."""
    seats, deal, players = range(len(room.seats)), room.deal, _players(room, now, limits)
    if deal is None:
        shared = {"type": "waiting", "room": room.id, "code": room.code, "players": players}
        return [{**shared, "seat": seat} for seat in seats]
    result = GAME.result(deal.state)
    match = room.match.after(result)
    messages = [
        {
            "type": "state",
            "room": room.id,
            "seat": seat,
            "view": GAME.view(deal.state, seat, None),
            "events": _events(before and before.deal, deal, seat),
            "players": players,
            "match": {"number": match.number, "scores": match.scores},
            "fingerprint": deal.fingerprint,
            "result": None,
        }
        for seat in seats
    ]
    return [message | _outcome(deal) for message in messages] if result else messages


def recap(room: Room) -> Json:
    """For a player who has just come back, and may have missed the end of the deal before."""
    return {"previous": _outcome(room.previous)} if room.previous else {}
