"""Each reason's claim is checked against the whole deal, through the rules themselves."""

import json
import re
from pathlib import Path

from osteria.engine.briscola import rules
from osteria.engine.briscola.bots import expert
from osteria.engine.briscola.coach import hints
from osteria.engine.briscola.rules import beats, points
from osteria.engine.briscola.view import Position, position
from tests.engine.briscola.playing import forced_result, hidden_cards, turns

TEXTS = json.loads(
    (Path(__file__).parents[3] / "web/i18n/briscola-reasons.json").read_text(encoding="utf-8")
)


class Move:
    def __init__(self, state, seat, card, details):
        self.state, self.seat, self.card, self.said = state, seat, card, details.get("points")
        self.named = details.get("briscola")
        self.hand = state.hands[seat]
        self.others = [other for other in self.hand if other != card]
        self.after = rules.play(state, card)
        self.leads = not state.trick
        self.takes = not self.leads and self.would_take(card)
        self.leaves = not self.leads and not self.takes
        self.worth = None if self.leads else self.after.tricks[-1].points
        self.trump = self.is_trump(card)
        self.scartino = not self.trump and not points(card)
        self.threats = [c for c in hidden_cards(state, seat) if beats(c, card, state.trumps)]
        self.takers = [] if self.leads else list(filter(self.would_take, self.hand))

    def would_take(self, card):
        return rules.play(self.state, card).leader == self.seat

    def is_trump(self, card):
        return card[1] == self.state.trumps

    def cheapest_plain(self):
        plain = [card for card in self.hand if not self.is_trump(card)]
        return not self.trump and points(self.card) == min(map(points, plain))

    def risks_what_is_said(self):
        return self.leads and not self.trump and self.said == points(self.card)

    def last_draw(self):
        return len(self.state.stock) == 2 and self.state.stock[-1] == self.named


CLAIMS = {
    "last-card": lambda m: not m.others,
    "clinch": lambda m: m.state.points[m.seat] <= 60 < m.after.points[m.seat] == m.said,
    "sure-win": lambda m: not m.state.stock and forced_result(m.after, m.seat) == 1,
    "sure-draw": lambda m: not m.state.stock and forced_result(m.after, m.seat) == 0.5,
    "unbeatable": lambda m: m.leads and not m.threats,
    "lead-trump": lambda m: m.leads and m.trump and all(map(m.is_trump, m.threats)),
    "lead-trump-keep-carico": lambda m: m.leads and m.trump and max(map(points, m.others)) >= 10,
    "top-of-suit": lambda m: m.leads and all(c[1] != m.card[1] for c in m.threats),
    "lead-for-briscola": lambda m: m.leads and m.last_draw() and m.threats and points(m.card) < 10,
    "no-strozzo": lambda m: (
        m.leads and all(points(c) < 10 for c in hidden_cards(m.state, m.seat) if c[1] == m.card[1])
    ),
    "lead-scartino": lambda m: m.leads and m.scartino,
    "lead-cheapest": lambda m: m.leads and m.cheapest_plain(),
    "lead-figure": lambda m: m.risks_what_is_said() and 2 <= m.said <= 4,
    "lead-carico": lambda m: m.risks_what_is_said() and m.said >= 10,
    "must-take": lambda m: (
        m.takes
        and m.state.points[1 - m.seat] <= 60 < m.state.points[1 - m.seat] + points(m.state.trick[0])
    ),
    "strozza": lambda m: m.takes and not m.trump and points(m.card) >= 10 and m.said == m.worth,
    "take-in-suit": lambda m: m.takes and not m.trump and m.said == m.worth > 1,
    "take-carico": lambda m: m.takes and m.trump and m.said == m.worth >= points(m.card) + 10,
    "all-take": lambda m: len(m.takers) == len(m.hand),
    "take-not-give": lambda m: m.takes and all(points(c) for c in m.hand if c not in m.takers),
    "take-points": lambda m: m.takes and m.said == m.worth > 1,
    "take-lead": lambda m: m.takes and m.worth == 0 and m.others,
    "leave-for-briscola": lambda m: m.leaves and m.last_draw() and m.named in m.after.hands[m.seat],
    "nothing-to-win": lambda m: (
        m.leaves
        and m.worth == 0
        and m.scartino
        and all(m.is_trump(c) or not points(c) for c in m.takers)
    ),
    "cannot-take": lambda m: (
        m.leaves and not m.takers and points(m.card) == min(map(points, m.hand))
    ),
    "cannot-take-keep-trump": lambda m: (
        m.leaves and not m.takers and m.cheapest_plain() and any(map(m.is_trump, m.others))
    ),
    "keep-trump": lambda m: (
        m.leaves
        and not m.trump
        and m.takers
        and all(map(m.is_trump, m.takers))
        and 1 < m.said == m.worth < 10
    ),
    "leave": lambda m: m.leaves and m.said == m.worth > 1 and m.others,
    "leave-free": lambda m: m.leaves and m.worth == 0 and m.others,
}


def test_every_reason_is_true_whichever_card_it_is_given_for():
    given = set()
    for state, seat in turns(150):
        for card in state.hands[seat]:
            reason = hints.explain(position(state, seat), card)
            code, details = reason["code"], reason["details"]
            assert CLAIMS[code](Move(state, seat, card, details)), (position(state, seat), reason)
            for text in TEXTS[f"reason.{code}"].values():
                assert set(re.findall(r"{(\w+)}", text)) == set(details) - {"card"}
            given.add(code)
    assert given == set(CLAIMS)


def test_of_two_trumps_that_do_the_same_job_the_lower_is_advised():
    assert hints.advise(Position(("7H", "4H", "2H"), "KH", ("AD",))) == "2H"


def test_advice_leaves_the_expert_only_for_a_lower_card_that_is_as_good():
    lowered = 0
    for state, seat in turns(12):
        seen = position(state, seat)
        advised, best = hints.advise(seen), expert.best_card(seen)
        if advised == best:
            continue
        lowered += 1
        assert advised[1] == best[1] and beats(best, advised, state.trumps)
        ours, theirs = rules.play(state, advised), rules.play(state, best)
        assert ours.leader == theirs.leader
        chances = expert.chances(seen)
        assert chances[best] - chances[advised] <= 0.01
        if not state.stock:
            assert forced_result(ours, seat) == forced_result(theirs, seat)
    assert lowered > 20


def test_every_text_is_in_both_languages_and_every_reason_has_its_claim():
    assert all(set(texts) == {"en", "it"} for texts in TEXTS.values())
    assert {key for key in TEXTS if key.startswith("reason.")} == {f"reason.{c}" for c in CLAIMS}
