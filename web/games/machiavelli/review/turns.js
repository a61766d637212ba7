import { call } from "../../../engine/client.js";
import { Refusal } from "../../../engine/refusal.js";
import { t } from "../../../i18n/index.js";
import { finishedGame } from "../../../table/finished.js";

/**
 * @typedef {object} Judged one of the player's turns, beside the most that it could have laid
 * @property {number} index
 * @property {import("../board/scene.js").View} view at its start
 * @property {number} laid
 * @property {import("../board/scene.js").Moved[]} played
 * @property {"out" | "more" | null} missed
 * @property {import("../hints.js").Advice | null} best
 */

/** @param {string} id @param {number} index @returns {Promise<{count: number, turn: Judged | null}>} */
export async function judgeTurn(id, index) {
  const game = finishedGame("machiavelli", id);
  if (!game) throw new Refusal("no-such-hand");
  return call("machiavelli.review-turn", { record: game.record, seat: game.seat, index });
}

/** @param {Judged} turn @returns {[heading: string, text: string]} */
export function verdict({ index, laid, missed, best }) {
  const did = laid ? t("turns.laid", { count: laid }) : t("turns.laid-none");
  const could = best ? t(`turns.${missed}`, { count: best.count }) : "";
  return [t("turns.turn", { number: index + 1 }), `${did} ${could}`];
}
