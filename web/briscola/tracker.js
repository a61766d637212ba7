/** The trumps, aces and threes, crossed out as they go. */
import { html } from "lit-html";
import { suitSign } from "../cards/face.js";
import { cardNames } from "../cards/names.js";
import { t } from "../i18n/index.js";
import { settings } from "../store/settings.js";
import "./tracker.css";

/** @param {import("./scene.js").View} view */
export function tracker({ trumps, played }) {
  const { deck } = settings();
  const plain = [..."DHSC"].filter((suit) => suit !== trumps);
  const groups = [
    [..."A3KQJ76542"].map((rank) => rank + trumps),
    ...plain.map((suit) => [`A${suit}`, `3${suit}`]),
  ];
  const gone = groups.flat().filter((card) => played.includes(card));
  const label = gone.length
    ? t("coach.gone", { cards: cardNames(gone, deck) })
    : t("coach.none-gone");
  /** The letter printed on the card. @param {string} rank */
  const index = (rank) => (deck === "napoletane" && { K: "R", Q: "C", J: "F" }[rank]) || rank;
  /** @param {string[]} cards */
  const group = (cards) =>
    html`<span class="suit">${suitSign(cards[0][1], deck)}${cards.map(
      (card) => html`<span class=${gone.includes(card) ? "gone" : "out"}>${index(card[0])}</span>`,
    )}</span>`;
  return html`<div class="tracker" role="img" aria-label=${label}><small>${t("coach.still-out")}</small>${groups.map(group)}</div>`;
}
