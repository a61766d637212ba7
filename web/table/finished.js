import { finishedRecord } from "../store/history.js";
import { savedSitting } from "./sitting.js";

/**
 * @typedef {object} Finished
 * @property {any} record
 * @property {number} seat
 * @property {string} level to play the same cards against
 * @property {import("../store/formats.js").Witness} [witness]
 */

/** Games beside the main one: a friend's cards, and a deal played on from its review. */
const SIDE_SLOTS = /** @type {const} */ (["shared", "again"]);

/** @param {string} game @param {(typeof SIDE_SLOTS)[number]} side */
export const sideSlot = (game, side) => `${game}-${side}`;

/** A game that is over, if its record is still kept. @param {string} game @param {string} id @returns {Finished | null} */
export function finishedGame(game, id) {
  const kept = finishedRecord(game, id);
  if (kept) return { ...kept, witness: kept.seen };
  const saved = [game, ...SIDE_SLOTS.map((side) => sideSlot(game, side))]
    .map(savedSitting)
    .find((saved) => saved?.over && saved.sitting.record.id === id);
  return saved ? { ...saved.sitting, witness: saved.witness } : null;
}
