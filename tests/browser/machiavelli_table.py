"""Sits a page down at a Machiavelli table of the test's choosing, reached by a real record."""

from collections import Counter

from playwright.sync_api import expect

from osteria.engine.machiavelli.rules import DECK, HAND_SIZE, PASS
from osteria.engine.records import Record
from osteria.engine.sitting import Sitting
from tests.browser.player import FAST, button, phase, visit


def _run(suit, ranks):
    return " ".join(rank + suit for rank in ranks)


def _set(rank, suits):
    return " ".join(rank + suit for suit in suits)


# A few melds, and a hand that can go out by borrowing a nine and splitting the hearts.
SMALL = (["4H 5H 6H 7H 8H", "9C 9D 9H 9S", "2C 3C 4C", "5C 6C 7C"], "6H TS JS 8C")
# The two crowded cases, as (table, hand): 90 cards and 10, and 50 and 40.
FULL_TABLE = (
    [_run(suit, ranks) for suit in "SHCD" for ranks in ("A23", "4567", "89T", "JQK")]
    + [_set(rank, "SHC") for rank in "A2345678TJ"]
    + [_set(rank, "SHCD") for rank in "9Q"],
    "AD 2D 4D 5D 7D 8D TD JD KS KH",
)
FULL_HAND = (
    [_run(suit, ranks) for suit in "SHC" for ranks in ("A23", "4567", "89T", "JQK")]
    + [_run("D", ranks) for ranks in ("345", "678", "9TJQK")],
    " ".join(_run(suit, "A23456789T") for suit in "SHCD"),
)


def record_of(table, hand, theirs=""):
    """Both players draw until they hold their cards, and lay their share of the melds at once.

    The computer is left with `theirs` and enough other cards to have drawn as often as the player.
    """
    melds, hand, theirs = [meld.split() for meld in table], hand.split(), theirs.split()
    for share in range(1, len(melds) + 1):
        mine = [*(card for meld in melds[:share] for card in meld), *hand]
        others = [*(card for meld in melds[share:] for card in meld), *theirs]
        if len(mine) >= max(HAND_SIZE, len(others) + (not theirs)):
            break
    spare = list((Counter(DECK) - Counter(mine + others)).elements())
    others += [spare.pop() for _ in range(len(mine) - len(others))]
    draws = [card for pair in zip(mine, others, strict=True) for card in pair][2 * HAND_SIZE :]
    deck = (*mine[:HAND_SIZE], *others[:HAND_SIZE], *draws, *spare)
    written = [f"{int(i >= share)}:{meld}" for i, meld in enumerate(table)]
    actions = (*[PASS] * len(draws), ",".join(written[:share]), ",".join(written))
    return Record("arranged", "machiavelli", deck, "salt", 0, actions)


def saved_game(table, hand, theirs="", level="hard"):
    return {
        "v": 1,
        "sitting": Sitting(record_of(table, hand, theirs), 0, level).to_json(),
        "over": False,
        "hinted": False,
        "witness": {"fingerprint": "", "held": [], "face_up": []},
    }


def sit_down(page, site, table, hand, theirs="", **settings):
    stored = {
        "sitting:machiavelli": saved_game(table, hand, theirs),
        "settings": FAST["settings"] | settings,
    }
    visit(page, site, "#/machiavelli", stored)
    phase(page, "your-turn")


def held(page, card):
    return page.locator(f"[data-zone=hand] [data-card='{card}']").first


def lying(page, card):
    return page.locator(f"[data-zone=table] [data-card='{card}']").first


def status(page):
    return page.locator(".board-status")


def strip_of(card):
    """A point on the part of a card that no other covers."""
    card.scroll_into_view_if_needed()
    box = card.bounding_box()
    return box["x"] + 12, box["y"] + box["height"] / 2


def tap(card):
    card.click(position={"x": 12, "y": 24})


def select(page, cards):
    for card in cards.split():
        tap(held(page, card))


_MELDS = """() => [...document.querySelectorAll('.board-meld')].map((meld) =>
    [...meld.querySelectorAll('[data-card]')].map((card) => card.dataset.card).join(' '))"""


def expect_melds(page, *wanted):
    page.wait_for_function(
        f"(wanted) => String(({_MELDS})().sort()) === wanted", arg=",".join(sorted(wanted))
    )


def lay(page, cards, onto=None):
    """Selects cards, and puts them on the meld that holds `onto`, or in a free place."""
    select(page, cards)
    if onto:
        tap(lying(page, onto))
    else:
        button(page, "New meld").click()


def take(page, card):
    tap(lying(page, card))
    expect(page.locator(f"[data-zone=hand] .owed[data-card='{card}']")).to_be_visible()


def follow_hints(page):
    """Asks for every step of a hint, and plays it."""
    for name in ("Hint", "Which?", "How?"):
        button(page, name).click()
    onward = page.locator(".board-actions .primary")
    expect(button(page, "Let me try")).to_be_visible()
    while onward.inner_text() == "Next":
        onward.click()
    button(page, "Play it").click()
