/** The trumps, aces and threes, crossed out as they go. */
import { html, nothing } from "lit-html";
import { suitSign } from "../../decks/face.js";
import { indexLetter } from "../../decks/index.js";
import { cardNames } from "../../decks/names.js";
import { call } from "../../engine/client.js";
import { t } from "../../i18n/index.js";
import { redraw } from "../../shell/router.js";
import { settings } from "../../store/settings.js";
import "./tracker.css";

/** The engine's lists, by the suit of trumps. @type {Map<string, string[][] | undefined>} */
const lists = new Map();

/** Asks once, and draws again when the answer comes. @param {string} trumps */
function worthCounting(trumps) {
  if (!lists.has(trumps)) {
    lists.set(trumps, undefined);
    call("briscola.worth-counting", { trumps }).then(
      ({ groups }) => {
        lists.set(trumps, groups);
        redraw();
      },
      () => lists.delete(trumps),
    );
  }
  return lists.get(trumps);
}

/** @param {import("./scene.js").View} view */
export function tracker({ trumps, played }) {
  const groups = worthCounting(trumps);
  if (!groups) return nothing;
  const { deck } = settings();
  const gone = groups.flat().filter((card) => played.includes(card));
  const label = gone.length
    ? t("coach.gone", { cards: cardNames(gone, deck) })
    : t("coach.none-gone");
  /** @param {string[]} cards */
  const group = (cards) =>
    html`<span class="suit">${suitSign(cards[0][1], deck)}${cards.map(
      (card) =>
        html`<span class=${gone.includes(card) ? "gone" : "out"}>${indexLetter(card[0], deck)}</span>`,
    )}</span>`;
  return html`<div class="tracker" role="img" aria-label=${label}><small>${t("coach.still-out")}</small>${groups.map(group)}</div>`;
}
