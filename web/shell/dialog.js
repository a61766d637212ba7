/** Modal dialogs. Each has a history entry, so that a phone's back button closes it. */
import { html } from "lit-html";
import { t } from "../i18n/index.js";
import { icon } from "./icons.js";
import { paint } from "./paint.js";
import "./dialog.css";

/**
 * @typedef {object} Dialog
 * @property {(value?: any) => void} close
 * @property {() => void} draw
 * @property {Promise<any>} closed resolves to the value given to `close`, once history is back
 */

/** `depth` counts history entries from the screen's own. @type {{depth: number, draw?: () => void, finish(): void}[]} */
const stack = [];

/** @returns {number} how many history entries lie between the screen's own and the current one */
export const dialogDepth = () => history.state?.dialogs ?? 0;

export const dialogIsOpen = () => stack.some(({ draw }) => draw);

export function redrawDialogs() {
  for (const dialog of stack) dialog.draw?.();
}

/** Steps back over the entries of dialogs that are gone, as after a reload or Forward. */
function leaveStaleEntries() {
  const stale = dialogDepth() - (stack.at(-1)?.depth ?? 0);
  if (stale > 0) history.go(-stale);
}

/** @param {number} [keep] the depth up to which they stay open */
export function closeDialogs(keep = 0) {
  while ((stack.at(-1)?.depth ?? 0) > keep) stack.pop()?.finish();
}

addEventListener("popstate", () => {
  closeDialogs(dialogDepth());
  leaveStaleEntries();
});
leaveStaleEntries();

/**
 * Lets the back button undo something that is not a dialog.
 * @param {() => void} undo
 * @returns {() => void} call it if the thing is undone in another way
 */
export function catchBack(undo) {
  const entry = { depth: dialogDepth() + 1, finish: undo };
  stack.push(entry);
  history.pushState({ ...history.state, dialogs: entry.depth }, "");
  return () => {
    if (!stack.includes(entry)) return;
    stack.splice(stack.indexOf(entry), 1);
    leaveStaleEntries();
  };
}

/**
 * @param {() => string} title
 * @param {(dialog: Dialog) => unknown} body
 * @returns {Dialog}
 */
export function openDialog(title, body) {
  const element = document.createElement("dialog");
  element.translate = false;
  const depth = dialogDepth() + 1;
  const titleId = `dialog-title-${depth}`;
  element.setAttribute("aria-labelledby", titleId);
  /** @type {any} */
  let answer;
  let closing = false;
  /** @type {(value: any) => void} */
  let resolve;

  /** @type {Dialog} */
  const dialog = {
    closed: new Promise((settle) => {
      resolve = settle;
    }),
    close(value) {
      if (closing) return;
      closing = true;
      answer = value;
      element.close();
      // With any dialogs that were opened over it.
      history.go(Math.min(-1, depth - 1 - dialogDepth()));
    },
    draw: () =>
      paint(
        element,
        html`<div class="dialog-head">
            <h2 id=${titleId}>${title()}</h2>
            <button class="icon-button" aria-label=${t("shell.close")} @click=${() => dialog.close()}>${icon("close")}</button>
          </div>
          <div class="dialog-body" tabindex="0">${body(dialog)}</div>`,
      ),
  };
  stack.push({
    depth,
    draw: dialog.draw,
    finish() {
      closing = true;
      element.close();
      element.remove();
      resolve(answer);
    },
  });
  history.pushState({ ...history.state, dialogs: depth }, "");
  element.addEventListener("close", () => dialog.close());
  element.addEventListener("click", (event) => {
    // The second tap of a double tap lands on the backdrop of the dialog that the first opened.
    if (event.target === element && event.detail < 2) dialog.close();
  });
  document.body.append(element);
  dialog.draw();
  element.showModal();
  return dialog;
}

/** @param {{title: string, text: string, yes: string, no: string}} words @returns {Promise<boolean>} */
export async function confirm({ title, text, yes, no }) {
  const dialog = openDialog(
    () => title,
    ({ close }) => html`<p>${text}</p>
      <div class="actions">
        <button class="button" autofocus @click=${() => close(false)}>${no}</button>
        <button class="button primary" @click=${() => close(true)}>${yes}</button>
      </div>`,
  );
  return (await dialog.closed) === true;
}

/** @typedef {{label: string, icon: import("./icons.js").IconName, run?: () => void, href?: string}} MenuItem */

/** @param {() => MenuItem[]} items */
export async function openMenu(items) {
  /** @type {MenuItem | undefined} */
  const chosen = await openDialog(
    () => t("shell.menu"),
    ({ close }) =>
      html`<ul class="menu">${items().map(
        (item) =>
          html`<li><button @click=${() => close(item)}>${icon(item.icon)}${item.label}</button></li>`,
      )}</ul>`,
  ).closed;
  if (chosen?.href) location.hash = chosen.href;
  chosen?.run?.();
}
