/** The statistics of one kind of table. */
import { html, nothing } from "lit-html";
import { number, percent, t } from "../i18n/index.js";
import { personName } from "./words.js";

/**
 * @typedef {import("../store/formats.js").Count} Count
 * @typedef {import("../store/formats.js").Tally} Tally
 */

/** @param {[name: string, value: unknown][]} rows */
const tiles = (rows) =>
  html`<dl class="figures">${rows.map(
    ([name, value]) => html`<div><dt>${t(`history.${name}`)}</dt><dd>${value}</dd></div>`,
  )}</dl>`;

/** @param {Tally} tally @param {boolean} oneLevel streaks are counted level by level */
export function figures({ played, won, drawn, score, streak, bestStreak }, oneLevel) {
  /** @type {[string, unknown][]} */
  const rows = [
    ["played", number(played)],
    ["won", html`${number(won)} <small>(${percent(won / played)})</small>`],
    ["drawn", number(drawn)],
    ["score", number(score)],
    ["streak", number(streak)],
    ["best-streak", number(bestStreak)],
  ];
  return tiles(rows.filter(([name]) => oneLevel || name !== "streak"));
}

/** On a shared device nobody is "you", so wins go by name. @param {Count} count */
export function winsByName({ tally, people }) {
  const ranked = [...people].sort((a, b) => b.won - a.won || a.played - b.played);
  return html`${tiles([["played", number(tally.played)]])}
    <ol class="shares">${ranked.map(
      ({ name, won, played }) =>
        html`<li><bdi>${personName(name)}</bdi><span>${t("history.won-of", { count: won, played })}</span></li>`,
    )}</ol>`;
}

/** @param {Tally} tally @param {Count["kind"]} kind */
export function luck(tally, { players, sides }) {
  if (!tally.points[0] && !tally.points[1]) return nothing;
  /** @param {"trumps" | "points"} name */
  const row = (name) => {
    const [mine, others] = tally[name];
    return html`<li><span>${t(`history.luck-${name}`)}</span><b>${percent(mine / (mine + others || 1), 1)}</b></li>`;
  };
  const share = percent(1 / sides, 1);
  return html`<section class="panel paper luck">
    <h2>${t("history.luck")}</h2>
    <p>${t(players > sides ? "history.luck-ours" : "history.luck-yours", { share })}</p>
    <ul class="shares">${row("trumps")}${row("points")}</ul>
    <p class="soft">${t("history.luck-note")}</p>
  </section>`;
}
