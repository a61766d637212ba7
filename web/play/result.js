/** The end of a game, laid over its table. */
import { html } from "lit-html";
import { updateOffer } from "../shell/status.js";
import "./play.css";

/**
 * The table should make what lies under it `inert`, and call `focusResult` when it first shows.
 * @param {{outcome: "won" | "lost" | "drawn", title: string, body: unknown, actions: unknown}} parts
 */
export const resultPanel = ({ outcome, title, body, actions }) =>
  html`<section class="result" aria-labelledby="result-title">
    <div class="panel paper ${outcome}">
      <div class="result-story">
        <h2 id="result-title" tabindex="-1">${title}</h2>
        ${body}
      </div>
      <div class="result-actions">${actions}${updateOffer()}</div>
    </div>
  </section>`;

/** @param {HTMLElement} root */
export function focusResult(root) {
  /** @type {HTMLElement | null} */ (root.querySelector("#result-title"))?.focus({
    preventScroll: true,
  });
}
