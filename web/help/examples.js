/** The cards that Help pictures, the same in every language. The tests put each claim to the engine. */

/**
 * @typedef {object} Group Cards shown together, under one label.
 * @property {string} cards their names, separated by spaces
 * @property {"set" | "run" | "open" | "refused" | "hand" | "stock"} [is] an open meld may yet become legal, a refused one never
 * @property {string} [raised] the cards to notice: the one that takes a trick, or those just moved
 * @property {number} [points] what the cards are worth together
 */

/** @typedef {{deck: import("../decks/index.js").Deck, groups: Group[], trumps?: string}} Example */

/** @param {...Group} groups @returns {Example} */
const briscola = (...groups) => ({ deck: "napoletane", groups });

/** The first card of each is led, and bastoni are trumps. @param {...Group} groups @returns {Example} */
const tricks = (...groups) => ({ ...briscola(...groups), trumps: "C" });

/** @param {...Group} groups @returns {Example} */
const machiavelli = (...groups) => ({ deck: "french", groups });

/** @type {Record<string, Example>} */
export const EXAMPLES = {
  suits: briscola({ cards: "AD" }, { cards: "AH" }, { cards: "AS" }, { cards: "AC" }),
  courts: briscola({ cards: "JH" }, { cards: "QS" }, { cards: "KD" }),
  deal: briscola({ cards: "3S 4D QH", is: "hand" }, { cards: "6C", is: "stock" }),
  tricks: tricks(
    { cards: "5H KH", raised: "KH", points: 4 },
    { cards: "4D AS", raised: "4D", points: 11 },
    { cards: "AH 2C", raised: "2C", points: 11 },
    { cards: "3C KC", raised: "3C", points: 14 },
  ),
  strength: briscola(
    { cards: "AD", points: 11 },
    { cards: "3D", points: 10 },
    { cards: "KD", points: 4 },
    { cards: "QD", points: 3 },
    { cards: "JD", points: 2 },
    { cards: "7D 6D 5D 4D 2D", points: 0 },
  ),
  spending: tricks(
    { cards: "3S 4C", raised: "4C", points: 10 },
    { cards: "6S 2H", raised: "6S", points: 0 },
  ),
  banking: tricks({ cards: "4H AH", raised: "AH", points: 11 }),
  carichi: briscola({ cards: "AD AH AS AC", points: 44 }, { cards: "3D 3H 3S 3C", points: 40 }),

  melds: machiavelli({ cards: "7C 7H 7S", is: "set" }, { cards: "9D TD JD QD", is: "run" }),
  legal: machiavelli(
    { cards: "KC KD KH KS", is: "set" },
    { cards: "AS 2S 3S", is: "run" },
    { cards: "QH KH AH", is: "run" },
  ),
  illegal: machiavelli(
    { cards: "9H 9H 9S", is: "refused" },
    { cards: "4C 5D 6C", is: "refused" },
    { cards: "KS AS 2S", is: "open" },
  ),
  splitting: machiavelli(
    { cards: "4S 5S 6S 7S 8S", is: "run" },
    { cards: "4S 5S 6S", is: "run", raised: "6S" },
    { cards: "6S 7S 8S", is: "run" },
  ),
  before: machiavelli(
    { cards: "5H 6H 7H", is: "run" },
    { cards: "8C 8D 8H 8S", is: "set" },
    { cards: "5C 5S KD", is: "hand" },
  ),
  during: machiavelli(
    { cards: "6H 7H", is: "open" },
    { cards: "8C 8D 8H 8S", is: "set" },
    { cards: "5C 5H 5S", is: "set", raised: "5C 5H 5S" },
  ),
  after: machiavelli(
    { cards: "6H 7H 8H", is: "run", raised: "8H" },
    { cards: "8C 8D 8S", is: "set" },
    { cards: "5C 5H 5S", is: "set" },
  ),
  scoring: machiavelli({ cards: "AS KH 7D 3C", is: "hand", points: 31 }),
};
