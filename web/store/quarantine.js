/** Brings back what an older version set aside because it could not read it. */
import { build } from "../config.js";
import { check } from "./formats.js";
import { mergeSettings } from "./merge-settings.js";
import { keys, read, readText, remove, writeDurably } from "./storage.js";
import { placeBesideMain } from "./tables.js";

/** @param {string} name an `aside:` key's second part @param {string} text */
function wasNewer(name, text) {
  const [, why, by] = name.split(".");
  // The first release does not say why, and knows only version 1 of anything.
  return why ? why === "newer" && by !== build : /"v":\s*([2-9]|\d\d)/.test(text);
}

/** What was stored in its place meanwhile stays. @param {string} key @param {any} value @returns {boolean} whether it is back */
function restore(key, value) {
  const meanwhile = read(key);
  if (!meanwhile) return writeDurably(key, value);
  if (key === "settings") return writeDurably(key, mergeSettings(meanwhile, value, false).merged);
  return key.startsWith("table:") && placeBesideMain(value);
}

export function endQuarantine() {
  // The latest first, as it has the best claim to its key.
  for (const held of keys("aside:").reverse()) {
    const [, name, ...parts] = held.split(":");
    const [key, text] = [parts.join(":"), readText(held) ?? ""];
    if (!wasNewer(name, text)) continue;
    let stored;
    try {
      stored = JSON.parse(text);
    } catch {
      continue;
    }
    const checked = check(key, stored);
    if (!checked.fault && restore(key, checked.value)) remove(held);
  }
}
