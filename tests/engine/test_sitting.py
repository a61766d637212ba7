import json

import pytest

from osteria.engine.api import GAMES, call
from tests.engine.asking import ask, move, play_out, refused

every_game = pytest.mark.parametrize("game", GAMES)


def start(game, **fields):
    return ask("start", game=game, level="easy", **fields)


def giving_up(game, reply):
    while not reply["at_stake"]:
        reply = move(game, reply)
    return ask("give-up", game=game, sitting=reply["sitting"])


@every_game
def test_the_deal_comes_from_the_entropy_alone(game):
    one, same, other = (start(game, entropy=e)["sitting"]["record"] for e in ("a", "a", "b"))
    assert one == same
    assert all(one[part] != other[part] for part in ("id", "deck", "salt"))


@every_game
def test_a_saved_sitting_shows_the_same_table_and_never_deals_again(game):
    reply = move(game, move(game, start(game)))
    start(game, entropy="another game in between")
    assert ask("show", game=game, sitting=reply["sitting"]) == {**reply, "events": []}


@every_game
def test_the_first_turn_alternates(game):
    reply, firsts = start(game), []
    for _ in range(4):
        firsts.append(reply["view"]["turn"])
        reply = start(game, sitting=giving_up(game, reply)["sitting"])
    assert firsts == [0, 1, 0, 1]


@every_game
def test_giving_up_is_a_loss_only_after_your_own_first_move(game):
    second = move(game, start(game, sitting=start(game)["sitting"]))
    for reply in (start(game), second):
        assert not reply["at_stake"]
        assert ask("give-up", game=game, sitting=reply["sitting"])["result"] is None
        lost = ask("give-up", game=game, sitting=move(game, reply)["sitting"])
        assert (lost["result"]["winner"], lost["result"]["reason"]) == (1, "forfeit")


@every_game
def test_nobody_moves_out_of_turn_or_after_the_end(game):
    mine = start(game)
    theirs, over = move(game, mine), play_out(game, mine)
    assert refused("computer", game=game, sitting=mine["sitting"]) == "not-your-turn"
    assert refused("act", game=game, sitting=theirs["sitting"], action="pass") == "not-your-turn"
    assert refused("computer", game=game, sitting=over["sitting"]) == "game-over"
    assert ask("give-up", game=game, sitting=over["sitting"])["result"] == over["result"]


def test_a_briscola_match_is_first_to_two_deals():
    one = giving_up("briscola", start("briscola", to_target=True))
    two = giving_up("briscola", start("briscola", to_target=True, sitting=one["sitting"]))
    assert one["match"] == {"number": 1, "scores": [0, 1], "target": 2, "winner": None}
    assert two["match"] == {"number": 2, "scores": [0, 2], "target": 2, "winner": 1}
    assert start("briscola", to_target=True, sitting=two["sitting"])["match"]["scores"] == [0, 0]


def test_single_deals_do_not_count_towards_a_match():
    single = giving_up("briscola", start("briscola"))
    match = start("briscola", to_target=True, sitting=single["sitting"])["match"]
    assert match == {"number": 1, "scores": [0, 0], "target": 2, "winner": None}


def test_machiavelli_scores_add_up_until_a_new_match():
    one = giving_up("machiavelli", start("machiavelli"))
    two = giving_up("machiavelli", start("machiavelli", sitting=one["sitting"], entropy="b"))
    total = one["result"]["scores"][1] + two["result"]["scores"][1]
    assert two["match"] == {"number": 2, "scores": [0, total], "target": None, "winner": None}
    fresh = start("machiavelli", sitting=two["sitting"], new_match=True)["match"]
    assert (fresh["number"], fresh["scores"]) == (1, [0, 0])


def test_a_machiavelli_turn_is_saved_apart_and_the_last_card_goes_out_with_no_pass():
    sitting = start("machiavelli")["sitting"]
    sitting["record"]["deck"] = " ".join(GAMES["machiavelli"].deck)
    some = {"type": "move", "cards": [0, 1], "to": "new"}
    sitting = ask("machiavelli.move", sitting=sitting, move=some)["sitting"]
    assert sitting["record"]["actions"] == []
    assert ask("show", game="machiavelli", sitting=sitting)["view"]["table"][0]["open"]
    assert refused("machiavelli.pass", sitting=sitting) == "meld-open"
    rest = {"type": "move", "cards": list(range(2, 13)), "to": 0}
    reply = ask("machiavelli.move", sitting=sitting, move=rest)
    assert (reply["result"]["reason"], reply["sitting"]["draft"]) == ("out", None)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"v": 2}, "newer-version"),
        ({"deck": "AS 2C"}, "wrong-deck"),
        ({"game": "machiavelli"}, "wrong-type"),
        ({"actions": [7]}, "wrong-type"),
        ({"actions": ["8S"]}, "not-in-hand"),
        ({"first": None}, "missing-field"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(change, code):
    sitting = start("briscola")["sitting"]
    sitting["record"] |= change
    assert refused("show", game="briscola", sitting=sitting) == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not-json"),
        ("[" * 100_000, "not-json"),
        ("[]", "wrong-type"),
        ('{"op": "x"}', "unknown-op"),
    ],
    ids=["empty", "deep", "list", "unknown"],
)
def test_an_unreadable_request_gets_a_code(text, code):
    assert json.loads(call(text))["error"]["code"] == code
