/** Hides the table while one person passes the device to another. */
import { html } from "lit-html";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { nameOf } from "./seats.js";

/** @param {import("./seats.js").Seating} table @param {number} seat @param {() => void} take */
export function handOverScreen(table, seat, take) {
  const name = nameOf(table, seat);
  return html`<section class="hand-over felt" aria-labelledby="hand-over-title">
    ${icon("friends")}
    <h2 id="hand-over-title" tabindex="-1">${t("play.hand-over", { name })}</h2>
    <p>${t("play.hand-over-text", { name })}</p>
    <button class="button primary large" @click=${take}>${t("play.show-my-cards")}</button>
  </section>`;
}

/** @param {HTMLElement} root */
export function focusHandOver(root) {
  /** @type {HTMLElement | null} */ (root.querySelector("#hand-over-title"))?.focus();
}
