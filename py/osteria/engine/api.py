"""The page's one way into the engine: a JSON request in, a JSON answer out, nothing remembered."""

import json
from collections.abc import Callable

from osteria.engine import fairness, local, sharing
from osteria.engine.errors import Refusal, Unreadable, excerpt
from osteria.engine.fields import Fields
from osteria.engine.game import Game
from osteria.engine.registry import GAMES

_FOR_ANY_GAME: dict[str, Callable[[Game, Fields], object]] = {
    "start": local.start,
    "start-lesson": local.start_lesson,
    "next-deal": local.next_deal,
    "show": local.show,
    "hand-over": local.hand_over,
    "act": local.act,
    "computer": local.computer,
    "resign": local.resign,
    "upgrade-notes": local.upgrade_notes,
    "verify": fairness.verify,
    "share": sharing.share,
    "open-link": sharing.open_link,
    "rewind": sharing.rewind,
}

_OPS: dict[str, Callable[[Fields], object]] = {
    "ping": lambda request: "pong",
    **{f"{game.name}.{name}": op for game in GAMES.values() for name, op in game.ops.items()},
}


def _answer(request: Fields) -> object:
    op = request.text("op")
    if op in _FOR_ANY_GAME:
        return _FOR_ANY_GAME[op](GAMES[request.choice("game", GAMES)], request)
    if op not in _OPS:
        raise Unreadable("unknown-op", f"unknown op {excerpt(op)}")
    return _OPS[op](request)


def call(request: str) -> str:
    try:
        answer = {"ok": _answer(Fields.parse(request))}
    except Refusal as refusal:
        answer = {"error": refusal.to_json()}
    return json.dumps(answer, separators=(",", ":"))
