"""What the page may ask of Briscola, beyond what every game answers."""

from collections.abc import Callable

from osteria.engine.briscola.coach import ops as coach_ops
from osteria.engine.briscola.coach import walkthrough
from osteria.engine.briscola.game import GAME
from osteria.engine.fields import Fields, Json

__all__ = ["GAME", "OPS"]

OPS: dict[str, Callable[[Fields], Json]] = {
    **coach_ops.OPS,
    "retrace": walkthrough.retrace,
    "tutorial": walkthrough.tutorial,
}
