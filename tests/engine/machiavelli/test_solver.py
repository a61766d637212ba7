from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from osteria.engine.cards import RANKS, SUITS
from osteria.engine.machiavelli.melds import is_meld
from osteria.engine.machiavelli.rules import DECK, check_turn
from osteria.engine.machiavelli.solver.search import Solver, card_value, solve

KNOWN = Path(__file__).parents[2] / "fixtures" / "solver-positions.txt"


def melds(text):
    return [meld.split() for meld in text.split(",") if meld.strip()]


def known_positions():
    for line in KNOWN.read_text().splitlines()[1:]:
        table, hand, most, kept = line.split("|")
        yield melds(table), hand.split(), int(most), int(kept)


def untouched(table, after):
    return (Counter(map(frozenset, table)) & Counter(map(frozenset, after))).total()


def brute_force(table, hand, worth):
    """Every (worth laid, melds untouched) that a legal turn can have."""

    @cache
    def tables(cards, spare):
        if not cards:
            return {()}
        first, rest = cards[0], cards[1:]
        found = set(tables(rest, without(spare, [first]))) if first in spare else set()
        for part in (0, 1):
            kin = sorted({card for card in rest if card[part] == first[part]} - {first})
            for others in (c for n in range(2, len(kin) + 1) for c in combinations(kin, n)):
                if is_meld((first, *others)):
                    found |= {((first, *others), *t) for t in tables(without(rest, others), spare)}
        return found

    def without(cards, gone):
        return tuple((Counter(cards) - Counter(gone)).elements())

    down = [card for meld in table for card in meld]
    return {
        (sum(worth(c) for m in after for c in m) - sum(map(worth, down)), untouched(table, after))
        for after in tables(tuple(sorted(down + hand)), tuple(hand))
    }


def small_position(rng):
    """From a few neighbouring ranks, often around the ace, so that much can be done."""
    low, suits = rng.choice([9, 10, 11, 0, 4]), rng.sample(SUITS, rng.choice([1, 2, 3, 3, 4]))
    ranks = (RANKS * 2)[low : low + {1: 8, 2: 6, 3: 4, 4: 3}[len(suits)]]
    cards = rng.sample([rank + suit for rank in ranks for suit in suits] * 2, rng.randint(6, 14))
    table = []
    for _ in range(60):
        if len(cards) > 5 and is_meld(meld := rng.sample(cards, rng.choice([3, 3, 4]))):
            table.append(meld)
            cards = list((Counter(cards) - Counter(meld)).elements())
    return table, cards


def test_known_positions_are_exact_and_tidiest():
    for table, hand, most, kept in known_positions():
        after = solve(table, hand)
        assert (len(check_turn(table, hand, after)), untouched(table, after)) == (most, kept)
        made = [meld for meld in after if meld not in table]
        assert not any(is_meld(a + b) for a, b in combinations(made, 2)), "a run was chopped"


@pytest.mark.parametrize("worth", [lambda card: 1, card_value], ids=["cards", "value"])
def test_it_agrees_with_brute_force(worth):
    rng, rearranged = Random(1), 0
    for _ in range(300):
        table, hand = small_position(rng)
        turns = brute_force(table, hand, worth)
        for reach in (None, 0, 1):
            after = Solver(table, hand, worth=worth, reach=reach).tidiest()
            found = sum(map(worth, check_turn(table, hand, after))), untouched(table, after)
            assert found == max(t for t in turns if reach is None or len(table) - t[1] <= reach)
        rearranged += max(turns)[1] < len(table)
    assert rearranged > 50


@pytest.mark.parametrize(
    ("table", "hand", "after"),
    [
        ("2H 3H 4H 5H 6H 7H 8H 9H", "TH", "2H 3H 4H 5H 6H 7H 8H 9H TH"),
        ("6S 7S 8S 9S TS JS QS KS", "AS", "6S 7S 8S 9S TS JS QS KS AS"),
        ("2H 3H 4H 5H 6H 7H 8H", "9H 4H 5H 6H", "2H 3H 4H 5H 6H 7H 8H 9H, 4H 5H 6H"),
        ("9S 9C 9D, 4H 5H 6H, KS KC KD", "7H", "9S 9C 9D, 4H 5H 6H 7H, KS KC KD"),
        ("6H 4H 5H", "KS", "6H 4H 5H"),
        ("QH KH AH", "2H", "QH KH AH"),
        ("", "", ""),
    ],
)
def test_runs_stay_whole_and_melds_stay_in_place(table, hand, after):
    assert solve(melds(table), hand.split()) == melds(after)


def test_out_of_steps_it_still_lays_the_most():
    for table, hand, most, _ in list(known_positions())[::5]:
        assert len(check_turn(table, hand, Solver(table, hand).tidiest(steps=2))) == most


def test_all_104_cards_go_down():
    rng = Random(2)
    for size in (0, 30, 60, 90):
        table = solve([], rng.sample(DECK, size))
        hand = list((Counter(DECK) - Counter(card for meld in table for card in meld)).elements())
        assert len(check_turn(table, hand, solve(table, hand))) == len(hand)
