/** The decks as SVG text, for the page and for Node alike. */
import { french } from "./french/deck.js";
import { napoletane } from "./napoletane/deck.js";

/** @typedef {"napoletane" | "french"} Deck */

/**
 * Each deck draws `<deck>-<card>`, `<deck>-back` and a 100 x 100 `<deck>-<suit>`.
 * The Napoletane also draw `napoletane-index-<rank>`.
 */
export const DECKS = { napoletane, french };

/** The ids to draw, in order, for one face. @param {string} card @param {Deck} deck */
export const layers = (card, deck) =>
  deck === "napoletane"
    ? [`napoletane-${card}`, `napoletane-index-${card[0]}`]
    : [`french-${card}`];

/** Definitions of the given parts. @param {import("./svg.js").Parts} parts */
export const definitions = (parts) =>
  `<defs>${Object.entries(parts)
    .map(([id, drawing]) => `<g id="${id}">${drawing}</g>`)
    .join("")}</defs>`;

/** Definitions of just those parts that some markup uses, directly or not. @param {string} markup */
export function definitionsFor(markup) {
  const all = { ...napoletane.parts(), ...french.parts() };
  /** @type {import("./svg.js").Parts} */
  const needed = {};
  /** @param {string} drawing */
  const collect = (drawing) => {
    for (const [, id] of drawing.matchAll(/<use [^>]*href="#([^"]+)"/g)) {
      if (!(id in all)) throw new Error(`no card part is called ${id}`);
      if (id in needed) continue;
      needed[id] = all[id];
      collect(all[id]);
    }
  };
  collect(markup);
  return definitions(needed);
}
