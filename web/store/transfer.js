/** Everything as one file, and the merging of such a file into this device. */
import { Refusal } from "../engine/refusal.js";
import { check, formatOf, stamped } from "./formats.js";
import { nameOf } from "./lists.js";
import { mergeRecords, mergeResults } from "./merge-history.js";
import { reloadSettings } from "./settings.js";
import { keys, read, readText, write } from "./storage.js";

const VERSION = 1;
const LARGEST = 20 * 1024 * 1024;
const DEEPEST = 32;

/** @param {string} key */
const travels = (key) => formatOf(key) !== undefined && !formatOf(key)?.private;

export function exportText() {
  const data = keys()
    .filter(travels)
    .map((key) => [key, read(key)])
    .filter(([, value]) => value)
    .map(([key, value]) => [key, stamped(key, { ...value, shown: undefined })]);
  const aside = keys("aside:").map((key) => [key, readText(key)]);
  const file = {
    osteria: VERSION,
    data: Object.fromEntries(data),
    aside: Object.fromEntries(aside),
  };
  return JSON.stringify(file);
}

/** JSON starts with an ASCII character, so a zero byte shows UTF-16 even with no BOM. @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || first === 0;
  try {
    const encoding = little ? "utf-16le" : big ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // What Windows calls "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Whether a value is filed under its own name, or it could be counted twice. @param {string} key @param {any} value */
function inItsPlace(key, value) {
  const [kind, ...parts] = key.split(":");
  if (!parts.every((part) => /^[\w-]{1,64}$/.test(part))) return false;
  if (kind === "entry" || kind === "result") return key === `${kind}:${nameOf(value)}`;
  if (kind === "replay" || kind === "record")
    return key === `${kind}:${nameOf({ ...value.record, device: parts[1] })}`;
  if (kind === "sitting") return parts.length === 1;
  return parts.length === (kind === "totals" || kind === "counts" ? 2 : 0);
}

/** What JSON can read may still be too deep for it to write. @param {any} value @returns {boolean} */
const tooDeep = (value, levels = DEEPEST) =>
  value instanceof Object &&
  (levels === 0 || Object.values(value).some((part) => tooDeep(part, levels - 1)));

/** @param {string} text @returns {[string, any][]} */
function contents(text) {
  if (!text.trim()) throw new Refusal("file-empty");
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new Refusal(text.includes('"osteria"') ? "file-cut" : "file-foreign");
  }
  if (!Number.isInteger(file?.osteria) || file.osteria < 1) throw new Refusal("file-foreign");
  if (file.osteria > VERSION) throw new Refusal("file-newer");
  if (file.data?.constructor !== Object) throw new Refusal("file-damaged", { text: "data" });
  return Object.entries(file.data).map(([key, stored]) => {
    const checked = check(key, stored);
    if (checked.fault === "newer") throw new Refusal("file-newer");
    if (checked.fault || !travels(key) || !inItsPlace(key, checked.value) || tooDeep(stored)) {
      throw new Refusal("file-damaged", { text: key.slice(0, 64) });
    }
    return [key, { ...checked.value, shown: undefined }];
  });
}

/** @param {string} key @param {any} ours @param {any} theirs @returns {object} what to keep */
function merged(key, ours, theirs) {
  if (!key.startsWith("sitting:")) {
    const base = ours ?? theirs;
    return formatOf(key)?.merge?.(base, theirs) ?? base;
  }
  // A game in progress here is never replaced, and one finished here is never opened again.
  const { game, id } = theirs.sitting.record;
  const finished = keys(`entry:${game}:`).some((name) => name.endsWith(`:${id}`));
  return !finished && (!ours || (ours.over && !theirs.over)) ? theirs : ours;
}

/**
 * The whole file is checked before anything is written.
 * @param {Blob} file
 * @returns {Promise<boolean>} whether it held anything new
 * @throws {Refusal}
 */
export async function importFile(file) {
  if (file.size > LARGEST) throw new Refusal("file-too-large");
  const items = contents(decode(new Uint8Array(await file.arrayBuffer())));
  const before = exportText();
  /** @param {[string, any]} item */
  const take = ([key, theirs]) => {
    const ours = read(key);
    const kept = merged(key, ours, theirs);
    if (kept !== ours) write(key, kept);
  };
  // Totals first and records last: if space runs out, the least is lost.
  mergeResults(new Map(items));
  items.filter(([key]) => /^(settings|puzzles|sitting:)/.test(key)).forEach(take);
  mergeRecords(new Map(items));
  reloadSettings();
  return exportText() !== before;
}
