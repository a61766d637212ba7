/** An import: first a plan, which writes nothing and may have questions, then all of it or none. */
import { Refusal } from "../engine/refusal.js";
import { readExport } from "./export-file.js";
import { mergeRecords, mergeResults } from "./merge-history.js";
import { mergePuzzles } from "./merge-puzzles.js";
import { mergeSettings } from "./merge-settings.js";
import { offeredTables } from "./merge-tables.js";
import { allOrNothing, announce, canSave, read, writeDurably } from "./storage.js";
import { momentOf, openTable, quarantineTable, replaceTable, savedTable } from "./tables.js";

/**
 * @typedef {import("./merge-tables.js").Offer} Offer
 *
 * @typedef {object} Plan
 * @property {Map<string, any>} data
 * @property {number} quarantined values that the other device could not read
 * @property {Offer[]} tables
 * @property {string[]} clashes the settings that the two devices have chosen differently
 *
 * @typedef {object} Choices what to take from the file where both have something
 * @property {boolean} settings
 * @property {string[]} slots
 *
 * @typedef {object} Report
 * @property {{added: number, onBoth: number, folded: number}} results
 * @property {{added: number, noRoom: number}} records
 * @property {number} puzzles
 * @property {{taken: string[], kept: string[]}} settings
 * @property {Offer[]} tables with the verdict `take` if taken, and `ask` if the player kept theirs
 * @property {number} quarantined
 */

/** @param {Blob} file @param {import("./merge-tables.js").Call} call @returns {Promise<Plan>} @throws {Refusal} */
export async function planImport(file, call) {
  const { data, quarantined } = await readExport(file);
  if (!canSave()) throw new Refusal("import-blocked");
  const tables = await offeredTables(data, call);
  const { clashes } = mergeSettings(read("settings") ?? {}, data.get("settings") ?? {}, false);
  return { data, quarantined, tables, clashes };
}

/** @template T @param {T | null | false} written @returns {T} */
function fitted(written) {
  if (written === null || written === false) throw new Refusal("import-no-room");
  return written;
}

/** @param {Plan} plan @param {boolean} preferTheirs */
function takeSettings({ data }, preferTheirs) {
  const [ours, theirs] = [read("settings") ?? {}, data.get("settings") ?? {}];
  const { merged, taken, clashes } = mergeSettings(ours, theirs, preferTheirs);
  if (taken.length) fitted(writeDurably("settings", merged));
  return { taken, kept: preferTheirs ? [] : clashes };
}

/** @param {Offer} offer @param {string[]} chosen @returns {Offer} */
function takeTable(offer, chosen) {
  const { slot, verdict, saved, replaces, unreadable } = offer;
  if (verdict !== "take" && !(verdict === "ask" && chosen.includes(slot))) return offer;
  if (momentOf(savedTable(slot)) !== replaces) throw new Refusal("import-overtaken");
  if (unreadable) {
    openTable(slot);
    quarantineTable(slot, unreadable);
  }
  fitted(replaceTable(slot, saved));
  return { ...offer, verdict: "take" };
}

/** @param {Map<string, any>} data @returns {string[]} */
const devicesIn = (data) => [
  ...new Set([...data.keys()].flatMap((key) => key.split(":")[2] ?? [])),
];

/** Gives up nothing of this device's to make room. @param {Plan} plan @param {Choices} choices @returns {Report} @throws {Refusal} */
export function applyImport(plan, choices) {
  const { data, quarantined } = plan;
  /** @type {Report | undefined} */
  let report;
  allOrNothing(() => {
    report = {
      results: fitted(mergeResults(data)),
      settings: takeSettings(plan, choices.settings),
      puzzles: fitted(mergePuzzles(data.get("puzzles"), devicesIn(data))),
      tables: plan.tables.map((offer) => takeTable(offer, choices.slots)),
      // Last, as an import can do without them.
      records: mergeRecords(data),
      quarantined,
    };
    return true;
  });
  const done = /** @type {Report} */ (report);
  announce("settings");
  // Any key of games or scores has the open screen drawn again.
  announce("puzzles");
  for (const { slot, verdict } of done.tables) if (verdict === "take") announce(`table:${slot}`);
  return done;
}
