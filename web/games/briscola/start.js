/** What Briscola adds to its start screen. */
import { html, nothing } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { deckButton } from "../../decks/chooser.js";
import { t } from "../../i18n/index.js";
import { chooseOptions, chosenOptions } from "../../lobby/choices.js";
import { linkButton } from "../../lobby/start.js";
import { toggle } from "../../shell/controls.js";
import { changeSettings, settings } from "../../store/settings.js";
import { partnerOf } from "../../table/seats.js";
import "./start.css";

const quickRules = () => html`<ul class="points">
    ${[1, 2, 3, 4].map((line) => html`<li>${t(`briscola.rule-${line}`)}</li>`)}
  </ul>
  <div class="card-values">${["AD", "3D", "KD", "QD", "JD"].map(
    (card) =>
      html`<figure>${faceUp(card, settings().deck)}<figcaption>${t(`briscola.worth-${card[0]}`)}</figcaption></figure>`,
  )}</div>`;

/** @param {import("../../table/game.js").Game} game @returns {import("../../table/game.js").StartParts} */
export function startParts(game) {
  const { players, signs } = chosenOptions(game);
  const partners = partnerOf(game, Number(players), 0) >= 0;
  const asMatch = toggle({
    label: t("briscola.as-match"),
    on: settings().briscolaMatch,
    set: (briscolaMatch) => changeSettings({ briscolaMatch }),
  });
  const withSigns = toggle({
    label: t("briscola.with-signs"),
    on: Boolean(signs),
    set: (signs) => chooseOptions(game, { signs }),
  });
  return {
    options: [asMatch, partners ? withSigns : nothing],
    others: [
      linkButton("learn", t("tutorial.button"), "#/briscola/tutorial"),
      partners
        ? linkButton("smile", t("tutorial.partners"), "#/briscola/tutorial/partners")
        : nothing,
      deckButton(),
    ],
    rules: quickRules(),
  };
}
