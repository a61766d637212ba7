/** The keys of the screen on view. `?` lists them. */
import { html } from "lit-html";
import { t } from "../i18n/index.js";
import { dialogIsOpen, openDialog } from "./dialog.js";

/**
 * @typedef {object} Key
 * @property {string[]} keys as `KeyboardEvent.key`, letters in capitals
 * @property {string} label the key of its text
 * @property {(key: string) => void} [run] absent for a key that the browser or the screen handles
 */

/** @type {Key[]} */
let bound = [];

/** @type {Record<string, string>} */
const SIGNS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Enter: "↵",
  Backspace: "⌫",
};

/** @type {Key[]} */
const EVERYWHERE = [
  { keys: ["Tab"], label: "keys.tab" },
  { keys: ["Enter"], label: "keys.enter" },
  { keys: ["?"], label: "keys.list", run: listKeys },
];

/** @param {Key[]} keys */
export function setKeys(keys) {
  bound = keys;
}

export function listKeys() {
  openDialog(
    () => t("keys.title"),
    () =>
      html`<dl class="key-list">${[...bound, ...EVERYWHERE].map(
        ({ keys, label }) =>
          html`<dt>${keys.map((key) => html`<kbd>${SIGNS[key] ?? key}</kbd>`)}</dt><dd>${t(label)}</dd>`,
      )}</dl>`,
  );
}

addEventListener("keydown", (event) => {
  const typing =
    event.target instanceof Element &&
    event.target.matches(
      "textarea, select, input:not([type=radio], [type=checkbox], [type=range])",
    );
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || chord || event.defaultPrevented || dialogIsOpen()) return;
  // Autofill sends key events that have no key.
  const key = event.key?.length === 1 ? event.key.toUpperCase() : event.key;
  const run = [...bound, ...EVERYWHERE].find(({ keys }) => keys.includes(key))?.run;
  if (!run) return;
  event.preventDefault();
  // A key held down must not play a second card.
  if (!event.repeat || key.startsWith("Arrow")) run(key);
});
