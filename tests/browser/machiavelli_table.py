"""Sits a page down at a Machiavelli table of the test's choosing, reached by a real record."""

import json
from collections import Counter

from playwright.sync_api import expect

from osteria.engine.machiavelli.rules import DECK, HAND_SIZE, PASS
from osteria.engine.records import Record
from osteria.engine.sitting import Sitting

SAVED = "osteria:/:sitting:machiavelli"


def _run(suit, ranks):
    return " ".join(rank + suit for rank in ranks)


def _set(rank, suits):
    return " ".join(rank + suit for suit in suits)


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


def sit_down(page, site, table, hand, theirs="", level="hard"):
    saved = {
        "v": 1,
        "sitting": Sitting(record_of(table, hand, theirs), 0, level).to_json(),
        "over": False,
        "hinted": False,
        "witness": {"fingerprint": "", "held": [], "face_up": []},
    }
    page.goto(site + "#/")
    expect(page.get_by_text("Briscola").first).to_be_visible()
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVED, json.dumps(saved)])
    page.goto(site + "#/machiavelli")
    expect_phase(page, "your-turn")


def expect_phase(page, phase):
    expect(page.locator("main")).to_have_attribute("data-phase", phase)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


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


def melds(page):
    return sorted(page.evaluate(_MELDS))


def expect_melds(page, *wanted):
    page.wait_for_function(
        f"(wanted) => String(({_MELDS})().sort()) === wanted", arg=",".join(sorted(wanted))
    )


def hand_of(page):
    cards = page.locator("[data-zone=hand] [data-card]")
    return " ".join(cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))
