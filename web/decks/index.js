/** The decks, for the page and for Node alike. docs/decks.md says how to add one. */
import { french } from "./french/deck.js";
import { napoletane } from "./napoletane/deck.js";
import { piacentine } from "./piacentine/deck.js";
import { siciliane } from "./siciliane/deck.js";
import { trevisane } from "./trevisane/deck.js";

/**
 * @typedef {object} Descriptor
 * @property {number} width
 * @property {number} height
 * @property {string} title the key of the deck's name
 * @property {string} region the key of where it is played
 * @property {Record<string, string>} letters each rank that the deck has, and its index
 * @property {Record<string, string>} names the key of each suit's name, and of J and Q
 * @property {string} feminine the ranks that take "la" in Italian
 * @property {string[]} sample the cards that the chooser shows
 * @property {(card: string) => string[]} layers the parts of one face, from the bottom up
 * @property {() => import("./art/svg.js").Parts} [parts] only in a deck that is part of the page's
 *   script. The others are compiled from their `faces.js` to a file each.
 */

/** In the chooser's order. */
export const DECKS = { napoletane, piacentine, siciliane, trevisane, french };

/** @typedef {keyof typeof DECKS} Deck */

export const DECK_NAMES = /** @type {Deck[]} */ (Object.keys(DECKS));

/** It also stands in for a deck whose file has not arrived. @type {Deck} */
export const DEFAULT_DECK = "napoletane";

/** Width over height. @param {Deck} deck */
export const ratio = (deck) => DECKS[deck].width / DECKS[deck].height;

/** For `.style`: gives an element the deck's proportions as `--ratio`. @param {Deck} deck */
export const deckStyle = (deck) => `--ratio: ${ratio(deck).toFixed(4)}`;

/** What a card's corner says: "C" for a Cavallo, "10" for a ten. @param {string} rank @param {Deck} deck */
export const indexLetter = (rank, deck) => DECKS[deck].letters[rank];

/** The keys of a card's rank and suit in i18n/cards.json. @param {string} card @param {Deck} deck */
export const nameKeys = ([rank, suit], deck) => ({
  rank: DECKS[deck].names[rank] ?? `rank.${rank}`,
  suit: DECKS[deck].names[suit],
});

/** The ids to draw for one face, with the class of each. @param {string} card @param {Deck} deck */
export const layers = (card, deck) =>
  DECKS[deck].layers(card).map((part) => ({
    id: `${deck}-${part}`,
    classes: part.startsWith("index-") ? "card-index" : "",
  }));

/** The class that colours a face. A joker on the table takes that of its card. @param {string} card */
export const suitClass = (card) => `suit-${card.at(-1)}`;
