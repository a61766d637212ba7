/** Everything that a player has, as one file: writing it, and reading one back. */
import { Refusal } from "../engine/refusal.js";
import { check, formatOf, stamped } from "./formats.js";
import { LISTS, listOf, nameOf } from "./lists.js";
import { withOwners } from "./merge-puzzles.js";
import { keys, read, readText } from "./storage.js";

// Version 2 differs only in having kinds that the first release would call damaged.
const VERSION = 2;
const FIRST_KINDS = ["settings", "sitting", "entry", "replay", "totals", "puzzles"];

const LARGEST_FILE = 20 * 1024 * 1024;
// In characters. The longest games take about a tenth of this.
const LARGEST_VALUE = 500_000;
const DEEPEST = 32;
// Of saved tables, and of devices' histories of a game.
const MOST = 200;

/** @param {string} key */
const kindOf = (key) => key.split(":")[0];

/** @param {string} key */
const travels = (key) => formatOf(key) !== undefined && !formatOf(key)?.private;

export function exportText() {
  const data = keys()
    .filter(travels)
    .map((key) => [key, read(key)])
    .filter(([, value]) => value)
    .map(([key, value]) => [key, key === "puzzles" ? withOwners(value) : value])
    .map(([key, value]) => [key, stamped(key, { ...value, shown: undefined })]);
  const quarantined = keys("aside:").map((key) => [key, readText(key)]);
  return JSON.stringify({
    osteria: data.every(([key]) => FIRST_KINDS.includes(kindOf(key))) ? 1 : VERSION,
    data: Object.fromEntries(data),
    aside: Object.fromEntries(quarantined),
  });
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
  for (const list of LISTS) {
    if (kind === list.result) {
      return key === `${kind}:${nameOf(value)}` && listOf(list.readResult(value)) === list;
    }
    if (kind === list.record)
      return key === `${kind}:${nameOf({ ...value.record, device: parts[1] })}`;
    if (kind === list.totals) return parts.length === 2;
  }
  if (kind !== "table" && kind !== "sitting") return parts.length === 0;
  return parts.length === 1 && parts[0].split("-")[0] === value[kind].record.game;
}

/** What JSON can read may still be too deep for it to write. @param {any} value @returns {boolean} */
const tooDeep = (value, levels = DEEPEST) =>
  value instanceof Object &&
  (levels === 0 || Object.values(value).some((part) => tooDeep(part, levels - 1)));

/** @param {string} text */
function parse(text) {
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
  return file;
}

/** @param {[string, any]} item @returns {[string, any]} */
function checked([key, stored]) {
  const result = check(key, stored);
  const where = { text: key.slice(0, 64) };
  if (result.fault === "newer") throw new Refusal("file-newer");
  if (result.fault || !travels(key) || !inItsPlace(key, result.value) || tooDeep(stored)) {
    throw new Refusal("file-damaged", where);
  }
  if (JSON.stringify(stored).length > LARGEST_VALUE) throw new Refusal("file-padded", where);
  const { shown, ...value } = result.value;
  return [key, value];
}

/** @param {string[]} names */
function checkNumber(names) {
  const parts = names.map((key) => key.split(":"));
  const tables = parts.filter((each) => each.length === 2);
  const histories = new Set(
    parts.flatMap(([, game, device]) => (device ? `${game}:${device}` : [])),
  );
  if (Math.max(tables.length, histories.size) > MOST) {
    throw new Refusal("file-too-many", { count: MOST });
  }
}

/**
 * Checks the shape of the whole file, and writes nothing.
 * @param {Blob} blob
 * @returns {Promise<{data: Map<string, any>, quarantined: number}>}
 * @throws {Refusal}
 */
export async function readExport(blob) {
  if (blob.size > LARGEST_FILE) throw new Refusal("file-too-large");
  const file = parse(decode(new Uint8Array(await blob.arrayBuffer())));
  const data = new Map(Object.entries(file.data).map(checked));
  checkNumber([...data.keys()]);
  return {
    data,
    quarantined: file.aside?.constructor === Object ? Object.keys(file.aside).length : 0,
  };
}
