/** Draws a scene. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { faceUp } from "../../decks/card.js";
import { cardBack, cardFace, suitSign } from "../../decks/face.js";
import { deckStyle } from "../../decks/index.js";
import { cardName, suitName } from "../../decks/names.js";
import { t } from "../../i18n/index.js";
import { icon } from "../../shell/icons.js";
import { showFingerprint } from "../../table/afterwards.js";
import { labelOf } from "../../table/seats.js";
import { opposite, placeOf, plate } from "./plates.js";
import { speech } from "./signs.js";
import { watchSwipe } from "./swipe.js";
import "./board.css";
import "./cards.css";
import "./window-shapes.css";
import "./plates.css";
import "./trick-of-many.css";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("../../decks/face.js").Deck} Deck
 *
 * @typedef {object} Look
 * @property {import("./scene.js").Snapshot} snapshot for who sits where; the scene has the cards
 * @property {boolean} shared by several people on this device
 * @property {import("../../table/frame.js").TableProps["seat"]} seat
 * @property {Deck} deck
 * @property {boolean} showPoints
 * @property {string} status
 * @property {string | null} raised the card that a second tap would play
 * @property {string | null} pressed the card that a finger has come down on
 * @property {{card: string, text: string}} [advice]
 * @property {boolean} accepting whether a tap would play
 * @property {string} [sign] on the partner's face
 * @property {(card: string) => void} press
 * @property {(card: string) => void} tap
 * @property {(card: string) => void} swipe
 * @property {import("../../table/frame.js").Tool[]} tools
 * @property {unknown} extra a row under the other players
 * @property {boolean} inert
 */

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
  ${icon("shield")}<span>${t("fair.sealed")}</span>
</button>`;

/** @param {Scene} scene @param {Look} look */
function trick({ view, trick, taken }, look) {
  const { deck, showPoints, snapshot, shared, pressed, accepting } = look;
  /** @param {number} seat @param {number} order */
  const tag = (seat, order) => {
    if (view.players > 2)
      return html`<span class="tag player">${labelOf(snapshot, seat, shared)}</span>`;
    const led = seat === view.seat ? t("briscola.you-led") : t("briscola.led");
    return order ? nothing : html`<span class="tag led">${led}</span>`;
  };
  /** @param {Scene["trick"][number]} play @param {number} order */
  const place = ({ seat, card, from }, order) => {
    const takes = taken?.seat === seat;
    const won = showPoints && taken?.points ? `+${taken.points}` : t("briscola.takes");
    const unseen = order === trick.length;
    return html`<div class="play ${placeOf(look, seat)} ${takes ? "takes" : ""} ${unseen ? "unseen" : ""}" aria-hidden=${unseen || nothing}>
      ${faceUp(card, deck, { fly: card, from, unseen })}${tag(seat, order)}
      ${takes ? html`<span class="tag won">${won}</span>` : nothing}
    </div>`;
  };
  // Building a card's drawing is most of a tap's work, so it is done unseen during the press.
  const ready = accepting && pressed ? [{ seat: view.seat, card: pressed }] : [];
  const sealed = !view.moves && !trick.length && !snapshot.lesson;
  return html`<div class="trick" role="group" aria-label=${t("briscola.the-trick")} data-zone="trick">
    ${repeat([...trick, ...ready], ({ card }) => card, place)}
    ${sealed ? seal(snapshot.fingerprint) : nothing}
  </div>`;
}

/** @param {Scene} scene @param {Look} look */
function hand({ hands, view }, { deck, raised, advice, accepting, press, tap, swipe }) {
  /** @param {PointerEvent} event @param {string} card */
  function pointerDown(event, card) {
    watchSwipe(event, () => swipe(card));
    if (accepting) press(card);
  }
  /** @param {string} card @param {number} place */
  const button = (card, place) => html`<button
    class="card ${card === raised ? "raised" : ""} ${card === advice?.card ? "advised" : ""}"
    data-card=${card} data-fly=${card} data-from="stock" data-focus
    aria-label=${cardName(card, deck)} aria-keyshortcuts=${place + 1}
    @pointerdown=${(/** @type {PointerEvent} */ event) => pointerDown(event, card)}
    @click=${() => tap(card)}>${cardFace(card, deck)}</button>`;
  return html`<div class="hand ${accepting ? "accepting" : ""}" data-zone="hand" role="group" aria-label=${t("play.your-hand")}>
    ${hands[view.seat].map((card, place) => html`<div class="place">${card && keyed(card, button(card, place))}</div>`)}
  </div>`;
}

/** @param {import("../../table/frame.js").Tool} tool */
const tool = ({ icon: name, label, run, off = false, rare }) =>
  html`<button class="button tool ${rare ? "rare" : ""}" aria-disabled=${off} @click=${() => off || run()}>${icon(name)}<span>${label}</span></button>`;

/** @param {Scene} scene @param {Look} look */
export function template(scene, look) {
  const { deck, advice, inert } = look;
  const { seat, players, sides } = scene.view;
  const signs = sides.length < players && look.snapshot.options.signs;
  return html`<div class="briscola felt ${players > 2 ? "many" : ""} ${advice ? "advising" : ""}" .style=${deckStyle(deck)} ?inert=${inert}>
    ${opposite(scene, look)}
    <div class="extra">${signs ? speech(scene.view) : nothing}${look.extra}</div>
    <div class="middle">${stock(scene, deck)}${trick(scene, look)}</div>
    ${advice ? html`<p class="status advice paper" tabindex="0">${advice.text}</p>` : html`<p class="status">${look.status}</p>`}
    ${hand(scene, look)}
    ${plate(scene, look, seat)}
    <div class="tools">${inert ? nothing : look.tools.map(tool)}</div>
  </div>`;
}
