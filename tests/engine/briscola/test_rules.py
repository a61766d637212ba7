from random import Random

import pytest

from osteria.engine.briscola import rules, view
from osteria.engine.briscola.rules import DECK, beats, deal, play, result, to_move
from osteria.engine.errors import Illegal


def stacked(top):
    cards = top.split()
    return (*cards, *(card for card in DECK if card not in cards))


# Hearts are trumps; the next cards to be drawn are 5C and 6C.
DEAL = stacked("AS 2C KD  3S 2H 4D  7H  5C 6C")


def after(*cards, first=0):
    state = deal(DEAL, first)
    for card in cards:
        state = play(state, card)
    return state


def played_out(seed):
    rng = Random(seed)
    states = [deal(tuple(rng.sample(DECK, 40)), 0)]
    while (seat := to_move(states[-1])) is not None:
        states.append(play(states[-1], rng.choice(states[-1].hands[seat])))
    return states


def test_forty_cards_with_no_eight_nine_or_ten():
    assert len(set(DECK)) == 40
    assert {card[0] for card in DECK} == set("A234567JQK")


def test_points():
    assert [rules.points(rank + "D") for rank in "A3KQJ76542"] == [11, 10, 4, 3, 2, 0, 0, 0, 0, 0]
    assert sum(map(rules.points, DECK)) == 120


def test_three_each_and_the_next_card_is_turned_up_under_the_stock():
    state = after()
    assert state.hands == (("AS", "2C", "KD"), ("3S", "2H", "4D"))
    assert (state.briscola, state.trumps, state.stock[-1], len(state.stock)) == (
        "7H",
        "H",
        "7H",
        34,
    )


def test_whoever_leads_first_is_dealt_first():
    state = after(first=1)
    assert (to_move(state), state.hands[1]) == (1, ("AS", "2C", "KD"))


@pytest.mark.parametrize("suit", "HS")
def test_strength_within_a_suit(suit):
    order = "A3KQJ76542"
    for high, strong in enumerate(order):
        for weak in order[high + 1 :]:
            assert beats(strong + suit, weak + suit, "H")
            assert not beats(weak + suit, strong + suit, "H")


def test_the_lowest_trump_beats_an_ace_and_another_suit_beats_nothing():
    assert beats("2H", "AS", "H")
    assert not beats("AS", "2H", "H")
    assert not beats("AD", "2C", "H")


def test_nobody_has_to_follow_suit():
    assert view.view(after("AS"), 1)["playable"] == ["3S", "2H", "4D"]
    assert after("AS", "4D").points == (11, 0)


@pytest.mark.parametrize(("reply", "winner", "points"), [("3S", 0, (21, 0)), ("2H", 1, (0, 11))])
def test_the_winner_takes_both_draws_first_and_leads(reply, winner, points):
    state = after("AS", reply)
    assert (state.points, to_move(state)) == (points, winner)
    assert (state.hands[winner][-1], state.hands[1 - winner][-1]) == ("5C", "6C")


def test_the_briscola_is_drawn_last_by_the_loser_and_both_see_it_go():
    states = played_out(1)
    before, last = states[33], states[34]
    assert (len(before.stock), last.stock) == (2, ())
    assert last.hands[1 - last.leader][-1] == last.briscola
    for seat in (0, 1):
        assert view.events(before, last, seat)[-1]["card"] == last.briscola
        assert view.view(last, seat)["trumps"] == last.briscola[1]


def test_a_drawn_card_takes_the_place_of_the_one_played():
    assert view.view(after("2C"), 0)["places"] == ["AS", None, "KD"]
    assert view.view(after("2C", "4D"), 0)["places"] == ["AS", "5C", "KD"]
    for state in played_out(3):
        seen = view.view(state, 1)
        assert sorted(filter(None, seen["places"])) == sorted(seen["hand"])


def test_events_hide_the_card_that_the_other_draws():
    assert view.events(after("AS"), after("AS", "2H"), 0) == [
        {"type": "played", "seat": 1, "card": "2H"},
        {"type": "took", "seat": 1, "points": 11},
        {"type": "drew", "seat": 1, "card": None},
        {"type": "drew", "seat": 0, "card": "6C"},
    ]


def test_all_twenty_tricks_are_played_even_when_the_deal_is_decided():
    deals = [played_out(seed) for seed in range(20)]
    assert any(max(states[30].points) > 60 for states in deals)
    for states in deals:
        assert len(states[-1].tricks) == 20
        assert sum(result(states[-1]).scores) == 120


@pytest.mark.parametrize(
    ("points", "winner", "gains"),
    [((61, 59), 0, (1, 0)), ((59, 61), 1, (0, 1)), ((60, 60), None, (0, 0))],
)
def test_sixty_one_wins_and_sixty_all_counts_for_nobody(points, winner, gains):
    ending = result(played_out(1)[-1]._replace(points=points))
    assert (ending.winner, ending.gains) == (winner, gains)


@pytest.mark.parametrize("card", ["7H", "AS", "KD", "8C", ""])
def test_no_playing_the_face_up_card_a_played_card_or_the_others(card):
    with pytest.raises(Illegal) as refusal:
        after("AS", card)
    assert refusal.value.code == "not-in-hand"


def test_giving_up_loses_whatever_the_points_and_ends_the_deal():
    state = rules.forfeit(after("AS", "3S"), 0)
    assert (result(state).winner, result(state).reason) == (1, "forfeit")
    with pytest.raises(Illegal, match="over"):
        play(state, "2C")


def test_the_result_counts_what_each_seat_was_dealt():
    luck = result(rules.forfeit(after("AS", "3S"), 0)).details
    assert luck == {"trumps_dealt": [0, 1], "points_dealt": [15, 10]}
    whole = result(played_out(2)[-1]).details
    assert (sum(whole["trumps_dealt"]), sum(whole["points_dealt"])) == (10, 120)
