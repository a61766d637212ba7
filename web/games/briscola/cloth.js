/** Draws a scene. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { faceDown, faceUp } from "../../decks/card.js";
import { cardBack, cardFace, suitSign } from "../../decks/face.js";
import { cardName, suitName } from "../../decks/names.js";
import { about, t } from "../../i18n/index.js";
import { icon } from "../../shell/icons.js";
import { showFingerprint } from "../../table/afterwards.js";
import "./cloth.css";
import "./cloth-cards.css";
import "./cloth-shapes.css";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("../../decks/face.js").Deck} Deck
 *
 * @typedef {object} Look
 * @property {Deck} deck
 * @property {string} opponent
 * @property {string} [called] the opponent within a sentence
 * @property {string} [caption] under the opponent's name
 * @property {string} [ownCaption]
 * @property {boolean} showPoints
 * @property {number | null} turn the seat to mark as on turn
 * @property {unknown} status
 * @property {string | null} [raised] the card that a second tap would play
 * @property {string} [advised]
 * @property {string} [advice]
 * @property {string} [fingerprint]
 * @property {boolean} accepting whether a tap would play
 * @property {(card: string) => void} tap
 * @property {unknown} tools
 * @property {unknown} [extra] lies beside the opponent's cards
 * @property {boolean} [inert]
 */

/** @param {Scene} scene @param {Look} look @param {number} seat */
function plate({ view }, look, seat) {
  const own = seat === view.seat;
  const caption = own ? look.ownCaption : look.caption;
  return html`<div class="plate ${own ? "own" : "other"} ${look.turn === seat ? "on-turn" : ""}">
    <p class="who"><b>${own ? t("play.you") : look.opponent}</b> ${caption ? html`<span>${caption}</span>` : nothing}</p>
    <span class="pile ${view.tricks[seat] ? "" : "empty"}" data-pile=${seat}>${view.tricks[seat] ? cardBack(look.deck) : nothing}</span>
    <p class="points-won">${
      look.showPoints
        ? html`<b>${view.points[seat]}</b> ${t("briscola.points", { count: view.points[seat] })}`
        : html`<b>${view.tricks[seat]}</b> ${t("briscola.tricks", { count: view.tricks[seat] })}`
    }</p>
  </div>`;
}

/** @param {Scene} scene @param {Deck} deck */
function stock({ view, stock }, deck) {
  const pile = html`${faceUp(view.briscola, deck, { fly: view.briscola, classes: "turned-up" })}
    ${stock > 1 ? html`<span class="card stack ${stock > 8 ? "thick" : ""}">${cardBack(deck)}</span>` : nothing}
    <span class="count" role="img" aria-label=${t("briscola.stock", { count: stock })}>${stock}</span>`;
  return html`<div class="stock" role="group" aria-label=${t("briscola.the-stock")}>
    <div class="stock-cards">
      <span class="stock-top" data-fly="stock"></span>
      ${stock ? pile : html`<span class="trump-sign">${suitSign(view.trumps, deck)}</span>`}
    </div>
    <p class="trumps"><span>${t("briscola.trumps")}</span> <b>${suitSign(view.trumps, deck)}${suitName(view.trumps, deck)}</b></p>
  </div>`;
}

/** @param {string} fingerprint */
const seal = (
  fingerprint,
) => html`<button class="button seal" @click=${() => showFingerprint(fingerprint)}>
  ${icon("shield")}<span>${t("fair.sealed")} <small translate="no">${fingerprint.slice(0, 8)}</small></span>
</button>`;

/** @param {Scene} scene @param {Look} look */
function trick({ view, trick, taken }, { deck, showPoints, fingerprint }) {
  /** @param {Scene["trick"][number]} play @param {number} order */
  const place = ({ seat, card, from }, order) => {
    const own = seat === view.seat;
    const takes = taken?.seat === seat;
    const led = own ? t("briscola.you-led") : t("briscola.led");
    const won = showPoints && taken?.points ? `+${taken.points}` : t("briscola.takes");
    return html`<div class="play ${own ? "own" : "other"} ${takes ? "takes" : ""}">
      ${faceUp(card, deck, { fly: card, from })}
      ${order === 0 ? html`<span class="tag led">${led}</span>` : nothing}
      ${takes ? html`<span class="tag won">${won}</span>` : nothing}
    </div>`;
  };
  return html`<div class="trick" role="group" aria-label=${t("briscola.the-trick")} data-zone="trick">
    ${repeat(trick, ({ card }) => card, place)}
    ${fingerprint && !view.moves && !trick.length ? seal(fingerprint) : nothing}
  </div>`;
}

/** @param {Scene} scene @param {Look} look */
function hand({ mine }, { deck, raised, advised, accepting, tap }) {
  /** @param {string} card @param {number} place */
  const button = (card, place) => html`<button
    class="card ${card === raised ? "raised" : ""} ${card === advised ? "advised" : ""}"
    data-card=${card} data-fly=${card} data-from="stock" data-focus
    aria-label=${cardName(card, deck)} aria-keyshortcuts=${place + 1}
    @click=${() => tap(card)}>${cardFace(card, deck)}</button>`;
  return html`<div class="hand ${accepting ? "accepting" : ""}" data-zone="hand" role="group" aria-label=${t("play.your-hand")}>
    ${mine.map((card, place) => html`<div class="place">${card && keyed(card, button(card, place))}</div>`)}
  </div>`;
}

/** @param {Scene} scene @param {Look} look */
export function cloth(scene, look) {
  const { deck } = look;
  const { seat } = scene.view;
  const count = scene.theirs.filter(Boolean).length;
  return html`<div class="cloth felt ${deck}" ?inert=${look.inert}>
    ${plate(scene, look, 1 - seat)}
    <div class="theirs" role="img" aria-label=${about("play.their-cards", { name: look.called ?? look.opponent, count })}>
      ${scene.theirs.map((key) => html`<div class="place">${key && keyed(key, faceDown(deck, { fly: key, from: "stock" }))}</div>`)}
    </div>
    <div class="extra">${look.extra}</div>
    <div class="middle">${stock(scene, deck)}${trick(scene, look)}</div>
    ${look.advice ? html`<p class="status advice paper">${look.advice}</p>` : html`<p class="status">${look.status}</p>`}
    ${hand(scene, look)}
    ${plate(scene, look, seat)}
    <div class="tools">${look.inert ? nothing : look.tools}</div>
  </div>`;
}

/** @param {import("../../shell/icons.js").IconName} name @param {string} label @param {() => void} run @param {boolean} [disabled] */
export const tool = (name, label, run, disabled = false) =>
  html`<button class="button tool" aria-disabled=${disabled} @click=${() => disabled || run()}>${icon(name)}<span>${label}</span></button>`;
