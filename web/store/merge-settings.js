/** Another device's settings, one by one. One that is still at its default has not been chosen. */
import { fromStored, toStored } from "./settings-format.js";

/** @typedef {Record<string, any>} Fields */

/** Whatever the order of an object's keys. @param {unknown} value */
const asText = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/**
 * @param {Fields} storedHere @param {Fields} storedThere
 * @param {boolean} preferTheirs where both have chosen
 * @returns {{merged: Fields, taken: string[], clashes: string[]}} what to store, the names of the
 *   settings that it changes, and those that the two have chosen differently
 */
export function mergeSettings(storedHere, storedThere, preferTheirs) {
  /** @type {Fields[]} */
  const [defaults, here, there] = [{}, storedHere, storedThere].map(fromStored);
  const clashes = new Set();
  /** @param {string} name @param {unknown} ours @param {unknown} theirs @param {unknown} [unchosen] */
  function pick(name, ours, theirs, unchosen) {
    if ([asText(ours), asText(unchosen)].includes(asText(theirs))) return ours;
    if (asText(ours) === asText(unchosen)) return theirs;
    clashes.add(name);
    return preferTheirs ? theirs : ours;
  }
  /** @type {Fields} */
  const changes = {};
  for (const [name, unchosen] of Object.entries(defaults)) {
    const [ours, theirs] = [here[name], there[name]];
    /** @param {string} game */
    const forGame = (game) => [
      game,
      Object.hasOwn(ours, game) ? pick(name, ours[game], theirs[game]) : theirs[game],
    ];
    const value =
      unchosen?.constructor === Object
        ? { ...ours, ...Object.fromEntries(Object.keys(theirs).map(forGame)) }
        : pick(name, ours, theirs, unchosen);
    if (asText(value) !== asText(ours)) changes[name] = value;
  }
  // The fields that this version does not know come along.
  const merged = { ...storedThere, ...storedHere, ...toStored(changes) };
  return { merged, taken: Object.keys(changes), clashes: [...clashes] };
}
