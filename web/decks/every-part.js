/** For Node: the drawings of any deck, whether or not the page's script holds them. */
import { DECK_NAMES, DECKS } from "./index.js";

/** @param {import("./index.js").Deck} deck @returns {Promise<import("./art/svg.js").Parts>} */
export const partsOf = async (deck) => (await import(`./${deck}/faces.js`)).parts(DECKS[deck]);

/** @returns {Promise<import("./art/svg.js").Parts>} */
export const everyPart = async () =>
  Object.assign({}, ...(await Promise.all(DECK_NAMES.map(partsOf))));
