"""Whatever a record, a sitting or a link holds, the answer is a result or a coded error."""

import copy
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from osteria.engine import links
from osteria.engine.api import GAMES
from tests.engine.asking import answer, ask, move

seeded = settings(derandomize=True, max_examples=400, deadline=None, database=None)

words = st.sampled_from(
    ["AS", "pass", "0:AS 2S 3S", "0:", "new", "hand", "easy", "x", "0", "\ud800"]
)
junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 110)
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | words,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["v", "steps", "id"]), inner)
    ),
    max_leaves=6,
)


@cache
def sound_requests():
    requests = []
    for game in GAMES:
        reply = move(game, move(game, ask("start", game=game, level="easy")))
        sitting = reply["sitting"]
        if game == "machiavelli":
            lay = {"type": "move", "cards": [0], "to": "new"}
            sitting = ask("machiavelli.move", sitting=sitting, move=lay)["sitting"]
            requests += [
                {"op": f"machiavelli.{op}", "sitting": sitting, "move": lay, "cards": [1]}
                for op in ("move", "pass", "targets")
            ]
        record = sitting["record"] | {"forfeit": 0}
        witness = {"fingerprint": reply["fingerprint"], "held": ["AS"], "face_up": []}
        playing = {"game": game, "sitting": sitting, "level": "easy", "action": "pass"}
        over = {
            "game": game,
            "record": record,
            "seat": 0,
            "level": "easy",
            "moves": 1,
            "witness": witness,
        }
        requests += [
            {"op": op, **playing} for op in ("start", "show", "act", "computer", "give-up")
        ]
        requests += [{"op": op, **over} for op in ("verify", "share", "rewind", "briscola.retrace")]
    return requests


def spoil(value, data):
    """Replaces one part of a JSON value, at any depth."""
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if isinstance(value[key], dict | list) and value[key] and data.draw(st.integers(0, 5)):
        spoil(value[key], data)
    else:
        value[key] = data.draw(junk)


def is_an_answer(reply):
    return "ok" in reply or bool(reply["error"]["code"] and reply["error"]["message"])


@seeded
@given(st.data())
def test_spoilt_requests(data):
    request = copy.deepcopy(data.draw(st.sampled_from(sound_requests())))
    spoil(request, data)
    assert is_an_answer(answer(**request))


@seeded
@given(st.sampled_from(list(GAMES)), st.integers(0, 5), words | st.text(max_size=50))
def test_links_with_a_sound_checksum_and_any_content(game, place, text):
    fields = ["easy", "0", links.to_letters(GAMES[game].deck), "x", "1", "2"]
    fields[place] = text
    assert is_an_answer(answer("open-link", game=game, token=links.pack(game, fields)))
