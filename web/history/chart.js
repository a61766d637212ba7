/** Recent results as bars: a win stands above the line and a loss hangs below, by its margin. */
import { html, nothing, svg } from "lit-html";
import { t } from "../i18n/index.js";
import { mineFirst, outcome, sideOf } from "../store/tally.js";

const MOST = 20;
const STEP = 15;
const REACH = 38;

/** @param {import("../store/formats.js").Result[]} newestFirst */
export function chart(newestFirst) {
  const games = newestFirst
    .slice(0, MOST)
    .reverse()
    .map((entry) => {
      const [mine, ...others] = mineFirst(entry.scores, sideOf(entry, entry.seat));
      return { how: outcome(entry, entry.seat), margin: Math.abs(mine - Math.max(0, ...others)) };
    });
  if (!games.length) return nothing;
  const widest = Math.max(1, ...games.map(({ margin }) => margin));
  const bars = games.map(({ how, margin }, i) => {
    const height = how === "drawn" ? 4 : 6 + ((REACH - 6) * margin) / widest;
    const y = { won: -height, lost: 0, drawn: -2 }[how];
    return svg`<rect class=${how} x=${i * STEP + 2} y=${y} width=${STEP - 4} height=${height} rx="2"></rect>`;
  });
  const count = (/** @type {string} */ how) => games.filter((game) => game.how === how).length;
  const summary = t("history.chart-summary", {
    won: count("won"),
    lost: count("lost"),
    drawn: count("drawn"),
  });
  return html`<figure class="chart">
    <svg viewBox="0 ${-REACH} ${MOST * STEP} ${2 * REACH}" role="img" aria-label=${summary}>
      <path d="M0 0H${MOST * STEP}"></path>${bars}
    </svg>
    <figcaption class="soft">${t("history.chart", { count: games.length })}</figcaption>
  </figure>`;
}
