/** Choosing the deck for Briscola. */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../i18n/index.js";
import { openDialog } from "../shell/dialog.js";
import { changeSettings, settings } from "../store/settings.js";
import { cardBack, cardFace } from "./face.js";
import { DECK_NAMES, DECKS, deckStyle } from "./index.js";
import "./card.css";
import "./chooser.css";

/** @param {import("./index.js").Deck} deck */
function option(deck) {
  const { sample, title, region } = DECKS[deck];
  return html`<label class="deck-option">
    <input type="radio" name="deck" value=${deck} .checked=${live(deck === settings().deck)}
      aria-labelledby="${deck}-title" aria-describedby="${deck}-region" @change=${() => changeSettings({ deck })}>
    <span class="deck-row">
      <span class="deck-sample" .style=${deckStyle(deck)}>${[
        cardBack(deck),
        ...sample.map((card) => cardFace(card, deck)),
      ].map((art) => html`<span class="card">${art}</span>`)}</span>
      <span class="deck-words"><b id="${deck}-title">${t(title)}</b><span id="${deck}-region">${t(region)}</span></span>
    </span>
  </label>`;
}

function openDeckChooser() {
  openDialog(
    () => t("deck.choose"),
    ({
      close,
    }) => html`<div class="deck-chooser" role="radiogroup" aria-label=${t("deck.choose")}>${DECK_NAMES.map(option)}</div>
      <button class="button primary" @click=${() => close()}>${t("play.done")}</button>`,
  );
}

/** A quiet button that shows and names the chosen deck, and opens the chooser. */
export function deckButton() {
  const { deck } = settings();
  return html`<button type="button" class="button deck-button" aria-haspopup="dialog" @click=${openDeckChooser}>
    <span class="card" .style=${deckStyle(deck)}>${cardFace("AH", deck)}</span>${t("deck.change", { deck: t(DECKS[deck].title) })}
  </button>`;
}
