/** A game's start screen. */
import { html, nothing } from "lit-html";
import { fan } from "../decks/card.js";
import { t } from "../i18n/index.js";
import { bar } from "../shell/bar.js";
import { segments } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { engineIsReady, updateOffer } from "../shell/status.js";
import { LEVELS } from "../store/formats.js";
import { changeSettings, settings } from "../store/settings.js";
import { chosenLevel } from "./screen.js";
import "./play.css";

/** @param {import("../shell/icons.js").IconName} name @param {string} label @param {string} hash */
export const linkButton = (name, label, hash) =>
  html`<button class="button" @click=${() => location.assign(hash)}>${icon(name)}${label}</button>`;

/** The score of a match that Play would carry on. @param {import("./sitting.js").Sitting} sitting @param {import("./screen.js").Controls} controls */
export function matchSoFar(sitting, controls) {
  const { shown, sitting: last } = sitting.saved ?? {};
  const match = shown?.match;
  const goesOn = last?.level === chosenLevel(sitting.game) && match?.winner === null;
  if (!goesOn || !match.scores.some(Boolean)) return nothing;
  const [mine, theirs] = match.scores;
  return html`<div class="match-so-far">
    <p>${t("play.match-so-far", { mine, theirs })}</p>
    <button class="button" @click=${() => controls.deal({ newMatch: true })}>${t("play.new-match")}</button>
  </div>`;
}

/**
 * @param {import("../games/index.js").Game} game
 * @param {import("./screen.js").Controls} controls
 * @param {object} parts
 * @param {unknown} [parts.options] under the level
 * @param {unknown} [parts.others] the other ways to play, as a panel or buttons
 * @param {unknown} parts.rules the quick rules
 */
export function startScreen(game, controls, { options, others, rules }) {
  const { name } = game;
  const level = chosenLevel(game);
  return html`<main class="page start" data-phase=${engineIsReady() ? "waiting" : "loading"}>
    ${bar({ title: t(`${name}.name`), game: name })}
    <div class="column">
      ${updateOffer()}
      <div class="start-play">
        <div class="start-emblem felt">${fan(game.emblem, game.deck())}</div>
        <section class="panel paper" aria-label=${t("play.against-computer")}>
          ${segments({
            name: "level",
            legend: t("play.difficulty"),
            options: LEVELS.map((option) => [option, t(`level.${option}`)]),
            value: level,
            choose: (chosen) =>
              changeSettings({ levels: { ...settings().levels, [name]: chosen } }),
          })}
          <p class="level-line">${t(`${name}.level.${level}`)} <span class="soft">${t("play.no-peeking")}</span></p>
          ${options}
          <button class="button primary large" @click=${() => controls.deal()}>${t("play.play")}</button>
          ${controls.dealing && !engineIsReady() ? html`<p class="soft" role="status">${t("play.shuffling")}</p>` : nothing}
        </section>
        ${others}
      </div>
      <section class="panel paper" aria-labelledby="quick-rules">
        <h2 id="quick-rules">${t("play.quick-rules")}</h2>
        ${rules}
        <div class="actions">
          <a class="button" href="#/help/${name}">${icon("help")}${t("play.full-rules")}</a>
          <a class="button" href="#/${name}/history">${icon("chart")}${t("history.title")}</a>
        </div>
      </section>
    </div>
  </main>`;
}
