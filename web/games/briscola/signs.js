/** What the partner tells of their hand: signs, made one after another, and at the end the cards. */
import { html, nothing } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { nameKeys } from "../../decks/index.js";
import { cardNames, isFeminine } from "../../decks/names.js";
import { capital, list, t } from "../../i18n/index.js";
import { paced } from "../../shell/motion.js";
import { announce } from "../../shell/notices.js";
import { settings } from "../../store/settings.js";

/** @typedef {import("./scene.js").View} View */

const SIGN_MS = 1100;

/** Such as "the three of trumps and a carico". @param {string[]} signs */
function inWords(signs) {
  const { deck } = settings();
  /** @param {string} sign a rank, or a word */
  const one = (sign) => {
    if (sign.length > 1) return t(`sign.${sign}`);
    const name = t("sign.trump", { rank: t(nameKeys(`${sign}H`, deck).rank).toLowerCase() });
    const form = sign === "A" ? "vowel" : isFeminine(sign, deck) ? "feminine" : "plain";
    return t(`card.the-${form}`, { name });
  };
  return list(signs.map(one));
}

/** For a screen reader. @param {View} view */
export function partnersHand({ signs, partner }) {
  if (partner?.length) return t("sign.holds", { cards: cardNames(partner, settings().deck) });
  return signs && !partner ? t("sign.says", { signs: inWords(signs) }) : "";
}

/** The words beside the partner's face, or their cards. @param {View} view */
export function speech({ signs, partner }) {
  const shown = partner?.length
    ? html`<div class="partners-cards" role="group" aria-label=${t("sign.cards")}>${partner.map((card) => faceUp(card, settings().deck))}</div>`
    : signs && !partner && html`<p class="paper">${capital(inWords(signs))}</p>`;
  return html`<div class="signs">${shown || nothing}</div>`;
}

export class Signs {
  /** The one on the partner's face just now. @type {string | undefined} */
  making;
  #told = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * Call with each new view, before it is drawn.
   * @param {View} view @param {boolean} held the last sign stays, for a lesson that describes it
   */
  notice(view, held) {
    const words = partnersHand(view);
    if (words === this.#told) return;
    this.#told = words;
    if (words) announce(words);
    this.#make(view.partner ? [] : (view.signs ?? []), held);
  }

  /** @param {string[]} signs @param {boolean} held */
  #make([first, ...rest], held) {
    clearTimeout(this.#timer);
    this.making = first;
    if (!first || (held && !rest.length)) return;
    this.#timer = setTimeout(
      () => {
        this.#make(rest, held);
        this.#draw();
      },
      Math.max(SIGN_MS, paced(SIGN_MS)),
    );
  }
}
