/** What History calls a table, an opponent and a player. */
import { hasText, t } from "../i18n/index.js";

/** @typedef {import("../store/formats.js").Kind} Kind */

/** "4 players · no signs". @param {Kind} kind */
export function tableName({ players, options }) {
  const rules = Object.entries(options)
    .filter(([name]) => name !== "players")
    .map(([name, value]) =>
      hasText(`history.rule-${name}`)
        ? t(`history.rule-${name}`, { count: Number(value) })
        : `${name}: ${value}`,
    );
  return [t("history.players", { count: players }), ...rules].join(" · ");
}

/** @param {Kind["against"] | "computer"} against */
export const opponentName = (against) =>
  t(against === "people" ? "history.people" : `level.${against}`);

/** @param {string | number} name or the seat of someone who gave none */
export const personName = (name) =>
  typeof name === "string" ? name : t("play.player", { number: name + 1 });
