/** Tapping cards in: a row for each meld and one for the hand, and keys for suits and ranks. */
import { html, nothing } from "lit-html";
import { suitSign } from "../../../decks/face.js";
import { cardName, cardNames, suitName } from "../../../decks/names.js";
import { t } from "../../../i18n/index.js";
import { icon } from "../../../shell/icons.js";
import { announce } from "../../../shell/notices.js";
import { RANKS, SUITS } from "../board/order.js";
import { DECK } from "../board/words.js";
import { meldPicture } from "../pictures.js";

/** @typedef {import("./question.js").Question["tapped"]} Tapped */

// Two decks hold no more, so no row need take more.
const MOST_CARDS = 104;

/** @param {string} rank */
const sign = (rank) => (rank === "T" ? "10" : rank);

/** A number is named as it is written, for those who speak to their phone. @param {string} rank @param {string} suit */
const keyName = (rank, suit) =>
  Number(sign(rank))
    ? t("card.name", { rank: sign(rank), suit: suitName(suit, DECK) })
    : cardName(rank + suit, DECK);

export class Keypad {
  /** The meld being entered. @type {number | "hand"} */
  row = 0;
  #suit = SUITS[0];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Tapped} tapped */
  #cards(tapped) {
    if (this.row === "hand") return tapped.hand;
    tapped.table[this.row] ??= [];
    return tapped.table[this.row];
  }

  /** Empty melds are dropped on the way. @param {Tapped} tapped @param {string[]} cards */
  #goTo(tapped, cards) {
    tapped.table = tapped.table.filter((meld) => meld.length || meld === cards);
    if (cards !== tapped.hand && !tapped.table.includes(cards)) tapped.table.push(cards);
    this.row = cards === tapped.hand ? "hand" : tapped.table.indexOf(cards);
    this.#changed();
  }

  /** @param {Tapped} tapped @param {string[] | undefined} culprit */
  rows(tapped, culprit) {
    const current = this.#cards(tapped);
    /** @param {string[]} cards @param {string} name */
    const row = (
      cards,
      name,
    ) => html`<button class="button solve-row ${cards === culprit ? "culprit" : ""}"
      aria-pressed=${cards === current} aria-label="${name}: ${cards.length ? cardNames(cards, DECK) : t("solve.empty")}"
      @click=${() => this.#goTo(tapped, cards)}>${cards.length ? meldPicture(cards) : html`<small>${t("solve.empty")}</small>`}${cards === culprit ? icon("warning") : nothing}</button>`;
    return html`<h2>${t("solve.table")}</h2>
      <div class="solve-rows">
        ${tapped.table.map((meld, i) => row(meld, t("solve.meld", { number: i + 1 })))}
        <button class="button solve-add" @click=${() => this.#goTo(tapped, [])}>${icon("plus")}${t("board.new-meld")}</button>
      </div>
      <h2>${t("play.your-hand")}</h2>
      <div class="solve-rows">${row(tapped.hand, t("play.your-hand"))}</div>`;
  }

  /** @param {Tapped} tapped */
  keys(tapped) {
    const cards = this.#cards(tapped);
    /** @param {string} card */
    const add = (card) => {
      if (cards.length < MOST_CARDS) cards.push(card);
      announce(cardName(card, DECK));
      this.#changed();
    };
    const remove = () => {
      const card = cards.pop();
      if (card) announce(t("solve.removed", { card: cardName(card, DECK) }));
      this.#changed();
    };
    /** @param {string} suit */
    const choose = (suit) => {
      this.#suit = suit;
      this.#changed();
    };
    return html`<div class="solve-suits" role="group" aria-label=${t("solve.suit")}>${[
      ...SUITS,
    ].map(
      (
        suit,
      ) => html`<button class="button" aria-pressed=${suit === this.#suit} aria-label=${suitName(suit, DECK)}
        @click=${() => choose(suit)}>${suitSign(suit, DECK)}</button>`,
    )}</div>
    <div class="solve-ranks suit-${this.#suit}">
      ${[...RANKS].map(
        (rank) => html`<button class="button" aria-label=${keyName(rank, this.#suit)}
          @click=${() => add(rank + this.#suit)}>${sign(rank)}${suitSign(this.#suit, DECK)}</button>`,
      )}
      <button class="button" aria-label=${t("solve.remove")} @click=${remove}>${icon("erase")}</button>
    </div>`;
  }
}
