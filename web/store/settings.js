import { defaultSettings } from "./formats.js";
import { onOtherTab, read, write } from "./storage.js";

/** @typedef {import("./formats.js").Settings} Settings */

/** @type {Settings | undefined} */
let current;
/** @type {Set<() => void>} */
const listeners = new Set();

/** @returns {Settings} */
export function settings() {
  current ??= /** @type {Settings} */ (read("settings") ?? defaultSettings());
  return current;
}

export function reloadSettings() {
  current = undefined;
  for (const listener of listeners) listener();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write("settings", { ...(read("settings") ?? settings()), ...changes });
  reloadSettings();
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  listeners.add(listener);
}

onOtherTab("settings", reloadSettings);
