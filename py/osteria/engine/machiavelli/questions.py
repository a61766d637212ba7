"""The lines that `osteria solve` and `osteria bot machiavelli` answer."""

from collections import Counter
from random import Random

from osteria.engine.cards import Card, read_cards
from osteria.engine.errors import Unreadable
from osteria.engine.fields import Fields, Json, wrong_type
from osteria.engine.machiavelli import bots
from osteria.engine.machiavelli.melds import is_meld
from osteria.engine.machiavelli.rules import DECK
from osteria.engine.machiavelli.solver import Melds, Solver, card_value, laid_between
from osteria.engine.machiavelli.view import Position


def read_layout(fields: Fields) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """A legal table and a hand, from two decks."""
    melds = fields.items("table")
    for meld in melds:
        if not isinstance(meld, list):
            raise wrong_type("table", "a list of melds, each a list of cards", meld)
    table = tuple(read_cards(meld, "table") for meld in melds)
    hand = fields.cards("hand")
    check_layout(table, hand)
    return table, hand


def check_layout(table: Melds, hand: tuple[Card, ...]) -> None:
    for index, meld in enumerate(table):
        if not is_meld(meld):
            cards = " ".join(meld[:14])
            message = f"meld {index + 1} of the table, [{cards}], is no set or run"
            raise Unreadable("illegal-meld", message, index=index, meld=cards)
    for card, count in Counter([*(card for meld in table for card in meld), *hand]).items():
        if count > 2:
            message = f"a third copy of {card}: two decks have only two"
            raise Unreadable("third-copy", message, card=card)


def _reply(table: Melds, after: Melds) -> Json:
    return {"table": after, "laid": laid_between(table, after)}


def solve(question: Fields) -> Json:
    table, hand = read_layout(question)
    if question.choice("maximise", ("cards", "value"), "cards") == "value":
        return _reply(table, Solver(table, hand, worth=card_value).tidiest())
    return _reply(table, Solver(table, hand).tidiest())


def answer(question: Fields, level: str, rng: Random) -> Json:
    table, hand = read_layout(question)
    if not hand:
        raise Unreadable("empty-hand", "the hand is empty, so the game is over")
    stock = question.integer("stock", 0, len(DECK))
    opponents = tuple(question.integers("opponents", 1, len(DECK)))
    if not opponents:
        raise Unreadable("no-opponent", "'opponents' must say how many cards the other hand has")
    idle = question.integer("idle", 0, len(opponents), default=0)
    return _reply(table, bots.choose(Position(table, hand, stock, opponents, idle), level, rng))
