from collections import Counter
from hashlib import sha256
from itertools import pairwise

import pytest

from osteria.engine.fairness import fingerprint
from osteria.engine.fields import Fields
from osteria.engine.options import rules_for
from osteria.engine.records import new_record, read_record
from osteria.engine.registry import GAMES
from tests.engine.asking import ask, give_up, move, shown, start
from tests.engine.test_table import every_size


def noted(name, players=None):
    """A game given up after some turns, and what its page would have noted."""
    reply = start(name, "hard", options=players and {"players": players})
    promised = shown(reply)["fingerprint"]
    for _ in range(12):
        reply = reply if shown(later := move(reply))["result"] else later
    return shown(give_up(reply))["record"], {"fingerprint": promised, **shown(reply)["seen"]}


def fault(record, seen):
    return ask("verify", game=record["game"], record=record, seat=0, seen=seen)["fault"]


def swapped(record, i, j):
    deck = record["deck"].split()
    deck[i], deck[j] = deck[j], deck[i]
    return record | {"deck": " ".join(deck)}


@every_size
def test_an_honest_game_passes_and_anyone_can_repeat_the_sum(game, players):
    record, seen = noted(game, players)
    assert fault(record, seen) is None
    assert sha256(f"{record['salt']}:{record['deck']}".encode()).hexdigest() == seen["fingerprint"]


@pytest.mark.parametrize("name", GAMES)
def test_a_deck_or_salt_changed_after_the_fingerprint_fails(name):
    record, seen = noted(name)
    assert fault(swapped(record, -1, -2), seen) == "fingerprint"
    assert fault(record | {"salt": "other"}, seen) == "fingerprint"


@pytest.mark.parametrize("name", GAMES)
def test_sealing_one_deck_and_dealing_from_another_fails(name):
    record, seen = noted(name)
    for other in (1, -1):
        sealed = swapped(record, 0, other)
        promised = fingerprint(read_record(GAMES[name].rules, Fields(sealed)))
        assert fault(sealed, seen | {"fingerprint": promised}) == "cards"


def test_a_record_that_differs_from_the_cards_seen_on_the_table_fails():
    record, seen = noted("briscola")
    assert fault(record | {"actions": record["actions"][:-1]}, seen) == "cards"


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum(
        (n - expected) ** 2 / expected for n in [*counts.values(), *[0] * (cells - len(counts))]
    )


def is_uniform(decks):
    """Every card in every place, and after every other, within four standard deviations."""
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    neighbours = Counter(pair for deck in decks for pair in pairwise(deck))
    return all(
        abs(chi_square(c, n) - 1560) < 4 * 56 for c, n in ((places, 1600), (neighbours, 1560))
    )


def test_the_shuffle_is_uniform_and_this_test_would_catch_a_naive_one():
    game = rules_for(GAMES["briscola"].rules)
    rngs = [Fields({"entropy": f"{n:0256x}"}).rng() for n in range(12_000)]
    assert is_uniform([new_record(game, rng).deck for rng in rngs])

    def naive(rng):
        deck = list(game.deck)
        for i in range(40):
            j = rng.randrange(40)
            deck[i], deck[j] = deck[j], deck[i]
        return deck

    assert not is_uniform([naive(rng) for rng in rngs])
