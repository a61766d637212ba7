import json
from pathlib import Path

import pytest

from osteria.engine import links
from osteria.engine.api import GAMES
from tests.engine.asking import ask, move, play_out, refused

LINKS = json.loads((Path(__file__).parents[1] / "fixtures/links-v1.json").read_text())


def finished(game):
    reply = move(game, move(game, ask("start", game=game, level="easy")))
    return ask("give-up", game=game, sitting=reply["sitting"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_friend_gets_the_sharers_cards_turn_and_result(game, seat):
    over = finished(game)
    record = over["sitting"]["record"]
    token = ask("share", game=game, record=record, seat=seat, level="hard")["token"]
    opened = ask("open-link", game=game, token=token, entropy="friend")
    first_view = ask("rewind", game=game, record=record, seat=seat, level="hard", moves=0)["view"]
    assert opened["view"]["hand"] == first_view["hand"]
    assert (opened["view"]["turn"] == 0) == (first_view["turn"] == seat)
    scores = over["result"]["scores"]
    assert opened["rival"] == {"winner": 1 - seat, "scores": [scores[seat], scores[1 - seat]]}
    assert opened["sitting"]["level"] == "hard"


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["game"])
def test_links_of_format_1_still_open(link):
    opened = ask("open-link", game=link["game"], token=link["token"] + ".")
    assert (opened["sitting"]["record"]["deck"], opened["rival"]) == (link["deck"], link["rival"])


def test_any_cut_or_changed_character_is_noticed():
    token = LINKS[0]["token"]
    for i in range(len(token)):
        for broken in (token[:i], token[:i] + "_" + token[i + 1 :]):
            assert refused("open-link", game="briscola", token=broken) == "bad-link"
    assert refused("open-link", game="machiavelli", token=token) == "bad-link"


def test_a_link_from_a_newer_version_says_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(links, "VERSION", 2)
        token = links.pack("briscola", ["anything"])
    assert refused("open-link", game="briscola", token=token) == "newer-version"


def test_an_unfinished_game_is_neither_shared_nor_revealed():
    record = ask("start", game="briscola", level="easy")["sitting"]["record"]
    assert refused("share", game="briscola", record=record, seat=0, level="easy") == "not-finished"
    assert refused("briscola.retrace", record=record, seat=0) == "not-finished"


def test_a_deal_is_retraced_turn_by_turn_and_can_be_played_on_from_any():
    record = play_out("briscola", ask("start", game="briscola", level="easy"))["sitting"]["record"]
    turns = ask("briscola.retrace", record=record, seat=0)["turns"]
    assert [play["card"] for turn in turns for play in turn["trick"]["plays"]] == record["actions"]
    for turn in turns:
        moves = turn["view"]["moves"]
        again = ask("rewind", game="briscola", record=record, seat=0, level="easy", moves=moves)
        assert again["view"] == turn["view"]


def test_the_tutorials_tricks_go_as_its_words_say():
    steps = ask("briscola.tutorial")["steps"]
    taken = [
        (e["seat"], e["points"]) for step in steps for e in step["events"] if e["type"] == "took"
    ]
    assert taken == [(1, 0), (0, 14), (0, 2), (1, 2), (1, 0), (0, 10)]
    assert "KS" in steps[-2]["view"]["hand"]
