import { briscola } from "./briscola/index.js";
import { machiavelli } from "./machiavelli/index.js";

/** @typedef {import("../store/formats.js").Witness} Witness */

/**
 * What the shared screens need to know of a game.
 * @typedef {object} Game
 * @property {string} name as in the engine and in its route
 * @property {() => import("../decks/face.js").Deck} deck
 * @property {string[]} emblem the cards that stand for it
 * @property {import("../shell/router.js").Route[]} routes
 * @property {() => boolean} inProgress
 * @property {Parameters<typeof import("../table/screen.js").mountGame>[2]["table"]} table against the computer
 * @property {(before: Witness | undefined, reply: import("../table/sitting.js").Reply) => Witness} witness
 *   adds the cards on show to those seen so far
 */

/** A new game is one more name here. @type {Game[]} */
export const GAMES = [briscola, machiavelli];

/** @param {string} name */
export const gameNamed = (name) => /** @type {Game} */ (GAMES.find((game) => game.name === name));
