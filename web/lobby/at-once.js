/** Going to a game from another screen and dealing there, unless one is in progress. */
import { goUp } from "../shell/router.js";

/** @type {Set<string>} */
const wanted = new Set();

/** @param {string} game */
export function playAtOnce(game) {
  wanted.add(game);
  goUp(`#/${game}`);
}

/** Whether that was asked for. It holds for one visit only. @param {string} game */
export const takeDealRequest = (game) => wanted.delete(game);
