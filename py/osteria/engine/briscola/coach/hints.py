"""Says which card to play, and why. A reason is given only where its claim is a fact.

The texts are in web/i18n/briscola-reasons.json.
"""

from typing import NamedTuple

from osteria.engine.briscola.bots import expert
from osteria.engine.briscola.bots.endgame import POINT
from osteria.engine.briscola.bots.heuristics import CARICO, is_carico, is_scartino
from osteria.engine.briscola.bots.recall import HALF, Recall, recall
from osteria.engine.briscola.rules import STRENGTH, beats, points
from osteria.engine.briscola.view import Position
from osteria.engine.cards import SUITS, Card
from osteria.engine.fields import Json

# Chances this close are equal, as far as the network can tell.
ALIKE = 0.01


class Reason(NamedTuple):
    code: str
    points: int | None = None
    briscola: Card | None = None

    def to_json(self, card: Card) -> Json:
        details = {"card": card, "points": self.points, "briscola": self.briscola}
        return {"code": self.code, "details": {k: v for k, v in details.items() if v is not None}}


def worth_counting(trumps: str) -> list[list[Card]]:
    """Every trump, then the carichi of each other suit, the strongest first."""
    suits = [trumps, *SUITS.replace(trumps, "")]
    ranked = [[rank + suit for rank in reversed(STRENGTH)] for suit in suits]
    return [[card for card in cards if card[1] == trumps or is_carico(card)] for cards in ranked]


def advise(position: Position) -> Card:
    """Expert's card, or the cheapest that does the same job as well."""
    known, best = recall(position), expert.best_card(position)
    cheaper = [card for card in known.hand if _stands_in(known, card, best)]
    if not cheaper:
        return best
    chances = expert.chances(position)
    # From the last draw on it is all search, which can be trusted down to the card points.
    least = chances[best] - (ALIKE if known.draws > 1 else POINT / 2)
    return min((card for card in cheaper if chances[card] >= least), key=_strength, default=best)


def _strength(card: Card) -> int:
    return STRENGTH.index(card[0])


def _stands_in(known: Recall, card: Card, best: Card) -> bool:
    if card[1] != best[1] or _strength(card) >= _strength(best):
        return False
    if known.takes(card) != known.takes(best) or known.clinches(card) != known.clinches(best):
        return False
    # A trump keeps its points for later, but those of a plain card are best banked now.
    return card[1] == known.trumps or not known.takes(card) or points(card) == points(best)


def explain(position: Position, card: Card) -> Json:
    return _reason(position, card).to_json(card)


def _reason(position: Position, card: Card) -> Reason:
    known = recall(position)
    if len(known.hand) == 1:
        return Reason("last-card")
    if known.led and known.clinches(card):
        return Reason("clinch", known.mine + points(known.led) + points(card))
    if not known.draws and not known.decided:
        sure = round(2 * expert.chances(position, slip=0)[card])
        if sure:
            return Reason("sure-win" if sure == 2 else "sure-draw")
    if known.led is None:
        return _for_leading(known, card)
    if known.takes(card):
        return _for_taking(known, card, known.led)
    return _for_leaving(known, card, known.led)


def _briscola_at_stake(known: Recall) -> bool:
    return known.draws == 1 and points(known.briscola) > 0


def _for_leading(known: Recall, card: Card) -> Reason:
    takers = [other for other in known.unseen if beats(other, card, known.trumps)]
    in_suit = [other for other in takers if other[1] == card[1]]
    others = [other for other in known.hand if other != card]
    if not takers:
        return Reason("unbeatable")
    if card[1] == known.trumps:
        guards = any(is_carico(other) and other[1] != known.trumps for other in others)
        return Reason("lead-trump-keep-carico" if guards and not is_carico(card) else "lead-trump")
    if not in_suit:
        return Reason("top-of-suit")
    if _briscola_at_stake(known) and not is_carico(card):
        return Reason("lead-for-briscola", briscola=known.briscola)
    if not is_carico(card) and not any(map(is_carico, in_suit)):
        return Reason("no-strozzo")
    if not points(card):
        return Reason("lead-scartino")
    if all(other[1] == known.trumps or points(other) >= points(card) for other in others):
        return Reason("lead-cheapest")
    return Reason("lead-carico" if is_carico(card) else "lead-figure", points(card))


def _for_taking(known: Recall, card: Card, led: Card) -> Reason:
    worth = points(led) + points(card)
    leaving = [other for other in known.hand if not known.takes(other)]
    if known.theirs <= HALF < known.theirs + points(led):
        return Reason("must-take")
    if card[1] != known.trumps and worth:
        return Reason("strozza" if is_carico(card) else "take-in-suit", worth)
    if is_carico(led):
        return Reason("take-carico", worth)
    if not leaving:
        return Reason("all-take")
    if all(points(other) for other in leaving):
        return Reason("take-not-give")
    return Reason("take-points", worth) if worth else Reason("take-lead")


def _for_leaving(known: Recall, card: Card, led: Card) -> Reason:
    worth = points(led) + points(card)
    taking = [other for other in known.hand if known.takes(other)]
    if _briscola_at_stake(known) and taking:
        return Reason("leave-for-briscola", briscola=known.briscola)
    could_bank = any(points(other) for other in taking if other[1] != known.trumps)
    if not worth and is_scartino(card, known.trumps) and not could_bank:
        return Reason("nothing-to-win")
    if not taking:
        kept = [other for other in known.hand if points(other) < points(card)]
        if not kept:
            return Reason("cannot-take")
        if card[1] != known.trumps and all(other[1] == known.trumps for other in kept):
            return Reason("cannot-take-keep-trump")
    elif 0 < worth < CARICO and all(other[1] == known.trumps != card[1] for other in taking):
        return Reason("keep-trump", worth)
    return Reason("leave", worth) if worth else Reason("leave-free")
