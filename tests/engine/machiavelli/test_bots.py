from collections import Counter
from random import Random

import pytest

from benchmarks import duels
from osteria.engine.game import LEVELS
from osteria.engine.machiavelli import rules
from osteria.engine.machiavelli.bots import levels
from osteria.engine.machiavelli.solver.search import solve
from osteria.engine.machiavelli.view import Position
from tests.engine.machiavelli.test_solver import known_positions, melds


def lays(level, table, hand, stock=50, opponent=9, idle=0, seed=0):
    seen = Position(tuple(map(tuple, melds(table))), tuple(hand.split()), stock, (opponent,), idle)
    after = levels.choose(seen, level, Random(seed))
    return sorted(rules.check_turn(seen.table, seen.hand, after))


@pytest.mark.parametrize("level", LEVELS)
def test_turns_are_legal_and_repeat_with_the_seed(level):
    for table, hand, *_ in list(known_positions())[::12]:
        unseen = len(rules.DECK) - len(hand) - sum(map(len, table))
        for stock in (0, unseen // 2):
            seen = Position(tuple(map(tuple, table)), tuple(hand), stock, (unseen - stock,))
            after = levels.choose(seen, level, Random(1))
            assert rules.check_turn(table, hand, after) or list(map(list, after)) == table
            assert after == levels.choose(seen, level, Random(1))


def test_easy_overlooks_some_and_never_rearranges():
    seen = Counter(" ".join(lays("easy", "4H 5H 6H 7H", "8H 4C 4D", seed=s)) for s in range(60))
    assert set(seen) == {"", "8H"}
    assert seen["8H"] > seen[""]


def test_medium_borrows_a_card_but_misses_a_deep_rearrangement():
    assert lays("medium", "4H 5H 6H 7H", "4C 4D KS") == ["4C", "4D"]
    deep = "4C 5C 6C, 4D 5D 6D, 4H 5H 6H", "4S KS"
    assert lays("medium", *deep) == []
    assert lays("hard", *deep) == ["4S"]


TABLE = "4H 5H 6H, 9C 9D 9S"
FULL = "7H 2C 2C 5C 5C 7C QC QC 3D 3D 6D 6D JD JD KD AS AS 4S 4S KS"


def test_the_expert_holds_back_until_its_hand_is_full_or_it_can_go_out():
    assert lays("expert", TABLE, "7H KS") == []
    assert lays("expert", TABLE, "7H 9H") == ["7H", "9H"]
    assert lays("expert", TABLE, FULL) == ["7H"]


def test_the_expert_opens_with_a_meld():
    assert lays("expert", "", "2C 2D 2H KS 9D", stock=78, opponent=13) == ["2C", "2D", "2H"]


def test_the_expert_hoards_against_a_hoarder():
    assert lays("expert", TABLE, FULL, stock=56, opponent=22 + 2) == []


def test_the_expert_ends_a_blocked_hand_only_when_ahead():
    mine, theirs = ["2C", "3D"], ["KS", "KH"]
    table = solve([], list((Counter(rules.DECK) - Counter(mine + theirs)).elements()))
    text = ",".join(map(" ".join, table))
    # Going out is better still.
    assert lays("expert", text, " ".join(mine), stock=0, opponent=2, idle=1) == mine
    assert lays("expert", TABLE, "7H 2C", stock=0, opponent=96, idle=1) == []
    assert lays("expert", TABLE, "7H 2C", stock=0, opponent=1, idle=1) == ["7H"]


@pytest.mark.parametrize(("ours", "theirs"), duels.PAIRS)
def test_the_stronger_player_wins_most_games(ours, theirs):
    rng, won = Random(3), 0
    for _ in range(7):
        *_, last = duels.turns((theirs, ours), tuple(rng.sample(rules.DECK, 104)), rng)
        won += rules.result(last.after)["winners"] == [1]
    assert won >= 4
