/**
 * Finished games. Each has a key of its own, so two tabs cannot overwrite each other or count one
 * twice. The oldest are folded into their device's totals, which keeps the history small and lets
 * two devices' histories be merged.
 */
import {
  askToPersist,
  keys,
  read,
  readText,
  remove,
  whenFull,
  write,
  writeDurably,
} from "./storage.js";
import { NO_GAMES, sum, withGame } from "./tally.js";

/**
 * @typedef {import("./formats.js").Entry} Entry
 * @typedef {import("./formats.js").Tally} Tally
 * @typedef {import("./formats.js").Totals} Totals
 */

/** How many games of each kind stay in the list. */
export const KEPT = 150;
// Folding a batch at a time makes two tabs that finish together fold the same games.
const BATCH = 20;

function thisDevice() {
  if (!read("device")) {
    const words = crypto.getRandomValues(new Uint32Array(2));
    write("device", { id: [...words].map((word) => word.toString(36)).join("") });
  }
  return /** @type {string} */ (read("device").id);
}

/** @param {Pick<Entry, "game" | "device" | "id">} entry */
export const nameOf = ({ game, device, id }) => `${game}:${device}:${id}`;

/** @param {string} game @param {string} device @returns {Totals} */
const totalsOf = (game, device) => read(`totals:${game}:${device}`) ?? { through: 0, levels: {} };

/** Entries already checked, by their text. @type {Map<string | null, Entry>} */
let checked = new Map();

/** @param {string} [game] @returns {Entry[]} the oldest first */
export function entries(game) {
  const before = checked;
  checked = new Map();
  for (const key of keys("entry:")) {
    const text = readText(key);
    const entry = before.get(text) ?? read(key);
    if (entry) checked.set(text, entry);
  }
  return [...checked.values()]
    .filter((entry) => !game || entry.game === game)
    .sort((a, b) => a.at - b.at);
}

/** @param {string} game @param {string} id @returns {Entry | undefined} */
export function findEntry(game, id) {
  const key = keys(`entry:${game}:`).find((key) => key.endsWith(`:${id}`));
  return (key && read(key)) || undefined;
}

/** @param {Entry} entry @returns {import("./formats.js").Replay | null} null once it has made room */
export const replayOf = (entry) => read(`replay:${nameOf(entry)}`);

/** @param {Entry} entry */
export const hasReplay = (entry) => readText(`replay:${nameOf(entry)}`) !== null;

/** @param {Totals} totals @param {Entry[]} games of that device, the oldest first @returns {Totals} */
function counting(totals, games) {
  const levels = { ...totals.levels };
  const uncounted = games.filter((entry) => entry.at > totals.through);
  for (const entry of uncounted)
    levels[entry.level] = withGame(levels[entry.level] ?? NO_GAMES, entry);
  return { through: uncounted.at(-1)?.at ?? totals.through, levels };
}

/** @param {string} game @returns {Record<string, Tally>} by level, over every device */
export function tallies(game) {
  const listed = entries(game);
  const devices = new Set([
    ...keys(`totals:${game}:`).map((key) => key.split(":")[2]),
    ...listed.map((entry) => entry.device),
  ]);
  /** @type {Record<string, Tally>} */
  const all = {};
  for (const device of devices) {
    const own = listed.filter((entry) => entry.device === device);
    for (const [level, tally] of Object.entries(counting(totalsOf(game, device), own).levels)) {
      all[level] = sum(all[level] ?? NO_GAMES, tally);
    }
  }
  return all;
}

/** Moves games from the list into the totals. @param {Entry[]} oldest @returns {boolean} whether any went */
function fold(oldest) {
  let folded = false;
  for (const key of new Set(oldest.map(({ game, device }) => `${game}:${device}`))) {
    const [game, device] = key.split(":");
    const games = oldest.filter((entry) => entry.game === game && entry.device === device);
    const totals = counting(totalsOf(game, device), games);
    const drop = () => {
      for (const entry of games)
        for (const kind of ["entry", "replay"]) remove(`${kind}:${nameOf(entry)}`);
    };
    // The totals go first, so that a crash in between loses nothing.
    if (!writeDurably(`totals:${key}`, totals)) {
      drop();
      if (!writeDurably(`totals:${key}`, totals)) {
        for (const entry of games) write(`entry:${nameOf(entry)}`, entry);
        continue;
      }
    }
    drop();
    folded = true;
  }
  return folded;
}

/** Adds games to the list, and folds the oldest if it has grown too long. @param {Entry[]} games */
export function adopt(games) {
  for (const game of new Set(games.map((entry) => entry.game))) {
    const listed = entries(game);
    const known = new Set(listed.map(nameOf));
    const devices = [...new Set(games.map((entry) => entry.device))];
    const through = new Map(devices.map((device) => [device, totalsOf(game, device).through]));
    const fresh = games.filter(
      (entry) =>
        entry.game === game &&
        !known.has(nameOf(entry)) &&
        entry.at > (through.get(entry.device) ?? 0),
    );
    const all = [...listed, ...fresh].sort((a, b) => a.at - b.at);
    // Those that are folded at once are never written, however many there are.
    const oldest = new Set(all.length >= KEPT + BATCH ? all.slice(0, -KEPT) : []);
    fold([...oldest]);
    for (const entry of fresh) if (!oldest.has(entry)) write(`entry:${nameOf(entry)}`, entry);
  }
}

whenFull(() => {
  const all = entries();
  const replays = all.filter(hasReplay).slice(0, 5);
  for (const entry of replays) remove(`replay:${nameOf(entry)}`);
  return replays.length > 0 || fold(all.slice(0, BATCH));
});

/**
 * Adds a finished game, unless it is there already.
 * @param {object} finished
 * @param {any} finished.record
 * @param {any} finished.result the engine's
 * @param {number} finished.seat
 * @param {Entry["level"]} finished.level
 * @param {import("./formats.js").Witness} [finished.witness]
 * @param {boolean} [finished.hinted]
 * @param {string} [finished.opponent] a nickname
 */
export function addToHistory({ record, result, seat, level, witness, hinted = false, opponent }) {
  const { game, id } = record;
  const device = thisDevice();
  const name = nameOf({ game, device, id });
  if (read(`entry:${name}`)) return;
  // Later than every earlier game of this device, even if its clock was put back.
  const earlier = entries(game).filter((entry) => entry.device === device);
  const latest = Math.max(totalsOf(game, device).through, earlier.at(-1)?.at ?? 0);
  /** @type {Entry} */
  const entry = {
    id,
    game,
    device,
    at: Math.max(Date.now(), latest + 1),
    level,
    seat: seat ? 1 : 0,
    winner: result.winner,
    scores: result.scores,
    reason: result.reason,
    hinted,
    opponent: opponent?.slice(0, 64) || undefined,
    trumps: result.trumps_dealt,
    points: result.points_dealt,
  };
  adopt([entry]);
  write(`replay:${name}`, { record, witness });
  askToPersist();
}
