/** What the descriptors of the Italian decks have in common. */

export const ITALIAN = {
  letters: { A: "A", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", J: "F", Q: "C", K: "R" },
  names: {
    J: "rank.knave",
    Q: "rank.knight",
    D: "suit.coins",
    H: "suit.cups",
    S: "suit.swords",
    C: "suit.batons",
  },
  feminine: "",
  /** @param {string} card */
  layers: (card) => [card, `index-${card[0]}`],
};
