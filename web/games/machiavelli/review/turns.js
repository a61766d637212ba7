import { call } from "../../../engine/client.js";
import { Refusal } from "../../../engine/refusal.js";
import { t } from "../../../i18n/index.js";
import { finishedGame } from "../../../table/finished.js";
import { theCards } from "../instructions.js";

/** @typedef {import("../types.js").Judged} Judged @typedef {import("../types.js").LetOut} LetOut */

/** @param {string} id */
function recordOf(id) {
  const game = finishedGame("machiavelli", id);
  if (!game) throw new Refusal("no-such-hand");
  return { record: game.record, seat: game.seat };
}

/** @param {string} id @returns {Promise<import("../types.js").Reviewed>} */
export const overview = async (id) => call("machiavelli.review", recordOf(id));

/** @param {string} id @param {number} index @returns {Promise<Judged>} */
export async function judgeTurn(id, index) {
  const { turn } = await call("machiavelli.review-turn", { ...recordOf(id), index });
  if (!turn) throw new Refusal("no-such-hand");
  return turn;
}

/** @param {LetOut} letOut @returns {[heading: string, text: string]} */
export function letOutVerdict({ index, cards, forced }) {
  const did =
    cards.length > 2
      ? t("turns.laid", { count: cards.length })
      : t("turns.laid-these", { cards: theCards(cards) });
  return [
    t("turns.turn", { number: index + 1 }),
    `${did} ${t(forced ? "turns.let-out-forced" : "turns.let-out")}`,
  ];
}

/** @param {Judged} turn @returns {[heading: string, text: string]} */
export function verdict({ index, laid, missed, best }) {
  const did = laid ? t("turns.laid", { count: laid }) : t("turns.laid-none");
  const could = best ? t(`turns.${missed}`, { count: best.count }) : "";
  return [t("turns.turn", { number: index + 1 }), `${did} ${could}`];
}
