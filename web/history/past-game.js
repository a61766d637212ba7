/** One line of the list of past games. */
import { html, nothing } from "lit-html";
import { gameNamed } from "../games/index.js";
import { about, list, t } from "../i18n/index.js";
import { hasRecord } from "../store/history.js";
import { mineFirst, outcome, sideOf } from "../store/tally.js";
import { afterwards } from "../table/afterwards.js";
import { opponentName, personName } from "./words.js";

/** @typedef {import("../store/formats.js").Result} Result */

/** That side's first. Of several others, those who scored nothing are left out. @param {Result} game @param {number} side */
function scores(game, side) {
  const [first, ...others] = mineFirst(game.scores, side);
  const scored = others.filter(Boolean);
  return [first, ...(scored.length ? scored : [0])].join("–");
}

/** @param {Result} game @param {number} seat */
function nameAt({ seats }, seat) {
  const { level, name } = seats[seat];
  return level ? t("play.the-computer") : personName(name.trim() || seat);
}

/** @param {Result} game */
function headline(game) {
  if (game.against !== "people") {
    const how = outcome(game, game.seat);
    return html`<b class=${how}>${t(`history.was-${how}`)}</b> <b class="past-score">${scores(game, sideOf(game, game.seat))}</b>`;
  }
  const [side = 0] = game.winners;
  const names = [...new Set(game.sides[side].map((seat) => nameAt(game, seat)))];
  const words =
    game.winners.length === 1
      ? about("history.won-by", { name: names[0], names: list(names), count: names.length })
      : t("history.was-drawn");
  return html`<b><bdi>${words}</bdi></b> <b class="past-score">${scores(game, side)}</b>`;
}

/** The people at the table, other than "you". @param {Result} game */
function company(game) {
  const people = [...game.seats.keys()].filter((seat) => !game.seats[seat].level);
  if (game.against === "people") return people.map((seat) => nameAt(game, seat));
  return people.filter((seat) => seat !== game.seat).map((seat) => game.seats[seat].name);
}

/** @param {Result} game @param {Intl.DateTimeFormat} dates */
export function pastGame(game, dates) {
  const notes = [
    game.against !== "people" && opponentName(game.against),
    ...company(game).map((name) => name && html`<bdi>${name}</bdi>`),
    ["forfeit", "timeout"].includes(game.reason) && t(`history.${game.reason}`),
    game.hinted && t("history.hinted"),
  ].filter(Boolean);
  return html`<li class="past-game">
    <div>
      <p>${headline(game)}</p>
      <p class="soft">${notes.map((note, i) => html`${i ? " · " : ""}${note}`)}</p>
      <p class="soft"><time datetime=${new Date(game.at).toISOString()}>${dates.format(game.at)}</time></p>
    </div>
    ${hasRecord(game) ? afterwards(gameNamed(game.game), game.id) : nothing}
  </li>`;
}
