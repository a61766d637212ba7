/** Card faces, backs and suit signs. Each is decoration: whoever shows one gives it its name. */
import { html, svg } from "lit-html";
import { DECKS, definitions, layers } from "./art/decks.js";
import "./face.css";

/** @typedef {import("./art/decks.js").Deck} Deck */

/** @type {Set<Deck>} */
const installed = new Set();

/** Puts a deck's drawings in the document, once, for every card to refer to. @param {Deck} deck */
export function install(deck) {
  if (installed.has(deck)) return;
  installed.add(deck);
  const sprite = `<svg class="card-sprite" aria-hidden="true">${definitions(DECKS[deck].parts())}</svg>`;
  document.body.insertAdjacentHTML("beforeend", sprite);
}

/** @param {Deck} deck */
const viewBox = (deck) => `0 0 ${DECKS[deck].width} ${DECKS[deck].height}`;

/** @param {string} card such as "AS" @param {Deck} deck */
export function cardFace(card, deck) {
  install(deck);
  const [face, index] = layers(card, deck);
  return html`<svg class="card-art suit-${card[1]}" viewBox=${viewBox(deck)} aria-hidden="true"><use href="#${face}"></use>${
    index && svg`<use class="card-index" href="#${index}"></use>`
  }</svg>`;
}

/** @param {Deck} deck */
export function cardBack(deck) {
  install(deck);
  return html`<svg class="card-art" viewBox=${viewBox(deck)} aria-hidden="true"><use href="#${deck}-back"></use></svg>`;
}

/** A square emblem on its own disc of paper, so that it reads on any ground. @param {string} suit @param {Deck} deck */
export function suitSign(suit, deck) {
  install(deck);
  return html`<svg class="card-art suit-${suit}" viewBox="0 0 100 100" aria-hidden="true"><use href="#${deck}-${suit}"></use></svg>`;
}
