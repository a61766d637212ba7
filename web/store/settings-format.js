/** The settings, and how they are stored so that every version of the page can share them. */
import * as v from "valibot";
import { LEVELS, options, short, word } from "./fields.js";

export const TEXT_SIZES = /** @type {const} */ (["normal", "large", "largest"]);
export const LONGEST_NAME = 20;
const MOST_SEATS = 6;

const FIRST_DECKS = /** @type {const} */ (["napoletane", "french"]);
const LATER_DECKS = ["piacentine", "siciliane", "trevisane"];

/** @param {boolean} fallback */
const flag = (fallback) => v.optional(v.boolean(), fallback);
const name = v.pipe(
  v.string(),
  v.check((text) => [...text].length <= LONGEST_NAME),
);

/**
 * The first release sets all the settings aside if one of these has a value that is not listed
 * here, so none may gain one. It keeps the fields that it does not know.
 */
const FIRST = {
  language: v.optional(v.picklist(["auto", "it", "en"]), "auto"),
  deck: v.optional(v.picklist(FIRST_DECKS), "napoletane"),
  fourColours: flag(false),
  indices: flag(true),
  largeCards: flag(false),
  speed: v.optional(v.picklist(["slow", "normal", "fast"]), "normal"),
  sound: flag(true),
  hidePoints: flag(false),
  confirmCard: flag(false),
  tracker: flag(false),
  briscolaMatch: flag(false),
  levels: v.optional(v.record(word, v.picklist(LEVELS)), {}),
  handOrder: v.optional(v.picklist(["suit", "rank", "own"]), "suit"),
  nickname: v.optional(short, ""),
  reactions: flag(true),
};

/**
 * A new setting is one line here. A value that this version does not know reads as the default and
 * stays stored, so these may gain values.
 */
const LATER = {
  textSize: v.fallback(v.picklist(TEXT_SIZES), "normal"),
  portrait: v.fallback(v.union([word, v.literal("")]), ""),
  // By game.
  options: v.fallback(v.record(word, options), {}),
  // By game, then by seat: a person's name, or null for the computer.
  people: v.fallback(
    v.record(word, v.pipe(v.array(v.nullable(name)), v.maxLength(MOST_SEATS))),
    {},
  ),
};

export const StoredSettings = v.looseObject(FIRST);
const Known = v.object({ ...FIRST, ...LATER });

/**
 * @typedef {import("../decks/index.js").Deck} Deck
 * @typedef {Omit<v.InferOutput<typeof Known>, "deck"> & {deck: Deck}} Settings
 */

/**
 * A later deck is stored as a `pattern` of the Neapolitan one, which an older tab then shows.
 * If that tab chooses the French deck, the pattern no longer applies.
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export function fromStored(stored) {
  const known = v.parse(Known, stored);
  const pattern = LATER_DECKS.find((deck) => deck === stored.pattern);
  const deck = pattern && known.deck === "napoletane" ? pattern : known.deck;
  return { ...known, deck: /** @type {Deck} */ (deck) };
}

/** @param {Partial<Settings>} changes @returns {object} the stored fields that they change */
export function toStored(changes) {
  if (!changes.deck) return changes;
  const pattern = LATER_DECKS.find((deck) => deck === changes.deck);
  return { ...changes, deck: pattern ? "napoletane" : changes.deck, pattern };
}
