import { html } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { DECK } from "./board/words.js";

/** A meld to look at, away from any board. @param {string[]} cards */
export const meldPicture = (cards) =>
  html`<span class="mach-picture">${cards.map((card) => faceUp(card, DECK))}</span>`;
