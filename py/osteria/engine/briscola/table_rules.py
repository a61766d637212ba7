"""Briscola's rules, as a table sees them. An action is the card played."""

from collections.abc import Mapping
from typing import ClassVar, cast

from osteria.engine.briscola import rules, view
from osteria.engine.cards import Card
from osteria.engine.game import Options, OptionValue, Rules, Seen

DEALS_TO_WIN = 2


class Briscola(Rules[rules.State]):
    game = "briscola"
    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {
        "players": (2, 3, rules.PARTNERSHIP),
        "signs": (True, False),
        "target": (None, DEALS_TO_WIN),
    }

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.seats = cast(int, self.options["players"])
        self.deck, self.sides = rules.deck_for(self.seats), rules.sides_for(self.seats)
        self.is_match = self.options["target"] is not None
        if self.seats != rules.PARTNERSHIP:
            self.options["signs"] = self.choices["signs"][0]

    def deal(self, deck: tuple[Card, ...], first: int, salt: str) -> rules.State:
        return rules.deal(deck, first, self.seats, bool(self.options["signs"]))

    def act(self, state: rules.State, action: str) -> rules.State:
        return rules.play(state, action)

    def seen(self, state: rules.State, seat: int) -> Seen:
        return {"held": list(state.dealt[seat]), "face_up": [state.briscola, *state.played]}

    def calls(self, state: rules.State) -> tuple[str, ...]:
        return ("carica", "liscio", "taglia") if state.with_signs and state.tricks else ()

    to_move = staticmethod(rules.to_move)
    forfeit = staticmethod(rules.forfeit)
    result = staticmethod(rules.result)
    events = staticmethod(view.events)
    view = staticmethod(view.view)
