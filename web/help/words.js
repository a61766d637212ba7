/** Texts in a given language. The app's own `t` follows a setting, which the plain pages lack. */
import { nameKeys } from "../decks/index.js";
import cards from "../i18n/cards.json";
import help from "../i18n/help.json";

/** @typedef {import("./topics.js").Language} Language */

const TEXTS = /** @type {Record<string, Record<Language, unknown>>} */ ({ ...cards, ...help });

/** @param {Language} language @param {string} key @param {Record<string, string>} [values] */
export const say = (language, key, values = {}) =>
  String(TEXTS[key][language]).replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** @param {Language} language @param {string} card @param {import("../decks/index.js").Deck} deck */
export function nameOf(language, card, deck) {
  const { rank, suit } = nameKeys(card, deck);
  return say(language, "card.name", { rank: say(language, rank), suit: say(language, suit) });
}

/** Text made safe for an element or a quoted attribute. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
