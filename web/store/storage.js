/** localStorage that never throws and never overwrites what it cannot read. */
import { build, scope } from "../config.js";
import { check, formatOf, stamped } from "./formats.js";

/** @typedef {"blocked" | "full" | "made-room" | "damaged" | "newer"} Trouble */

const PREFIX = `osteria:${scope}:`;

/** What the browser would not take, so that play goes on. @type {Map<string, string>} */
const unsaved = new Map();
/** Keys whose unreadable value could not be put in quarantine. @type {Set<string>} */
const locked = new Set();
/** @type {(trouble: Trouble) => void} */
let report = () => {};
/** @type {() => boolean} */
let makeRoom = () => false;
let makingRoom = false;
let askedToPersist = false;
/** While changes may yet be taken back, how to undo each. @type {(() => void)[] | null} */
let undo = null;

/** @param {typeof report} listener */
export function onTrouble(listener) {
  report = listener;
}

/** @param {typeof makeRoom} freeSome gives up something old; false when nothing is left */
export function whenFull(freeSome) {
  makeRoom = freeSome;
}

/** @template T @param {(storage: Storage) => T} use @returns {T | null} */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    report("blocked");
    return null;
  }
}

/** @param {string} key about to change */
function remember(key) {
  if (!undo) return;
  const [stored, waiting] = [attempt((storage) => storage.getItem(PREFIX + key)), unsaved.get(key)];
  undo.push(() => {
    attempt((storage) =>
      stored === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, stored),
    );
    if (waiting !== undefined) unsaved.set(key, waiting);
  });
}

/** Takes back all that `change` wrote and removed, unless it returns true. @param {() => boolean} change */
export function allOrNothing(change) {
  const outer = undo;
  /** @type {(() => void)[]} */
  const steps = [];
  let done = false;
  undo = steps;
  try {
    done = change();
    return done;
  } finally {
    undo = outer;
    // Backwards, so that each step returns to a state that fitted.
    if (done) outer?.push(...steps);
    else for (const step of steps.reverse()) step();
  }
}

/** @param {string} key @param {string} text @returns {Trouble | null} */
function put(key, text) {
  if (locked.has(key)) return "full";
  remember(key);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return null;
  } catch (error) {
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} key @param {string} text */
function putMakingRoom(key, text) {
  let trouble = put(key, text);
  // Making room reads the history, and quarantining damage found there wants room too.
  if (trouble !== "full" || makingRoom || locked.has(key)) return trouble;
  makingRoom = true;
  // Nothing is given up for a value that does not fit even then.
  const fitted = allOrNothing(() => {
    while (trouble === "full" && makeRoom()) trouble = put(key, text);
    return trouble === null;
  });
  makingRoom = false;
  if (fitted) report("made-room");
  return trouble;
}

/** @param {string} key */
export function readText(key) {
  if (unsaved.has(key) || locked.has(key)) return unsaved.get(key) ?? null;
  return attempt((storage) => storage.getItem(PREFIX + key));
}

/** @param {string} key @returns {any} the value, or null when there is none that can be read */
export function read(key) {
  const text = readText(key);
  if (text === null) return null;
  let stored = null;
  try {
    stored = JSON.parse(text);
  } catch {
    // Quarantined below, like any other damage.
  }
  const checked = check(key, stored);
  if (!checked.fault) return checked.value;
  quarantine(key, checked.fault);
  return null;
}

/** @param {string} key @param {object} value */
const serialise = (key, value) => {
  // Reading first quarantines whatever is there that this version must not overwrite.
  read(key);
  return JSON.stringify(stamped(key, value));
};

/** Keeps the value in memory if the browser refuses it. @param {string} key @param {object} value */
export function write(key, value) {
  const text = serialise(key, value);
  const trouble = putMakingRoom(key, text);
  if (trouble) {
    unsaved.set(key, text);
    report(trouble);
  } else {
    for (const [waiting, waitingText] of [...unsaved]) put(waiting, waitingText);
  }
}

/** Writes to the browser as it is, or not at all. @param {string} key @param {object} value */
export function writeDurably(key, value) {
  return put(key, serialise(key, value)) === null;
}

/** Whether the browser lets the page keep anything. */
export const canSave = () => attempt((storage) => storage.length) !== null;

/** @param {string} key */
export function remove(key) {
  remember(key);
  unsaved.delete(key);
  if (!locked.has(key)) attempt((storage) => storage.removeItem(PREFIX + key));
}

/** Moves a value that cannot be read out of the way, and keeps it. @param {string} key @param {"damaged" | "newer"} why */
export function quarantine(key, why) {
  const text = readText(key);
  if (text === null) return;
  const unique = `${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
  // quarantine.js reads why, and which build could not read it.
  const heldKey = `aside:${unique}.${why}.${build}:${key}`;
  if (putMakingRoom(heldKey, text)) {
    unsaved.delete(key);
    locked.add(key);
  } else remove(key);
  report(why);
}

/** @param {string} [start] @returns {string[]} the keys that start so, in order */
export function keys(start = "") {
  const whole = PREFIX + start;
  const stored = (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(whole))
    .map((key) => key.slice(PREFIX.length));
  const waiting = [...unsaved.keys()].filter((key) => key.startsWith(start));
  return [...new Set([...stored, ...waiting])].sort();
}

/** Each is given the key, or null if all were cleared. @type {Set<(key: string | null) => void>} */
const watchers = new Set();

/** Tells this tab's screens of a change that they did not make. @param {string | null} key */
export function announce(key) {
  for (const watcher of [...watchers]) watcher(key);
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) announce(key?.slice(PREFIX.length) ?? null);
});

/** Calls back when another tab, or an import, changes a key. @param {string} key @param {() => void} listener */
export function onOtherTab(key, listener) {
  /** @param {string | null} changed */
  const watcher = (changed) => (changed ?? key) === key && listener();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Calls back once after another tab, or an import, has changed games or scores. @param {() => void} listener */
export function onGamesChanged(listener) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  watchers.add((key) => {
    if (key === "settings" || (key && formatOf(key)?.private)) return;
    clearTimeout(timer);
    timer = setTimeout(listener);
  });
}

/** Asks the browser not to clear our data when the device runs short of space. */
export function askToPersist() {
  // Firefox puts the question to the player, and once a visit is enough.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
