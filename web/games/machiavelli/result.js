/** How a hand ended: the cards left, what they are worth, and the score. */
import { html, nothing } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { about, t } from "../../i18n/index.js";
import { called, labelOf } from "../../table/seats.js";
import { inOrder } from "./board/order.js";
import { DECK } from "./board/words.js";

/** @typedef {import("./motion.js").Snapshot} Snapshot */

/** @param {string[]} cards @param {string} label @param {number} value */
function cardsLeft(cards, label, value) {
  const held = inOrder(
    cards.map((card, id) => ({ id, card })),
    [],
  );
  return html`<div class="mach-left" role="group" aria-label=${label}>
    <p class="mach-sum"><span>${label}</span> <b>${value}</b></p>
    <div>${held.map(({ card }) => faceUp(card, DECK))}</div>
  </div>`;
}

/** @param {Snapshot} table @param {boolean} shared */
export function handResult(table, shared) {
  if (!table.result) return nothing;
  const { hands, values, bonus, reason, forfeit, winners, scores } = table.result;
  const [winner] = winners;
  const drawn = winners.length > 1;
  /** @param {number} seat */
  const own = (seat) => seat === table.seat && !shared;
  const shown = [...table.others, table.seat].filter((seat) =>
    forfeit === null ? hands[seat].length : seat === forfeit,
  );
  const name = called(table, winner);
  const why = {
    out: own(winner)
      ? t("machiavelli.ended.you-out")
      : about("machiavelli.ended.they-out", { name }),
    blocked: t(drawn ? "machiavelli.ended.blocked-drawn" : "machiavelli.ended.blocked"),
  }[reason];
  /** @param {number} seat */
  const leftTo = (seat) =>
    own(seat)
      ? t("machiavelli.your-left")
      : t("machiavelli.their-left", { name: labelOf(table, seat, shared) });
  const scorer = own(winner)
    ? t("machiavelli.you-score")
    : about("machiavelli.they-score", { name });
  return html`${why ? html`<p>${why}</p>` : nothing}
    ${shown.map((seat) => cardsLeft(hands[seat], leftTo(seat), values[seat]))}
    ${bonus ? html`<p class="mach-sum"><span>${t("machiavelli.bonus")}</span> <b>+${bonus}</b></p>` : nothing}
    ${drawn ? nothing : html`<p class="mach-sum total"><span>${scorer}</span> <b>${scores[winner]}</b></p>`}`;
}
