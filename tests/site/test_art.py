"""The decks' drawings and the icons, as files."""

import gzip
import json
import struct
import subprocess
from pathlib import Path

import pytest

from osteria.engine.briscola.rules import DECK
from osteria.engine.cards import RANKS, SUITS

WEB = Path(__file__).parents[2] / "web"
DUMP = """
import { everyPart } from "./decks/every-part.js";
console.log(JSON.stringify(await everyPart()));
"""


@pytest.fixture(scope="module")
def parts():
    command = ["node", "--input-type=module", "--eval", DUMP]
    return json.loads(subprocess.check_output(command, cwd=WEB))


def test_every_card_back_and_sign_has_a_drawing_of_its_own(parts):
    decks = {"napoletane": DECK, "french": [rank + suit for rank in RANKS for suit in SUITS]}
    ids = [f"{deck}-{name}" for deck, cards in decks.items() for name in (*cards, *SUITS, "back")]
    assert len({parts[name] for name in ids}) == len(ids) == 102


def test_no_drawing_has_a_hole_or_anything_the_policy_blocks(parts):
    for name, drawing in parts.items():
        assert not any(word in drawing for word in ("undefined", "NaN", "style", "<text")), name


def test_coins_and_cups_are_as_many_as_the_rank(parts):
    for card in (rank + suit for rank in "234567" for suit in "DH"):
        assert parts[f"napoletane-{card}"].count("<use ") == int(card[0]), card


def test_both_decks_fit_in_250_kb_gzipped(parts):
    assert len(gzip.compress("".join(parts.values()).encode())) <= 250_000


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("icon-192", (192, 192)),
        ("icon-512", (512, 512)),
        ("maskable-512", (512, 512)),
        ("apple-touch-icon", (180, 180)),
        ("preview", (1200, 630)),
    ],
)
def test_an_icon_has_its_size(name, size):
    assert struct.unpack(">II", (WEB / "icons" / f"{name}.png").read_bytes()[16:24]) == size
