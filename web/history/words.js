/** What History calls an opponent and a player. */
import { t } from "../i18n/index.js";

/** @typedef {import("../store/formats.js").Kind} Kind */

/** @param {Kind["against"] | "computer"} against */
export const opponentName = (against) =>
  t(against === "people" ? "history.people" : `level.${against}`);

/** @param {string | number} name or the seat of someone who gave none */
export const personName = (name) =>
  typeof name === "string" ? name : t("play.player", { number: name + 1 });
