"""Answers a line of `osteria bot briscola`."""

from collections import Counter
from random import Random

from osteria.engine.briscola.bots import levels
from osteria.engine.briscola.bots.recall import DRAWS, TRICKS
from osteria.engine.briscola.rules import DECK, HAND_SIZE
from osteria.engine.briscola.view import Position
from osteria.engine.errors import Illegal
from osteria.engine.fields import Fields, Json


def read_position(question: Fields) -> Position:
    hand, briscola = question.cards("hand"), question.card("briscola")
    played = question.cards("played")
    for card in (*hand, briscola, *played):
        if card not in DECK:
            spelt = f"{card} (10{card[1]})" if card[0] == "T" else card
            raise Illegal("not-in-deck", f"{spelt} is not a Briscola card: there is no 8, 9 or 10")
    for card, count in Counter(hand + played).items():
        if count > 1:
            raise Illegal("seen-twice", f"{card} is seen twice: there is one of each card")
    last_draw = 2 * DRAWS
    if briscola in played[:last_draw] or (briscola in hand and len(played) < last_draw):
        raise Illegal(
            "seen-twice",
            f"{briscola} is seen twice: the briscola lies face up until {last_draw} are played",
        )
    size = min(HAND_SIZE, TRICKS - len(played) // 2)
    if not size:
        raise Illegal("game-over", f"the deal is over: all {len(DECK)} cards are played")
    if len(hand) != size:
        raise Illegal(
            "wrong-hand-size",
            f"wrong hand size: with {len(played)} played, the hand holds {size}, not {len(hand)}",
        )
    return Position(hand, briscola, played)


def answer(question: Fields, level: str, rng: Random) -> Json:
    return {"card": levels.choose(read_position(question), level, rng)}
