/**
 * Puzzles solved on several devices. `solved` is the sum over all of them, so any page can simply add
 * one. What came from other devices is noted apart, and the rest is this device's own.
 */
import { thisDevice } from "./device.js";
import { read, writeDurably } from "./storage.js";

/** @typedef {import("./formats.js").Puzzles} Puzzles @typedef {Map<string, number>} ByDevice */

/** @param {ByDevice} counts */
const total = (counts) => [...counts.values()].reduce((a, b) => a + b, 0);

/** @param {Puzzles} puzzles this device's @returns {ByDevice} */
function byDevice({ solved }) {
  /** @type {ByDevice} */
  const others = new Map(read("solved-elsewhere")?.by);
  const own = solved - total(others);
  return own > 0 ? others.set(thisDevice(), own) : others;
}

/** For an export. @param {Puzzles} puzzles @returns {Puzzles} */
export const withOwners = (puzzles) => ({ ...puzzles, by: [...byDevice(puzzles)].sort() });

/**
 * @param {Puzzles | undefined} file
 * @param {string[]} devices those that have games in the file
 * @returns {number | null} how many were added, or null if there was no room
 */
export function mergePuzzles(file, devices) {
  if (!file) return 0;
  const { by, ...theirs } = file;
  /** @type {Puzzles} */
  const ours = read("puzzles") ?? { days: [], solved: 0 };
  const counts = byDevice(ours);
  // The first release does not say whose count it is, but a file with one device's games is its.
  const owners = by ?? (devices.length === 1 ? [[devices[0], theirs.solved]] : []);
  for (const [device, solved] of /** @type {[string, number][]} */ (owners)) {
    if (solved > (counts.get(device) ?? 0)) counts.set(device, solved);
  }
  // A count with no owner may be of these same puzzles.
  const solved = Math.min(Math.max(total(counts), theirs.solved), Number.MAX_SAFE_INTEGER);
  const days = [...new Set([...ours.days, ...theirs.days])].sort();
  const added = solved - ours.solved + days.length - new Set(ours.days).size;
  if (added <= 0) return 0;
  counts.delete(read("device")?.id);
  const written =
    writeDurably("puzzles", { ...theirs, ...ours, days, solved }) &&
    writeDurably("solved-elsewhere", { by: [...counts] });
  return written ? added : null;
}
