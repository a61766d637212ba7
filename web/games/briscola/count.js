/** The result of a deal: each side's cards are counted out, as at a real table. */
import { html, nothing } from "lit-html";
import { cardFace } from "../../decks/face.js";
import { cardNames } from "../../decks/names.js";
import { t } from "../../i18n/index.js";
import { paced, reducedMotion } from "../../shell/motion.js";
import { settings } from "../../store/settings.js";
import { sideName, sidesInOrder } from "../../table/seats.js";
import "./count.css";

/** @typedef {import("./scene.js").Snapshot} Snapshot */

const CARD_MS = 220;

export class Count {
  /** How many of each side's cards have been counted. */
  #counted = Number.POSITIVE_INFINITY;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** Any tap or key skips to the end. @param {import("./types.js").Ending} result */
  begin({ taken }) {
    if (reducedMotion()) return;
    const most = Math.max(...taken.map((cards) => cards.length));
    const counting = new AbortController();
    const finish = () => {
      clearInterval(timer);
      counting.abort();
      this.#counted = Number.POSITIVE_INFINITY;
      this.#draw();
    };
    const timer = setInterval(
      () => (++this.#counted < most ? this.#draw() : finish()),
      paced(CARD_MS),
    );
    this.#counted = 0;
    for (const type of ["click", "keydown"])
      addEventListener(type, finish, { signal: counting.signal });
  }

  /** @param {Snapshot} table @param {boolean} shared */
  template(table, shared) {
    if (!table.result) return nothing;
    const { taken, scores, reason, cappotto } = table.result;
    const { deck } = settings();
    const done = this.#counted === Number.POSITIVE_INFINITY;
    /** @param {number} side */
    const pile = (side) => {
      const cards = reason === "played" ? taken[side] : [];
      const total = done ? scores[side] : (cards.slice(0, this.#counted).at(-1)?.total ?? 0);
      const label = cardNames(
        cards.map(({ card }) => card),
        deck,
      );
      const faces = cards.map(
        ({ card }, i) =>
          html`<span class="card ${i < this.#counted ? "" : "uncounted"}">${cardFace(card, deck)}</span>`,
      );
      return html`<div>
        <p><b>${total}</b> <bdi>${sideName(table, side, shared)}</bdi></p>
        ${cards.length ? html`<div class="taken" role="img" aria-label=${label}>${faces}</div>` : nothing}
      </div>`;
    };
    return html`<div class="final-score ${reason}" aria-busy=${!done}>${sidesInOrder(table).map(pile)}</div>
      ${cappotto ? html`<p class="cappotto ${done ? "" : "uncounted"}">${t("briscola.cappotto")}</p>` : nothing}`;
  }
}
