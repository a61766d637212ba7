"""Each card's chance of winning: from the network, and by search once few cards are hidden."""

from collections.abc import Iterator
from itertools import combinations
from math import exp, fsum

from osteria.engine.briscola import network, thumb
from osteria.engine.briscola.endgame import POINT, Endgame, Hand, result, without
from osteria.engine.briscola.recall import Recall, recall
from osteria.engine.briscola.rules import beats, points
from osteria.engine.briscola.view import Position
from osteria.engine.cards import Card

# How the other player is imagined: choosing as the network does, but loosely (in log-odds), and
# now and then at random.
LOOSENESS = 0.2
SLIP = 0.1


def chances(position: Position, slip: float = SLIP) -> dict[Card, float]:
    """A draw counts half. Differences as small as `POINT` only break ties."""
    known = recall(position)
    if known.draws > 1:
        logits = network.trained().logits(known)
        return {
            card: _settled(known, card, network.chance(logit))
            for card, logit in zip(known.hand, logits, strict=True)
        }
    endgame = Endgame(known.trumps, slip)
    return _last_draw(position, known, endgame) if known.draws else _open_hands(known, endgame)


def best_card(position: Position) -> Card:
    if len(position.hand) == 1:
        return position.hand[0]
    known = recall(position)
    if known.draws and known.decided:
        return favourite(known, thumb.thinkable(known))
    values = chances(position)
    return max(sorted(values), key=values.__getitem__)


def favourite(known: Recall, among: Hand) -> Card:
    """The network's choice, with no search."""
    logits = network.trained().logits(_still_open(known))
    return max(among, key=lambda card: logits[known.hand.index(card)])


def _still_open(known: Recall) -> Recall:
    """Once the deal is decided, play for the larger share of what is left."""
    if not known.decided:
        return known
    taken = known.mine + known.theirs
    return known._replace(mine=taken // 2, theirs=taken - taken // 2)


def _settled(known: Recall, card: Card, estimate: float) -> float:
    """Holds an estimate to what the score already guarantees."""
    worth = points(known.led) + points(card) if known.led else 0
    mine = known.mine + worth * known.takes(card)
    theirs = known.theirs + worth * (not known.takes(card))
    least, most = result(mine), 1 - result(theirs)
    return min(max(estimate, least), most) + POINT * estimate


def _open_hands(known: Recall, endgame: Endgame) -> dict[Card, float]:
    hand, score = known.hand, known.mine
    theirs = (*known.unseen, known.led) if known.led else known.unseen
    if len(hand) == 1:
        return {hand[0]: endgame.value(hand, theirs, score, known.led is None)}
    if known.led is None:
        return {card: endgame.lead(hand, theirs, score, card) for card in hand}
    return {card: endgame.trick(hand, theirs, score, card, known.led, False) for card in hand}


def _habits(position: Position) -> dict[Card, float]:
    """How likely a player is to choose each card."""
    logits = network.trained().logits(_still_open(recall(position)))
    top = max(logits)
    odds = [exp((logit - top) / LOOSENESS) for logit in logits]
    shares = [(1 - SLIP) * each / fsum(odds) + SLIP / len(odds) for each in odds]
    return dict(zip(position.hand, shares, strict=True))


def _possible_hands(position: Position, known: Recall) -> Iterator[tuple[Hand, Card, float]]:
    """Each hand the other may hold, the one face-down card it leaves, and how well it fits the
    cards that they have just chosen."""
    _, briscola, played = position
    latest = known.tricks[0]
    previous = latest.reply if latest.i_led else latest.led
    before = played[: played.index(previous)]
    on_table = (known.led,) if known.led else ()
    fits = {
        frozenset(kept): _habits(Position((*kept, previous), briscola, before))[previous]
        for kept in combinations(known.unseen + on_table, 2)
    }
    for hidden in known.unseen:
        theirs = without(known.unseen, hidden) + on_table
        # Any one of the three may be the card that they drew last.
        fit = fsum(fits[frozenset(kept)] for kept in combinations(theirs, 2))
        if known.led:
            fit *= _habits(Position(theirs, briscola, played[:-1]))[known.led]
        yield theirs, hidden, fit


def _last_draw(position: Position, known: Recall, endgame: Endgame) -> dict[Card, float]:
    """Whoever takes this trick draws the face-down card, and the other gets the briscola."""

    def after(my: Card, their: Card, theirs: Hand, hidden: Card) -> float:
        i_take = known.takes(my) if known.led else not beats(their, my, known.trumps)
        my_draw, their_draw = (hidden, known.briscola) if i_take else (known.briscola, hidden)
        score = known.mine + i_take * (points(my) + points(their))
        hands = (*without(known.hand, my), my_draw), (*without(theirs, their), their_draw)
        return endgame.value(*hands, score, i_take)

    def answers(my: Card, theirs: Hand) -> dict[Card, float]:
        if known.led:
            return {known.led: 1}
        return _habits(Position(theirs, known.briscola, (*position.played, my)))

    hands = list(_possible_hands(position, known))
    total = fsum(fit for _, _, fit in hands)
    return {
        my: fsum(
            fit / total * share * after(my, their, theirs, hidden)
            for theirs, hidden, fit in hands
            for their, share in answers(my, theirs).items()
        )
        for my in known.hand
    }
