/** Short messages over any screen, and words for a screen reader alone. */
import { html, nothing, render } from "lit-html";
import { t } from "../i18n/index.js";
import { icon } from "./icons.js";
import { keepClear } from "./notice-placement.js";

/**
 * @typedef {object} Notice
 * @property {string} text if empty, only the action's button shows, and cannot be closed
 * @property {string} [timer] follows the text, and is not read out at every change
 * @property {string} [id] a notice replaces the last one with the same id
 * @property {boolean} [stays] until it is closed
 * @property {number} [outlasts] so many changes of screen: one, if it explains a redirect
 * @property {{label: string, run: () => void}} [action]
 * @property {() => void} [onClose] when the player has closed it
 */

const board = document.createElement("div");
board.className = "notices";
board.setAttribute("role", "status");
board.setAttribute("aria-atomic", "false");
const spoken = document.createElement("div");
spoken.className = "visually-hidden";
spoken.setAttribute("role", "log");
spoken.setAttribute("aria-live", "polite");
board.translate = spoken.translate = false;
document.body.append(board, spoken);
const place = keepClear(board);

/** @type {Map<string, Notice>} */
const showing = new Map();

/** @param {string} id @param {Notice} notice */
function template(id, { text, timer, stays, action, onClose }) {
  const button = action
    ? html`<button class="button primary" @click=${action.run}>${action.label}</button>`
    : nothing;
  if (!text) return button;
  const close = () => {
    dismiss(id);
    onClose?.();
  };
  const closer = stays
    ? html`<button class="icon-button" aria-label=${t("shell.close")} @click=${close}>${icon("close")}</button>`
    : nothing;
  return html`<div class="notice paper">
    <p>${text}${timer ? html` <b role="timer">${timer}</b>` : nothing}</p>
    ${action || stays ? html`<div class="notice-buttons">${button}${closer}</div>` : nothing}
  </div>`;
}

function draw() {
  const notices = [...showing].map(([id, notice]) => template(id, notice));
  render(notices, board);
  const stays = [...showing.values()].some((notice) => notice.stays);
  place(stays ? "staying" : showing.size ? "passing" : "nothing");
}

/** @param {string} id */
export function dismiss(id) {
  showing.delete(id);
  draw();
}

/** A passing notice goes with the screen that it was about. */
export function leaveNotices() {
  for (const [id, notice] of showing) {
    if (notice.outlasts) notice.outlasts--;
    else if (!notice.stays) dismiss(id);
  }
}

/**
 * @param {string} text @param {Omit<Notice, "text">} [options]
 * @returns {() => void} takes the notice down early
 */
export function notify(text, options = {}) {
  const notice = { text, ...options };
  const id = notice.id ?? "passing";
  showing.set(id, notice);
  draw();
  const withdraw = () => showing.get(id) === notice && dismiss(id);
  if (!notice.stays) setTimeout(withdraw, 2500 + 55 * text.length);
  return withdraw;
}

/** @param {string} text */
export function announce(text) {
  spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (spoken.childElementCount > 12) spoken.firstElementChild?.remove();
}

/** What was announced stays in the page, where the next person's screen reader could read it. */
export const forgetAnnouncements = () => spoken.replaceChildren();
