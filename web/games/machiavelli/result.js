/** How a hand ended: the cards left, what they are worth, and the score. */
import { html, nothing } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { t } from "../../i18n/index.js";
import { mineFirst, outcome } from "../../store/tally.js";
import { resultPanel } from "../../table/result.js";
import { inOrder } from "./board/order.js";
import { DECK } from "./board/words.js";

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

/** @param {any} result @param {number} seat @param {{note: unknown, actions: unknown}} ending @param {() => void} look */
export function handResult(result, seat, { note, actions }, look) {
  const end = outcome(result, seat);
  const { hands, values, bonus } = result;
  const shown = [1 - seat, seat].filter((s) =>
    result.reason === "forfeit" ? s !== result.winner : hands[s].length,
  );
  const why = result.reason === "blocked" ? "blocked" : `${result.reason}-${end}`;
  const scorer = t(end === "won" ? "machiavelli.you-score" : "machiavelli.they-score");
  return resultPanel({
    outcome: end,
    title: t(`play.${end}`),
    body: html`<p>${t(`machiavelli.ended.${why}`)}</p>
      ${shown.map((s) => cardsLeft(hands[s], t(s === seat ? "machiavelli.your-left" : "machiavelli.their-left"), values[s]))}
      ${bonus ? html`<p class="mach-sum"><span>${t("machiavelli.bonus")}</span> <b>+${bonus}</b></p>` : nothing}
      ${end === "drawn" ? nothing : html`<p class="mach-sum total"><span>${scorer}</span> <b>${result.scores[result.winner]}</b></p>`}
      <div>${note}</div>`,
    actions,
    look,
  });
}

/** @param {import("../../table/sitting.js").Reply["match"]} match @param {number} seat */
export function matchScore(match, seat) {
  const [mine, theirs] = mineFirst(match.scores, seat);
  return t("play.match-so-far", { mine, theirs });
}
