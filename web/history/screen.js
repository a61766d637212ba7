/** `#/GAME/history`: statistics by level, and the past games. */
import { html, nothing } from "lit-html";
import { gameNamed } from "../games/index.js";
import { dateFormat, number, percent, t } from "../i18n/index.js";
import { bar } from "../shell/bar.js";
import { segments } from "../shell/controls.js";
import { paint } from "../shell/paint.js";
import { LEVELS } from "../store/formats.js";
import { entries, hasReplay, KEPT, tallies } from "../store/history.js";
import { mineFirst, NO_GAMES, outcome, sum } from "../store/tally.js";
import { afterwards } from "../table/afterwards.js";
import { chart } from "./chart.js";
import "./history.css";

/** @typedef {import("../store/formats.js").Entry} Entry @typedef {import("../store/formats.js").Tally} Tally */

const PAGE = 10;

/** @param {Tally} tally @param {boolean} oneLevel streaks are counted level by level */
function figures({ played, won, drawn, score, streak, bestStreak }, oneLevel) {
  const rows = [
    ["played", number(played)],
    ["won", html`${number(won)} <small>(${percent(won / played)})</small>`],
    ["drawn", number(drawn)],
    ["score", number(score)],
    ...(oneLevel ? [["streak", number(streak)]] : []),
    ["best-streak", number(bestStreak)],
  ];
  return html`<dl class="figures">${rows.map(
    ([name, value]) => html`<div><dt>${t(`history.${name}`)}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

/** @param {Tally} tally */
function luck(tally) {
  if (!tally.points[0] && !tally.points[1]) return nothing;
  /** @param {"trumps" | "points"} name */
  const row = (name) => {
    const [mine, theirs] = tally[name];
    return html`<tr><th scope="row">${t(`history.luck-${name}`)}</th><td>${percent(mine / (mine + theirs || 1), 1)}</td><td>${percent(0.5)}</td></tr>`;
  };
  return html`<section class="panel paper">
    <h2>${t("history.luck")}</h2>
    <table class="luck">
      <thead><tr><td></td><th scope="col">${t("history.luck-yours")}</th><th scope="col">${t("history.luck-expected")}</th></tr></thead>
      <tbody>${row("trumps")}${row("points")}</tbody>
    </table>
    <p class="soft">${t("history.luck-note")}</p>
  </section>`;
}

/** @param {Entry} entry @param {Intl.DateTimeFormat} dates */
function row(entry, dates) {
  const how = outcome(entry, entry.seat);
  const notes = [
    t(`level.${entry.level}`),
    entry.opponent && html`<bdi>${entry.opponent}</bdi>`,
    entry.reason === "forfeit" && t("history.forfeit"),
    entry.hinted && t("history.hinted"),
  ].filter(Boolean);
  return html`<li class="past-game">
    <div>
      <p><b class=${how}>${t(`history.was-${how}`)}</b> <b>${mineFirst(entry.scores, entry.seat).join("–")}</b></p>
      <p class="soft">${notes.map((note, i) => html`${i ? " · " : ""}${note}`)}</p>
      <p class="soft"><time datetime=${new Date(entry.at).toISOString()}>${dates.format(entry.at)}</time></p>
    </div>
    ${hasReplay(entry) ? afterwards(gameNamed(entry.game), entry.id) : nothing}
  </li>`;
}

/** @type {import("../shell/router.js").Mount} */
export function mount(root, name) {
  const game = gameNamed(name);
  const byLevel = tallies(name);
  const all = entries(name).reverse();
  const levels = [...LEVELS, "online"].filter((level) => byLevel[level]);
  const computer = LEVELS.filter((level) => byLevel[level]);
  // Games against people are never added to those against the computer.
  const choices = computer.length > 1 ? ["computer", ...levels] : levels;
  let chosen = choices[0];
  let shown = PAGE;

  function body() {
    if (!chosen) return html`<section class="panel paper"><p>${t("history.none")}</p></section>`;
    /** @type {string[]} */
    const included = chosen === "computer" ? computer : [chosen];
    const tally = included.map((level) => byLevel[level]).reduce(sum, NO_GAMES);
    const games = all.filter((entry) => included.includes(entry.level));
    const dates = dateFormat({ dateStyle: "medium", timeStyle: "short" });
    const more = () => {
      shown += 3 * PAGE;
      draw();
    };
    return html`<section class="panel paper">
        ${segments({
          name: "level",
          legend: t("history.against"),
          options: choices.map((level) => [level, t(`level.${level}`)]),
          value: chosen,
          choose(level) {
            chosen = level;
            draw();
          },
        })}
        ${figures(tally, included.length === 1)}
        ${chart(games)}
      </section>
      ${luck(tally)}
      <section class="panel paper">
        <h2>${t("history.past")}</h2>
        <ol class="past-games">${games.slice(0, shown).map((entry) => row(entry, dates))}</ol>
        ${games.length > shown ? html`<button class="button" @click=${more}>${t("history.more")}</button>` : nothing}
        ${tally.played > games.length ? html`<p class="soft">${t("history.older", { count: KEPT })}</p>` : nothing}
      </section>`;
  }

  function draw() {
    paint(
      root,
      html`<main class="page">
        ${bar({ title: t("history.title"), up: `#/${game.name}` })}
        <div class="column"><h2 class="centred">${t(`${name}.name`)}</h2>${body()}</div>
      </main>`,
    );
  }
  return { draw };
}
