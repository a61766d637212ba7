// A start that kills the tab cannot report it. So the fast start is written down as failed before
// it begins, and struck out once it works. Each failure in a row leaves it out of more launches.

import { build, scope } from "../config.js";

const KEY = `osteria fast start ${scope}`;
/** After failure n, the next BACKOFF ** (n - 1) starts are ordinary ones: 1, 8, 64... */
const BACKOFF = 8;

/** @typedef {{build: string, failures: number, skips: number}} CrashRecord */

/** @returns {CrashRecord | undefined} none from another build, which may have mended the fault */
function read() {
  try {
    const record = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return record.build === build ? record : undefined;
  } catch {
    return undefined;
  }
}

/** @param {CrashRecord} [record] */
function write(record) {
  try {
    if (record) localStorage.setItem(KEY, JSON.stringify(record));
    else localStorage.removeItem(KEY);
  } catch {
    // With no storage, only the failures that the page sees lead to the ordinary start.
  }
}

/**
 * Notes that a fast start begins. Gives nothing if this start is to be an ordinary one.
 * @returns {((outcome: "worked" | "failed" | "interrupted") => void) | undefined} notes its end
 */
export function beginFastStart() {
  const before = read();
  if (before && before.skips > 0) return void write({ ...before, skips: before.skips - 1 });
  const failures = before?.failures ?? 0;
  write({ build, failures: failures + 1, skips: BACKOFF ** failures });
  const restore = () => write(before);
  // A tab that is closed or reloaded has not crashed.
  addEventListener("pagehide", restore);
  return (outcome) => {
    removeEventListener("pagehide", restore);
    if (outcome === "worked") write();
    if (outcome === "interrupted") restore();
  };
}
