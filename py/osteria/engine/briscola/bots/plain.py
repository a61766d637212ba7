"""Rules of thumb for three and four players."""

from osteria.engine.briscola.rules import PARTNERSHIP, STRENGTH, points, taker
from osteria.engine.briscola.view import Position
from osteria.engine.cards import Card


def choose(position: Position) -> Card:
    trumps, players = position.briscola[1], position.players
    trick = position.played[len(position.played) // players * players :]

    def appeal(card: Card) -> float:
        kept = STRENGTH.index(card[0]) / 10 + (card[1] == trumps) * (6 + points(card))
        ours = (len(trick), len(trick) - 2) if players == PARTNERSHIP else (len(trick),)
        at_stake = sum(map(points, (*trick, card)))
        safe = len(trick) == players - 1 or card[1] == trumps
        if taker((*trick, card), trumps) not in ours:
            return -at_stake - kept
        return (at_stake if safe else at_stake - 2 * points(card)) - kept

    return max(position.hand, key=appeal)
