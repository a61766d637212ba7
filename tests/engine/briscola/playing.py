"""Seeded deals for the tests of the opponents and the coach."""

from random import Random

from osteria.engine.briscola import rules, view
from osteria.engine.briscola.bots import levels
from osteria.engine.briscola.bots.endgame import result


def turns(deals, seed=1):
    """Every (state, seat to move) of some deals, played well enough to stay close."""
    rng = Random(seed)
    for number in range(deals):
        state = rules.deal(tuple(rng.sample(rules.DECK, 40)), number % 2)
        while (seat := rules.to_move(state)) is not None:
            yield state, seat
            level = rng.choice(["easy", "medium", "medium"])
            state = rules.play(state, levels.choose(view.position(state, seat), level, rng))


def forced_result(state, seat):
    """Plain minimax over the rules themselves, with every card known."""
    mover = rules.to_move(state)
    if mover is None:
        return result(state.points[seat])
    results = [forced_result(rules.play(state, card), seat) for card in state.hands[mover]]
    return max(results) if mover == seat else min(results)


def hidden_cards(state, seat):
    return (*state.hands[1 - seat], *state.stock[:-1])


def holding(state, hands, stock):
    places = tuple((*hand, None, None, None)[:3] for hand in hands)
    return state._replace(hands=hands, places=places, stock=stock)


def reshuffled(state, seat, rng):
    """The same deal as far as `seat` can tell."""
    hidden = list(hidden_cards(state, seat))
    rng.shuffle(hidden)
    size = len(state.hands[1 - seat])
    hands = list(state.hands)
    hands[1 - seat] = tuple(hidden[:size])
    return holding(state, tuple(hands), (*hidden[size:], *state.stock[-1:]))
