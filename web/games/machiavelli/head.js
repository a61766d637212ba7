/** The strip over the table: the two players, their scores, and the deck. */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardBack } from "../../decks/face.js";
import { t } from "../../i18n/index.js";
import { icon } from "../../shell/icons.js";
import { showFingerprint } from "../../table/afterwards.js";
import { DECK } from "./board/words.js";

/** @param {string} key for motion.js @param {number} count @param {string} label @param {unknown} [top] */
const pile = (key, count, label, top) =>
  html`<span class="mach-pile ${key} ${count ? "" : "empty"}" role="img" aria-label=${label}>
    <span class="card" data-fly=${key}>${count ? cardBack(DECK) : nothing}</span>${top}<b>${count}</b>
  </span>`;

/** @param {string} name @param {string} caption @param {number} score */
const player = (name, caption, score) =>
  html`<p class="mach-who"><b>${name}</b> <span>${caption}</span></p>
    <p class="mach-score"><b>${score}</b> <span>${t("machiavelli.points", { count: score })}</span></p>`;

/**
 * @param {import("./playback.js").GameView} view
 * @param {import("../../table/sitting.js").Reply["match"]} match
 * @param {string} level
 */
export function head({ seat, turn, stock, hand_counts }, match, level) {
  const name = t("play.computer");
  const count = hand_counts[1 - seat];
  // Each card the computer holds lies on its pile, so one that it draws is seen to get there.
  const held = repeat(
    Array.from({ length: count }, (_, i) => i),
    (i) => i,
    (i) =>
      i < count - 1
        ? html`<span data-fly="held-${i}"></span>`
        : html`<span class="card" data-fly="held-${i}" data-from="stock">${cardBack(DECK)}</span>`,
  );
  return html`<div class="mach-head">
    <div class="mach-plate ${turn === 1 - seat ? "on-turn" : ""}">
      ${pile("theirs", count, t("play.their-cards", { name, count }), held)}
      ${player(name, t(`level.${level}`), match.scores[1 - seat])}
    </div>
    <div class="mach-deck">
      ${pile("stock", stock, t("machiavelli.stock", { count: stock }))}
      <span aria-hidden="true">${t("machiavelli.deck")}</span>
    </div>
    <div class="mach-plate ${turn === seat ? "on-turn" : ""}">
      ${player(t("play.you"), t("machiavelli.hand-number", { number: match.number }), match.scores[seat])}
    </div>
  </div>`;
}

/** @param {string} fingerprint */
export const seal = (fingerprint) =>
  html`<button class="button mach-seal" @click=${() => showFingerprint(fingerprint)}>
    ${icon("shield")}<span>${t("fair.sealed")} <small translate="no">${fingerprint.slice(0, 8)}</small></span>
  </button>`;
