/** Courts that read the same either way up. */
import { use } from "./svg.js";

/**
 * @param {string} deck
 * @param {Record<string, string>} figures by card, each drawn above y = 0
 * @param {{x: number, y: number}} frame how far it is from the middle
 * @param {string} divider
 */
export function doubleHeaded(deck, figures, { x, y }, divider) {
  /** @type {import("./svg.js").Parts} */
  const halves = {};
  /** @type {Record<string, string>} */
  const pictures = {};
  for (const [card, figure] of Object.entries(figures)) {
    const id = `${deck}-half-${card}`;
    // An inner <svg> crops. A clipPath would not work from the hidden sprite.
    halves[id] =
      `<svg x="${-x}" y="${-y}" width="${2 * x}" height="${y}" viewBox="${-x} ${-y} ${2 * x} ${y}">${figure}</svg>`;
    pictures[card] = use(id) + use(id, { turn: 180 }) + divider;
  }
  return { halves, pictures };
}
