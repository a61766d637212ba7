"""The computer's four levels. Each sees a `Position` and nothing else."""

from random import Random

from osteria.engine.briscola.bots import expert, heuristics, plain
from osteria.engine.briscola.bots.recall import Recall, recall
from osteria.engine.briscola.view import Position
from osteria.engine.cards import Card

# Hard remembers every card of this many tricks.
FRESH_TRICKS = 2


def choose(position: Position, level: str, rng: Random) -> Card:
    # The order in which the cards are held must not matter.
    position = position._replace(hand=tuple(sorted(position.hand)))
    if position.players > 2:
        return plain.choose(position)
    if level == "expert":
        return expert.best_card(position)
    known = recall(position)
    if level == "easy":
        return heuristics.casual(known, rng)
    if level == "medium" or not known.draws:
        return heuristics.careful(known)
    return expert.favourite(_hazy(known, rng), heuristics.thinkable(known))


def _hazy(known: Recall, rng: Random) -> Recall:
    """Keeps count of trumps and carichi, but muddles which of the other cards went a while ago."""

    def minor(card: Card) -> bool:
        return card[1] != known.trumps and not heuristics.is_carico(card)

    old = [card for trick in known.tricks[FRESH_TRICKS:] for card in (trick.led, trick.reply)]
    sure = [card for card in known.unseen if not minor(card)]
    doubtful = list(filter(minor, (*known.unseen, *old)))
    guessed = rng.sample(doubtful, len(known.unseen) - len(sure))
    return known._replace(unseen=(*sure, *guessed), tricks=known.tricks[:FRESH_TRICKS])
