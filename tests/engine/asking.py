"""The engine as the page sees it."""

import json

from osteria.engine.api import call


def answer(op, **fields):
    return json.loads(call(json.dumps({"op": op, "entropy": "00", **fields})))


def ask(op, **fields):
    reply = answer(op, **fields)
    assert "error" not in reply, reply
    return reply["ok"]


def refused(op, **fields):
    return answer(op, **fields)["error"]["code"]


def move(game, reply):
    """Whoever is to move does: the player with the first card, or a pass."""
    sitting, view = reply["sitting"], reply["view"]
    if view["turn"] != view["seat"]:
        return ask("computer", game=game, sitting=sitting)
    action = view["hand"][0] if game == "briscola" else "pass"
    return ask("act", game=game, sitting=sitting, action=action)


def play_out(game, reply):
    while not reply["result"]:
        reply = move(game, reply)
    return reply
