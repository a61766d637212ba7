/** One trick of a finished deal, as the player saw it. */
import { html, nothing } from "lit-html";
import { faceDown, faceUp } from "../../../decks/card.js";
import { theCard } from "../../../decks/names.js";
import { percent, t } from "../../../i18n/index.js";
import { settings } from "../../../store/settings.js";
import { reasonText } from "../words.js";

/** @typedef {import("./screen.js").Turn} Turn @typedef {import("./screen.js").Move} Move */

/** @param {string} card @param {string} [caption] @param {string} [kind] */
const captioned = (card, caption = "", kind = "") =>
  html`<figure class=${kind}>${faceUp(card, settings().deck)}<figcaption>${caption}</figcaption></figure>`;

/** @param {Turn} turn @param {string} chosen the card played @param {Move | undefined} move @param {boolean} revealed */
export function table({ view, hands, trick }, chosen, move, revealed) {
  const { deck } = settings();
  const theirs = (trick?.plays ?? view.trick).find(({ seat }) => seat !== view.seat);
  const held = hands
    .flatMap((hand, seat) => (seat === view.seat ? [] : hand))
    .filter((card) => card !== theirs?.card);
  const better = move?.mistake ? move.better : null;
  /** @param {string} card */
  const own = (card) => {
    if (card === chosen) return captioned(card, t("review.played"), "played");
    return card === better ? captioned(card, t("review.better"), "better") : captioned(card);
  };
  return html`<div class="review-table felt">
    <div class="card-row small" role="group" aria-label=${t("review.their-hand")}>
      ${held.map((card) => (revealed ? faceUp(card, deck) : faceDown(deck)))}
    </div>
    <div class="card-row centre">
      ${captioned(view.briscola, t("briscola.trumps"), "small")}
      ${theirs ? captioned(theirs.card, t(view.trick.length ? "review.their-lead" : "review.their-reply")) : nothing}
      <p>${t("review.score", { mine: view.points[view.seat], theirs: view.points[1 - view.seat] })}</p>
    </div>
    <div class="card-row" role="group" aria-label=${t("play.your-hand")}>${view.places.map((card) => card && own(card))}</div>
  </div>`;
}

/** @param {Move | undefined} move */
export function comment(move) {
  if (!move) return html`<p>${t("play.one-moment")}</p>`;
  const [before, after] = [percent(move.before), percent(move.after)];
  if (!move.mistake || !move.better) {
    return html`<p><b>${t(move.hand.length > 1 ? "review.sound" : "review.forced")}</b> ${t("review.chance", { before })}</p>`;
  }
  return html`<p><b class="lost">${t("review.mistake", { before, after })}</b>
    ${t("review.instead", { card: theCard(move.better, settings().deck) })} ${reasonText(move.reason)}</p>`;
}
