"""The page's one way into the engine: a JSON request in, a JSON answer out, nothing remembered."""

import json
from collections.abc import Callable
from typing import Any

from osteria.engine import fairness, second_go, sitting
from osteria.engine.briscola import ops as briscola
from osteria.engine.errors import Refusal, Unreadable, excerpt
from osteria.engine.fields import Fields, Json
from osteria.engine.game import Game
from osteria.engine.machiavelli import ops as machiavelli

# A new game is one more name here.
_MODULES = (briscola, machiavelli)

GAMES: dict[str, Game[Any]] = {module.GAME.name: module.GAME for module in _MODULES}

_FOR_ANY_GAME: dict[str, Callable[[Game[Any], Fields], Json]] = {
    "start": sitting.start,
    "show": sitting.show,
    "act": sitting.act,
    "computer": sitting.computer,
    "give-up": sitting.give_up,
    "verify": fairness.verify,
    "share": second_go.share,
    "open-link": second_go.open_link,
    "rewind": second_go.rewind,
}

_OPS: dict[str, Callable[[Fields], object]] = {
    "ping": lambda request: "pong",
    **{f"{module.GAME.name}.{name}": op for module in _MODULES for name, op in module.OPS.items()},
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
