/** Adds another device's finished games to this one's. Both steps are parts of an import. */
import { entries, fold, hasRecord, onceEach, overflow, statistics, totalsOf } from "./history.js";
import { LISTS, listOf, recordKey, resultKey } from "./lists.js";
import { writeDurably } from "./storage.js";

/** @typedef {import("./formats.js").Result} Result @typedef {Map<string, any>} Data by key */

/** @param {Data} data @param {string} kind */
const ofKind = (data, kind) => [...data].filter(([key]) => key.startsWith(`${kind}:`));

/** @param {Data} data @returns {Result[]} the oldest first */
const resultsIn = (data) =>
  LISTS.flatMap((list) =>
    ofKind(data, list.result).map(([, value]) => list.readResult(value)),
  ).sort((a, b) => a.at - b.at);

/** @param {Set<string>} games */
const playedOf = (games) =>
  [...games].flatMap(statistics).reduce((played, { tally }) => played + tally.played, 0);

/**
 * @param {Data} data
 * @returns {{added: number, onBoth: number, folded: number} | null} null if there was no room.
 *   `onBoth` were finished on both devices, and `folded` are left only in the totals.
 */
export function mergeResults(data) {
  const theirs = onceEach(resultsIn(data));
  const totals = LISTS.flatMap((list) =>
    ofKind(data, list.totals).map(([key, value]) => ({ list, key, value })),
  );
  const games = new Set([
    ...theirs.map(({ game }) => game),
    ...totals.map(({ key }) => key.split(":")[1]),
  ]);
  const before = playedOf(games);

  /** @type {Map<string, number>} */
  const times = new Map();
  /** @param {Result} result */
  const inTotals = (result) => {
    const [list, { game, device }] = [listOf(result), result];
    const key = `${list.totals}:${game}:${device}`;
    if (!times.has(key)) times.set(key, totalsOf(list, game, device).through);
    return result.at <= Number(times.get(key));
  };
  for (const { list, key, value } of totals) {
    const [, game, device] = key.split(":");
    const later = value.through > totalsOf(list, game, device).through;
    if (later && !writeDurably(key, value)) return null;
  }

  const ours = entries();
  const devices = new Map(ours.map(({ game, id, device }) => [`${game}:${id}`, device]));
  /** @param {Result} result */
  const finishedOn = ({ game, id }) => devices.get(`${game}:${id}`);
  const fresh = theirs.filter((result) => !finishedOn(result) && !inTotals(result));
  // Those that are folded at once are never written, however many there are.
  const oldest = new Set(overflow([...ours, ...fresh]));
  const written =
    fold([...oldest]) &&
    fresh.every(
      (result) =>
        oldest.has(result) || writeDurably(resultKey(result), listOf(result).storeResult(result)),
    );
  if (!written) return null;
  return {
    added: playedOf(games) - before,
    onBoth: theirs.filter((each) => (finishedOn(each) ?? each.device) !== each.device).length,
    folded: oldest.size,
  };
}

/** The newest first, while there is room. @param {Data} data @returns {{added: number, noRoom: number}} */
export function mergeRecords(data) {
  const missing = entries().filter((each) => data.has(recordKey(each)) && !hasRecord(each));
  const written = missing.reverse().filter((each) => {
    const key = recordKey(each);
    return writeDurably(key, data.get(key));
  });
  return { added: written.length, noRoom: missing.length - written.length };
}
