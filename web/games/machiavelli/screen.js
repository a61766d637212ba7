/** `#/machiavelli`: the start screen, or the hand in progress. */
import { html } from "lit-html";
import { t } from "../../i18n/index.js";
import { takeDealRequest } from "../../table/at-once.js";
import { mountGame } from "../../table/screen.js";
import { linkButton, matchSoFar, startScreen } from "../../table/start.js";
import { computerTable } from "./computer.js";
import { machiavelli } from "./index.js";
import { meldPicture } from "./pictures.js";

const quickRules = () => html`<ul class="points">
    ${[1, 2, 3, 4].map((line) => html`<li>${t(`machiavelli.rule-${line}`)}</li>`)}
  </ul>
  <div class="mach-examples">
    <figure>${meldPicture(["7C", "7H", "7S"])}<figcaption>${t("machiavelli.a-set")}</figcaption></figure>
    <figure>${meldPicture(["9D", "TD", "JD", "QD"])}<figcaption>${t("machiavelli.a-run")}</figcaption></figure>
  </div>`;

/** @param {import("../../table/sitting.js").Sitting} sitting @param {import("../../table/screen.js").Controls} controls */
const start = (sitting, controls) =>
  startScreen(machiavelli, controls, {
    options: matchSoFar(sitting, controls),
    others: html`<div class="actions mach-others">
      ${linkButton("learn", t("tutorial.button"), "#/machiavelli/tutorial")}
      ${linkButton("puzzle", t("puzzle.title"), "#/machiavelli/puzzles")}
      ${linkButton("search", t("solve.title"), "#/machiavelli/solve")}
    </div>`,
    rules: quickRules(),
  });

/** @type {import("../../shell/router.js").Mount} */
export function mount(root) {
  const dealAtOnce = takeDealRequest(machiavelli.name);
  return mountGame(root, machiavelli, { start, table: computerTable, dealAtOnce });
}
