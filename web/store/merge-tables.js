/** Which of another device's saved tables to take, with their matches. */
import { Refusal } from "../engine/refusal.js";
import { check, stamped } from "./formats.js";
import { findEntry } from "./history.js";
import { read } from "./storage.js";
import { momentOf, savedTable, tablesIn } from "./tables.js";

/**
 * @typedef {import("./formats.js").SavedTable} SavedTable
 * @typedef {import("../engine/types.js").Snapshot<any, any, any>} Snapshot
 * @typedef {(op: string, args: Record<string, unknown>) => Promise<any>} Call the engine
 *
 * @typedef {object} Offer a table in the file
 * @property {string} slot
 * @property {SavedTable} saved
 * @property {"take" | "ask" | "here" | "finished" | "damaged" | "newer"} verdict `here` has nothing
 *   that this device lacks, and `finished` is in the middle of a game that has since ended
 * @property {Snapshot} [theirs]
 * @property {Snapshot} [ours] of the table in that slot here, if it can be played
 * @property {"damaged" | "newer"} [unreadable] why it cannot
 * @property {string} replaces the moment of the table here that the verdict was about
 */

/** @param {SavedTable} saved @param {Call} call @returns {Promise<Snapshot | "damaged" | "newer">} */
async function open({ table, seat }, call) {
  try {
    return (await call("show", { game: table.record.game, table, seat })).snapshots.at(-1);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "engine-crashed") throw error;
    return error.code === "newer-version" ? "newer" : "damaged";
  }
}

/** @param {Snapshot} snapshot */
export const matchIsRunning = ({ match }) =>
  match.is_match && match.winner === null && match.scores.some(Boolean);

/** An untouched deal, or a result that is in the history, costs nothing to lose. @param {Snapshot} snapshot */
export const matters = (snapshot) => snapshot.at_stake || matchIsRunning(snapshot);

/** Whether one is the other, or the other played on. @param {SavedTable} later @param {SavedTable} earlier */
function follows(later, earlier) {
  const [a, b] = [later.table.record, earlier.table.record];
  return a.id === b.id && b.actions.every((action, i) => action === a.actions[i]);
}

/** @param {SavedTable} saved @param {Snapshot} theirs @param {SavedTable | null} held @param {Snapshot} [ours] @returns {Offer["verdict"]} */
function judge(saved, theirs, held, ours) {
  if (momentOf(held) === momentOf(saved)) return "here";
  const ended = !saved.practice && findEntry(theirs.game, theirs.id);
  if (ended && !theirs.result) return "finished";
  if (!held || !ours) return "take";
  if (!ours.result && follows(saved, held)) return "take";
  if (!theirs.result && follows(held, saved)) return "here";
  // This device saw that result, and has gone on from it.
  if (ended && ended.device === read("device")?.id) return "here";
  if (!matters(ours)) return matters(theirs) ? "take" : "here";
  return matters(theirs) || ours.id === theirs.id ? "ask" : "here";
}

/** Has the engine replay each table, and writes nothing. @param {Map<string, any>} data @param {Call} call */
export async function offeredTables(data, call) {
  /** @type {Offer[]} */
  const offers = [];
  for (const [slot, saved] of tablesIn(data)) {
    const fits = !check(`table:${slot}`, stamped(`table:${slot}`, saved)).fault;
    const theirs = fits ? await open(saved, call) : "damaged";
    const held = savedTable(slot);
    const offer = { slot, saved, replaces: momentOf(held) };
    if (typeof theirs === "string") {
      offers.push({ ...offer, verdict: theirs });
      continue;
    }
    const opened = held ? await open(held, call) : undefined;
    const [ours, unreadable] = typeof opened === "string" ? [undefined, opened] : [opened];
    const over = theirs.result !== null;
    // The start screen reads the match from `shown`. Old notes must go to the engine first.
    const shown = saved.oldNotes && !over ? undefined : theirs;
    const verdict = judge(saved, theirs, held, ours);
    offers.push({ ...offer, saved: { ...saved, over, shown }, theirs, ours, unreadable, verdict });
  }
  return offers;
}
