/** A game's options in words. */
import { hasText, t } from "../i18n/index.js";

/** Those that differ from the default game, but for the number of players. @param {import("./game.js").Game} game @param {import("./game.js").Options} options */
export const houseRules = ({ name, choices, ignored }, options) =>
  Object.entries(choices).flatMap(([option, [usual]]) => {
    const key = option === "target" ? `${name}.match-to` : `history.rule-${option}`;
    const differs = (options[option] ?? usual) !== usual && hasText(key);
    const applies = !ignored[String(options.players)]?.includes(option);
    return differs && applies ? [{ option, text: t(key, { count: Number(options[option]) }) }] : [];
  });
