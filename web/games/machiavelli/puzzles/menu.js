/** `#/machiavelli/puzzles`: today's puzzle, and one of any grade. */
import { html, nothing } from "lit-html";
import { dateFormat, t } from "../../../i18n/index.js";
import { bar } from "../../../shell/bar.js";
import { icon } from "../../../shell/icons.js";
import { paint } from "../../../shell/paint.js";
import { GRADES, solvedSoFar, streak, today } from "./record.js";
import "../coach.css";

function menu() {
  const { days, solved } = solvedSoFar();
  const done = days.includes(today());
  return html`<main class="page">
    ${bar({ title: t("puzzle.title"), up: "#/machiavelli" })}
    <div class="column">
      <section class="panel paper" aria-labelledby="daily">
        <h2 id="daily">${t("puzzle.daily")}</h2>
        <p class="soft">${dateFormat({ dateStyle: "long" }).format()}</p>
        <p>${t("puzzle.daily-about")}</p>
        ${done ? html`<p>${icon("check")} ${t("puzzle.daily-done")}</p>` : nothing}
        ${streak() ? html`<p><b>${t("puzzle.streak", { count: streak() })}</b></p>` : nothing}
        <a class="button primary large" href="#/machiavelli/puzzle/daily">${t(done ? "puzzle.see-again" : "puzzle.play-daily")}</a>
      </section>
      <section class="panel paper" aria-labelledby="graded">
        <h2 id="graded">${t("puzzle.more")}</h2>
        <ul class="mach-list">${GRADES.map(
          (grade) => html`<li><a class="button" href="#/machiavelli/puzzle/${grade}">
            <span><b>${t(`level.${grade}`)}</b> ${t(`puzzle.grade-${grade}`)}</span>${icon("next")}</a></li>`,
        )}</ul>
        ${solved ? html`<p class="soft">${t("puzzle.count", { count: solved })}</p>` : nothing}
      </section>
    </div>
  </main>`;
}

/** @type {import("../../../shell/router.js").Mount} */
export const mount = (root) => ({ draw: () => paint(root, menu()) });
