/** `#/`: the games. */
import { html, nothing } from "lit-html";
import { fan } from "../decks/card.js";
import { GAMES } from "../games/index.js";
import { t } from "../i18n/index.js";
import { openSettings } from "../settings/dialog.js";
import { icon } from "../shell/icons.js";
import { installButton } from "../shell/install.js";
import { paint, setTitle } from "../shell/paint.js";
import { updateOffer } from "../shell/status.js";
import "./home.css";

/** @param {import("../games/index.js").Game} game */
const tile = (game) => html`<a class="game-tile felt" href="#/${game.name}">
  ${fan(game.emblem, game.deck())}
  <div>
    <h2>${t(`${game.name}.name`)}</h2>
    <p>${t(`${game.name}.tagline`)}</p>
    ${game.inProgress() ? html`<span class="button primary">${t("home.continue")}${icon("next")}</span>` : nothing}
  </div>
</a>`;

/** @type {import("../shell/router.js").Mount} */
export const mount = (root) => ({
  draw() {
    setTitle();
    paint(
      root,
      html`<main class="page home">
        <header class="sign">
          <h1 tabindex="-1">Osteria</h1>
          <p>${t("home.welcome")}</p>
        </header>
        ${updateOffer()}
        <nav class="game-tiles" aria-label=${t("home.games")}>${GAMES.map(tile)}</nav>
        <div class="actions">
          <a class="button" href="#/help">${icon("help")}${t("shell.help")}</a>
          <button class="button" @click=${openSettings}>${icon("settings")}${t("settings.title")}</button>
          ${installButton()}
        </div>
        <p class="promise">${t("home.promise")}</p>
      </main>`,
    );
  },
});
