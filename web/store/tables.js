/**
 * The tables played on this device. A game's main one is `table:GAME`, and any other is
 * `table:GAME-KEY`. A released page keeps its games in `sitting:` keys, which are read as tables,
 * and become tables when they are opened here.
 */
import { keys, onOtherTab, quarantine, read, remove, write, writeDurably } from "./storage.js";

/** @typedef {import("./formats.js").SavedTable} SavedTable */

// Finished games beside the main one are kept for their result and their review.
const FINISHED_KEPT = 5;

/** The slot of the game that a route leads to. @param {string} game @param {string} origin */
export const slotFor = (game, origin) => `${game}-${origin.replace(/[^a-z\d]/gi, "").slice(-32)}`;

/**
 * @param {string} key @param {import("./formats.js").SavedSitting} old
 * @param {(key: string) => unknown} has whether a key is in use
 * @returns {[slot: string, saved: SavedTable]}
 */
function fromSitting(key, { sitting, over, hinted, witness, order, origin, rival }, has) {
  const [game, side] = key.slice("sitting:".length).split("-");
  const { draft, seat, record } = sitting;
  const [id, moves] = origin?.split("/") ?? [];
  const again = moves ? `review/${id}/from/${moves}` : "tutorial";
  const besideMain = !side && has(`table:${game}`) ? `table/${record.id}` : undefined;
  const route = side ? (side === "shared" ? `deal/${origin}` : again) : besideMain;
  const table = {
    table: /** @type {any} */ (sitting),
    seat,
    at: 0,
    over,
    closed: over && !side,
    practice: Boolean(side),
    // The cards face up were noted with the turn in progress, which may yet be taken back.
    seen: { [seat]: draft ? { ...witness, face_up: [] } : witness },
    looked: {},
    notes: { [seat]: { hinted } },
    oldNotes: draft || order ? { draft, order } : undefined,
    origin: route && `#/${game}/${route}`,
    rival: rival && {
      winners: rival.winner === null ? [0, 1] : [rival.winner],
      scores: rival.scores,
      forfeit: null,
    },
  };
  return [table.origin ? slotFor(game, table.origin) : game, /** @type {SavedTable} */ (table)];
}

/** @returns {{key: string, slot: string, saved: SavedTable}[]} */
const released = () =>
  keys("sitting:").flatMap((key) => {
    const old = read(key);
    if (!old) return [];
    const [slot, saved] = fromSitting(key, old, read);
    return [{ key, slot, saved }];
  });

/** @param {string} slot @returns {SavedTable | null} */
export const savedTable = (slot) =>
  read(`table:${slot}`) ?? released().find((old) => old.slot === slot)?.saved ?? null;

/** A text that changes with every action and every deal. @param {SavedTable | null} saved */
export function momentOf(saved) {
  const record = saved?.table.record;
  return JSON.stringify([record?.id, record?.actions, record?.forfeit]);
}

/** @param {string} slot @param {SavedTable} saved */
export const saveTable = (slot, saved) => write(`table:${slot}`, saved);

/** Takes the game over from a released page, which then lets go of it. @param {string} slot */
export function openTable(slot) {
  const old = !read(`table:${slot}`) && released().find((old) => old.slot === slot);
  if (old && writeDurably(`table:${slot}`, old.saved)) remove(old.key);
  return savedTable(slot);
}

/** @param {Map<string, any>} data an export's @returns {Map<string, SavedTable>} by slot */
export function tablesIn(data) {
  const tables = new Map();
  for (const [key, value] of data) {
    if (key.startsWith("table:")) tables.set(key.slice("table:".length), value);
    if (!key.startsWith("sitting:")) continue;
    const [slot, saved] = fromSitting(key, value, (other) => data.has(other));
    if (!data.has(`table:${slot}`)) tables.set(slot, saved);
  }
  return tables;
}

/** @param {string} slot @param {SavedTable} saved @returns {boolean} whether there was room */
export function replaceTable(slot, saved) {
  // A released page's game in that slot would otherwise turn up beside the new one.
  openTable(slot);
  return writeDurably(`table:${slot}`, saved);
}

/** For a game whose own slot is taken. Home offers it. @param {SavedTable} saved @returns {boolean} whether there was room */
export function placeBesideMain(saved) {
  const { game, id } = saved.table.record;
  const origin = `#/${game}/table/${id}`;
  return writeDurably(`table:${slotFor(game, origin)}`, { ...saved, origin });
}

/** @param {string} game @returns {[slot: string, saved: SavedTable][]} the latest first */
export function tablesOf(game) {
  const slots = [
    ...keys(`table:${game}`).map((key) => key.slice("table:".length)),
    ...released().map(({ slot }) => slot),
  ];
  return [...new Set(slots)]
    .map((slot) => /** @type {[string, SavedTable]} */ ([slot, savedTable(slot)]))
    .filter(([, saved]) => saved?.table.record.game === game)
    .sort(([, a], [, b]) => b.at - a.at);
}

/** @param {string} slot */
export const discardTable = (slot) => remove(`table:${slot}`);

/** @param {string} game */
export function discardOldResults(game) {
  const finished = tablesOf(game).filter(([slot, { over }]) => over && slot !== game);
  for (const [slot] of finished.slice(FINISHED_KEPT)) discardTable(slot);
}

/** @param {string} slot @param {"damaged" | "newer"} why */
export const quarantineTable = (slot, why) => quarantine(`table:${slot}`, why);

/** @param {string} slot @param {() => void} listener called when another tab changes the table */
export const watchTable = (slot, listener) => onOtherTab(`table:${slot}`, listener);
