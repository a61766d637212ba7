import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osteria.engine.errors import Refusal
from osteria.engine.machiavelli.coach.typed import read_typed
from osteria.engine.machiavelli.melds import is_meld


@pytest.mark.parametrize(
    "text",
    [
        "8H 9H TH\nAC AD AS",
        "\ufeff8h, 9h, 10h\r\n\r\n ac,ad,as \r\n",
        "8♥️ 9♥️ 10♥️; A♣ A♦ A♠",
        "8H9H10H|acadas",
        "8 h 9\xa0h 10 ♡ / 1c-1d-1s",
        '[["8H", "9H", "TH"], ["AC", "AD", "AS"]]',
    ],
)
def test_ordinary_spellings(text):
    assert read_typed(text, "2c\nkd") == ((("8H", "9H", "TH"), ("AC", "AD", "AS")), ("2C", "KD"))


def test_italian_rank_letters():
    spread = read_typed("FFDFRF", "RP dq 4F fc 4D", "it")
    assert sorted(spread.table[0]) == ["JC", "KC", "QC"]
    assert sorted(spread.hand) == ["4C", "4D", "JH", "KS", "QD"]
    with pytest.raises(Refusal, match="unknown card"):
        read_typed("", "RS", "en")


def test_italian_suit_letters():
    assert read_typed("", "7c Qq 7f 7p 8♣", "it").hand == ("7H", "QD", "7C", "7S", "8C")


@pytest.mark.parametrize(
    ("table", "hand", "code", "field", "culprit"),
    [
        ("4h 5h 6h; ks, as, 2s\n", "2c", "illegal-meld", "table", "ks, as, 2s"),
        ("4h 5h 6x", "2c", "unknown-card", "table", "6x"),
        ("", "2c 11h", "unknown-card", "hand", "11h"),
        ("", "5 hearts", "unknown-card", "hand", "5"),
        ("", "2c 🂡", "unknown-card", "hand", "🂡"),
        ("4h 5h 6h", "4H 2c 4♥", "third-copy", "hand", "4♥"),
    ],
)
def test_a_refusal_points_at_the_culprit(table, hand, code, field, culprit):
    with pytest.raises(Refusal) as refusal:
        read_typed(table, hand)
    details = refusal.value.details
    units = {"table": table, "hand": hand}[field].encode("utf-16-le")
    assert (refusal.value.code, details["field"]) == (code, field)
    assert units[2 * details["start"] : 2 * details["end"]].decode("utf-16-le") == culprit


def test_a_long_text_is_refused():
    with pytest.raises(Refusal, match="longer than"):
        read_typed(" " * 5000, "")


PIECES = st.sampled_from(["4h", "5H", "6♥", "4c 4d 4s", "10", " ", ",", ";", "\n", "\ud800", "q"])
TEXT = st.lists(PIECES | st.text(max_size=1), max_size=10).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(TEXT, TEXT, st.sampled_from(["en", "it"]))
def test_any_text_is_read_or_pointed_at(table, hand, letters):
    try:
        spread = read_typed(table, hand, letters)
    except Refusal as refusal:
        assert 0 <= refusal.details["start"] < refusal.details["end"]
    else:
        assert all(map(is_meld, spread.table))
