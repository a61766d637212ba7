"""The cheapest concessions that let a turn work: cards kept in the hand, and melds broken up.

A set of concessions is a number with a bit for each. Trying one either works, or yields a
*demand*: further concessions, of which any turn at all must make at least one. So the search tries
only sets that meet every demand so far, and the first that works within a budget is the answer.
(This is the implicit hitting set method of MaxSAT solvers.)
"""

from collections.abc import Callable, Sequence


class OutOfSteps(Exception):
    pass


class Concessions:
    def __init__(self, prices: Sequence[int], melds: int, attempt: Callable[[int], int | None]):
        """The low bits keep a card each, at `prices`, which ascend. The rest break a meld each."""
        self.keeps = (1 << len(prices)) - 1
        self.breaks = (1 << len(prices) + melds) - 1 - self.keeps
        self._all = self.keeps | self.breaks
        self.steps_left = float("inf")
        self._prices = {1 << place: price for place, price in enumerate(prices)}
        self._cheapest = min(prices, default=1)
        self._attempt = attempt
        self._demands: list[int] = []
        # Demands that leave no choice. Later searches begin with these met.
        self._forced = self._forced_price = 0

    def price(self, made: int) -> int:
        return sum([price for bit, price in self._prices.items() if made & bit])

    def within(self, budget: int, breaks: int | None) -> int | None:
        """Concessions that work within both limits. With no limit, every meld counts as broken."""
        made, budget = self._forced, budget - self._forced_price
        if breaks is None:
            made, breaks = made | self.breaks, 0
        else:
            breaks -= (made & self.breaks).bit_count()
        return (
            None
            if budget < 0 or breaks < 0
            else self._search(made, self._all, budget, breaks, [], 0)
        )

    def _search(
        self, made: int, allowed: int, budget: int, breaks: int, unmet: list[int], seen: int
    ) -> int | None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfSteps
        if budget < self._cheapest:
            allowed &= self.breaks
        if not breaks:
            allowed &= self.keeps
        if unmet := unmet + self._demands[seen:]:
            unmet = [demand & allowed for demand in unmet if not demand & made]
        if not unmet:
            demand = self._attempt(made)
            if demand is None:
                return made
            self._demands.append(demand)
            if demand.bit_count() == 1:
                self._forced |= demand
                self._forced_price += self._prices.get(demand, 0)
            unmet = [demand & allowed]
        seen = len(self._demands)

        while len(unmet) > 1:
            unmet.sort(key=int.bit_count)
            affordable = self._affordable(unmet, budget, breaks) if unmet[0] else 0
            if not affordable:
                return None
            if not allowed & ~affordable:
                break
            allowed &= affordable
            unmet = [demand & allowed for demand in unmet]

        choices = unmet[0]
        while choices:
            bit = choices & -choices
            choices ^= bit
            price = self._prices.get(bit, 0)
            if price <= budget:
                left = breaks if price else breaks - 1
                found = self._search(made | bit, allowed, budget - price, left, unmet, seen)
                if found is not None:
                    return found
            # Every set with this concession has now been tried.
            allowed ^= bit
        return None

    def _affordable(self, unmet: list[int], budget: int, breaks: int) -> int:
        """The concessions that the budgets still allow.

        Demands with nothing in common need one concession each. If that is too many there is no
        way on, and if it is just enough there is nothing to spend elsewhere.
        """
        keeps, claimed = self.keeps, 0
        if budget:
            for demand in unmet:
                if demand <= keeps and not demand & claimed:
                    claimed |= demand
                    budget -= self._prices[demand & -demand]
            if budget < 0:
                return 0
        spare = breaks + budget // self._cheapest
        if breaks:
            for demand in unmet:
                if not demand & claimed:
                    claimed |= demand
                    spare -= 1
        if spare <= 0:
            return 0 if spare else claimed
        return claimed | self.breaks if budget < self._cheapest else -1
