/**
 * Finished games. Each has a key of its own, so two tabs cannot overwrite each other or count one
 * twice. The oldest are folded into their device's totals, which keeps the history small and lets
 * two devices' histories be merged.
 */
import { thisDevice } from "./device.js";
import { LISTS, listOf, recordKey, resultKey } from "./lists.js";
import {
  allOrNothing,
  askToPersist,
  keys,
  read,
  readText,
  remove,
  whenFull,
  write,
  writeDurably,
} from "./storage.js";
import { combined } from "./tally.js";

/**
 * @typedef {import("./formats.js").Result} Result
 * @typedef {import("./formats.js").Seen} Seen
 * @typedef {import("./lists.js").List} List
 */

/** How many of a game's results stay in each list. */
const KEPT = 150;
// Folding a batch at a time makes two tabs that finish together fold the same games.
const BATCH = 20;

/** @param {Result} a @param {Result} b */
const byTime = (a, b) => a.at - b.at;

/** @param {List} list @param {string} game @param {string} device @returns {import("./lists.js").Counted} */
export function totalsOf(list, game, device) {
  const stored = read(`${list.totals}:${game}:${device}`);
  return stored ? list.readTotals(stored) : { through: 0, counts: [] };
}

/** Results already checked, by their text. @type {Map<string | null, Result>} */
let checked = new Map();

/** Every stored result, the oldest first. */
function stored() {
  const before = checked;
  checked = new Map();
  for (const list of LISTS) {
    for (const key of keys(`${list.result}:`)) {
      const text = readText(key);
      const value = before.has(text) ? null : read(key);
      const result = value ? list.readResult(value) : before.get(text);
      if (result) checked.set(text, result);
    }
  }
  return [...checked.values()].sort(byTime);
}

/** The first release may have listed one game under two devices. @param {Result[]} games */
export function onceEach(games) {
  const ids = new Set();
  return games.filter(({ game, id }) => !ids.has(`${game}:${id}`) && ids.add(`${game}:${id}`));
}

/** @param {string} [game] @returns {Result[]} the oldest first */
export const entries = (game) => onceEach(stored().filter((each) => !game || each.game === game));

/** @param {string} game @param {string} id */
export const findEntry = (game, id) => entries(game).find((each) => each.id === id);

/** False once it has made room. @param {Result} game */
export const hasRecord = (game) => readText(recordKey(game)) !== null;

/**
 * @param {string} game @param {string} id
 * @returns {{record: any, seat: number, level: string, seen: Seen | undefined, byComputer?: number[]} | null}
 *   `level` is the one to play the same cards against
 */
export function finishedRecord(game, id) {
  const result = findEntry(game, id);
  const kept = result && read(recordKey(result));
  if (!result || !kept) return null;
  const level = opponentsLevel(result) ?? "expert";
  const { record, byComputer } = kept;
  return { record, seat: result.seat, level, seen: kept[listOf(result).seen], byComputer };
}

/** A person's partner plays at a level of its own. @param {Pick<Result, "seats" | "sides">} game */
const opponentsLevel = ({ seats, sides }) =>
  sides
    .filter((side) => side.every((seat) => seats[seat].level))
    .map(([seat]) => seats[seat].level)[0];

/** A device's totals, with those of these games that are its own and later. @param {List} list @param {string} game @param {string} device @param {Result[]} games the oldest first */
function counting(list, game, device, games) {
  const { through, counts } = totalsOf(list, game, device);
  const later = games.filter(
    (each) =>
      each.game === game && each.device === device && listOf(each) === list && each.at > through,
  );
  return { through: later.at(-1)?.at ?? through, counts: combined(counts, later) };
}

/** @param {string} game @returns {import("./formats.js").Count[]} over every device */
export function statistics(game) {
  const listed = entries(game);
  const counts = LISTS.flatMap((list) => {
    const folded = keys(`${list.totals}:${game}:`).map((key) => key.split(":")[2]);
    const devices = new Set([...folded, ...listed.map(({ device }) => device)]);
    return [...devices].flatMap((device) => counting(list, game, device, listed).counts);
  });
  return combined(counts);
}

/** Moves games from the lists into the totals. @param {Result[]} oldest @returns {boolean} whether all went */
export function fold(oldest) {
  const all = stored();
  const owners = new Map(
    oldest.map((each) => [`${listOf(each).totals}:${each.game}:${each.device}`, each]),
  );
  const ids = new Set(oldest.map(({ id }) => id));
  const drop = () => {
    for (const each of all.filter(({ id }) => ids.has(id))) {
      remove(resultKey(each));
      remove(recordKey(each));
    }
  };
  const count = () =>
    [...owners].every(([key, first]) => {
      const list = listOf(first);
      return writeDurably(key, list.storeTotals(counting(list, first.game, first.device, oldest)));
    });
  // The totals go first if there is room, so that a crash in between loses nothing.
  return allOrNothing(() => {
    const counted = count();
    drop();
    return counted || count();
  });
}

/** @param {Result[]} games @returns {Result[]} those that a list has no place for, the oldest first */
export function overflow(games) {
  /** @type {Map<string, Result[]>} */
  const lists = new Map();
  for (const each of [...games].sort(byTime)) {
    const key = `${listOf(each).result}:${each.game}`;
    if (!lists.get(key)?.push(each)) lists.set(key, [each]);
  }
  return [...lists.values()].flatMap((list) =>
    list.length >= KEPT + BATCH ? list.slice(0, -KEPT) : [],
  );
}

whenFull(() => {
  const all = entries();
  const oldest = all.find(hasRecord);
  if (oldest) remove(recordKey(oldest));
  return oldest !== undefined || (all.length > 0 && fold(all.slice(0, BATCH)));
});

/** @param {Omit<Result, "device" | "at">} finished @param {{record: object, seen?: Seen, byComputer?: number[]}} kept */
function add(finished, { seen, ...kept }) {
  const { game, id } = finished;
  const listed = entries(game);
  if (listed.some((each) => each.id === id)) return;
  const device = thisDevice();
  // Later than every earlier game of this device, even if its clock was put back.
  const latest = Math.max(
    ...LISTS.map((list) => totalsOf(list, game, device).through),
    listed.findLast((each) => each.device === device)?.at ?? 0,
  );
  const result = { ...finished, device, at: Math.max(Date.now(), latest + 1) };
  const list = listOf(result);
  write(resultKey(result), list.storeResult(result));
  const oldest = overflow(entries(game));
  if (oldest.length) fold(oldest);
  write(recordKey(result), { ...kept, [list.seen]: seen });
  askToPersist();
}

/**
 * Adds a finished game, unless it is there already.
 * @param {object} finished
 * @param {any} finished.snapshot the engine's, with its `result` and `record`
 * @param {Seen} [finished.seen] what the page saw of the deck during play
 * @param {boolean} [finished.hinted]
 * @param {boolean} [finished.online]
 * @param {boolean} [finished.timedOut] whoever lost by forfeit ran out of time
 * @param {boolean} [finished.gaveUp] the computer finished for this player, who has therefore lost
 * @param {number[]} [finished.byComputer] the actions that it made in this player's place
 */
export function recordGame({
  snapshot,
  seen,
  hinted = false,
  online,
  timedOut,
  gaveUp,
  byComputer,
}) {
  const { record, result, seat } = snapshot;
  /** @type {Result["seats"]} */
  const seats = snapshot.seats.map((/** @type {Result["seats"][0]} */ { level, name }) => ({
    level,
    name: name.slice(0, 64),
  }));
  /** @type {number[][]} */
  const sides = result.sides;
  const alone = seats.filter(({ level }) => !level).length === 1;
  const others = [...sides.keys()].filter((side) => !sides[side].includes(seat));
  const theirWinners = others.filter((side) => result.winners.includes(side));
  const forfeited = gaveUp || result.reason === "forfeit";
  add(
    {
      id: record.id,
      game: record.game,
      against: online ? "online" : (alone && opponentsLevel({ seats, sides })) || "people",
      options: record.options ?? {},
      seat,
      seats,
      sides,
      winners: !gaveUp ? result.winners : theirWinners.length ? theirWinners : others,
      scores: result.scores,
      reason: forfeited ? (timedOut ? "timeout" : "forfeit") : result.reason,
      hinted,
      trumps: result.trumps_dealt,
      points: result.points_dealt,
    },
    { record, seen, byComputer: byComputer?.length ? byComputer : undefined },
  );
}
