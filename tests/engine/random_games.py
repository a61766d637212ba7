"""Random games of every game, checked at each step. Plain Python, so Pyodide can run it too."""

import json
import re
from collections import Counter
from random import Random

from osteria.engine.api import GAMES
from osteria.engine.errors import Illegal
from osteria.engine.fields import Fields
from osteria.engine.machiavelli.editor import draft, turn
from osteria.engine.machiavelli.melds import copies_on, is_meld, names
from osteria.engine.machiavelli.rules import write_action
from osteria.engine.machiavelli.view import turn_of
from osteria.engine.records import new_record, read_record, replay

CARD = re.compile(r'"([A2-9TJQK][CDHS])"')


class Briscola:
    @staticmethod
    def everywhere(state):
        return [*sum(state.hands, ()), *state.stock, *state.played]

    @staticmethod
    def known(state, seat):
        return {*state.hands[seat], *state.played, state.briscola}

    @staticmethod
    def action(game, state, rng):
        return rng.choice(state.hands[game.to_move(state)])

    @staticmethod
    def with_secrets_shuffled(state, seat, rng):
        hidden = [c for c in (*state.hands[1 - seat], *state.stock) if c != state.briscola]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        hands, places, dealt, (stock,) = (
            tuple(tuple(swap.get(c, c) for c in row) for row in rows)
            for rows in (state.hands, state.places, state.dealt, [state.stock])
        )
        return state._replace(hands=hands, places=places, dealt=dealt, stock=stock)


class Machiavelli:
    @staticmethod
    def everywhere(state):
        copies = [*sum(state.hands, ()), *state.stock, *copies_on(state.table)]
        assert len({copy.id for copy in copies}) == len(copies)
        assert len({meld.id for meld in state.table}) == len(state.table)
        assert all(is_meld(meld.cards) for meld in state.table)
        return names(copies)

    @staticmethod
    def known(state, seat):
        return set(names([*state.hands[seat], *copies_on(state.table)]))

    @staticmethod
    def action(game, state, rng):
        """A few moves at random. If they leave a legal table it stands, and if not a bot plays."""
        now = start = turn_of(state, state.seat)
        for _ in range(rng.randrange(6)):
            now = random_move(now, rng)
            assert Counter((*now.hand, *copies_on(now.table))) == Counter(
                (*start.hand, *copies_on(start.table))
            )
            assert draft.resume(start, json.loads(json.dumps(draft.write_draft(now)))) == now
        try:
            if now.steps:
                return write_action(state.table, turn.finish(now))
        except Illegal:
            assert now.owed or now.open_melds
        return game.choose(state, rng.choice(["easy", "medium", "hard"]), rng)

    @staticmethod
    def with_secrets_shuffled(state, seat, rng):
        hidden = [*state.hands[1 - seat], *state.stock]
        cards = rng.sample(names(hidden), len(hidden))
        swap = {copy: copy._replace(card=card) for copy, card in zip(hidden, cards, strict=True)}
        hands = tuple(tuple(swap.get(c, c) for c in hand) for hand in state.hands)
        return state._replace(hands=hands, stock=tuple(swap[c] for c in state.stock))


def random_move(now, rng):
    copy = rng.choice([*now.hand, *copies_on(now.table)])
    places = [meld["id"] for meld in draft.targets(now, [copy.id])["melds"]]
    if rng.random() < 0.15:
        try:
            return turn.split(now, copy.id)
        except Illegal:
            return now
    return turn.move(now, [copy.id], rng.choice([*places, *places, turn.NEW, turn.HAND]))


def check_game(game, referee, rng):
    record = new_record(game, rng, rng.randrange(2))
    state = game.deal(record.deck, record.first)
    while game.to_move(state) is not None:
        assert game.result(state) is None
        action = referee.action(game, state, rng)
        before, state, record = state, game.act(state, action), record.then(action)
        assert Counter(referee.everywhere(state)) == Counter(game.deck)
        for seat in (0, 1):
            view = game.view(state, seat, None)
            told = json.dumps([view, game.events(before, state, seat)])
            assert set(CARD.findall(told)) <= referee.known(state, seat)
            assert game.view(referee.with_secrets_shuffled(state, seat, rng), seat, None) == view
        stored = Fields.parse(json.dumps(record.to_json()))
        assert replay(game, read_record(game, stored)) == state
    assert game.result(state) is not None


def check_games(seed, count):
    for name, referee in {"briscola": Briscola, "machiavelli": Machiavelli}.items():
        for number in range(count):
            check_game(GAMES[name], referee, Random(f"{seed} {number}"))
