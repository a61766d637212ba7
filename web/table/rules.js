import { hasText, t } from "../i18n/index.js";

/** "4 players · no signs". @param {{players: number, options: import("./game.js").Options}} table with only the unusual options */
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
