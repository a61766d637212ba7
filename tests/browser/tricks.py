"""A little Briscola, for tests that need a game in progress."""

from playwright.sync_api import expect


def hand_on_my_turn(page):
    expect(page.locator("main")).to_have_attribute("data-phase", "your-turn")
    cards = page.locator("[data-zone=hand] [data-card]")
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def play_a_trick(page):
    card = hand_on_my_turn(page)[0]
    in_hand = page.locator(f"[data-zone=hand] [data-card='{card}']")
    in_hand.click()
    expect(in_hand).to_have_count(0)
    return hand_on_my_turn(page)
