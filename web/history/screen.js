/** `#/GAME/history`: statistics and past games, one kind of table at a time. */
import { html, nothing } from "lit-html";
import { dateFormat, t } from "../i18n/index.js";
import { bar } from "../shell/bar.js";
import { segments } from "../shell/controls.js";
import { paint } from "../shell/paint.js";
import { LEVELS } from "../store/formats.js";
import { entries, statistics } from "../store/history.js";
import { kindOf, NO_GAMES, rulesKey, sum } from "../store/tally.js";
import { chart } from "./chart.js";
import { figures, luck, winsByName } from "./figures.js";
import { pastGame } from "./past-game.js";
import { opponentName, tableName } from "./words.js";
import "./history.css";

/**
 * @typedef {import("../store/formats.js").Count} Count
 * @typedef {Count["kind"]["against"] | "computer"} Opponent
 */

const PAGE = 10;

/** @param {Count} count */
const isComputer = ({ kind }) => LEVELS.some((level) => level === kind.against);

/** @param {Count[]} counts */
const playedLast = (counts) => counts.reduce((a, b) => (b.tally.lastAt > a.tally.lastAt ? b : a));

/** Games against people are never added to those against the computer. @param {Count[]} counts @returns {Opponent[]} */
function opponents(counts) {
  const met = /** @type {const} */ ([...LEVELS, "online", "people"]).filter((against) =>
    counts.some(({ kind }) => kind.against === against),
  );
  return counts.filter(isComputer).length > 1 ? ["computer", ...met] : met;
}

/** @param {Count[]} counts @returns {[key: string, name: string][]} the fewest players first */
function tables(counts) {
  const names = new Map(counts.map(({ kind }) => [rulesKey(kind), tableName(kind)]));
  return [...names].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** @type {import("../shell/router.js").Mount} */
export function mount(root, game) {
  /** Until the player chooses, the screen shows what was played last. @type {{table?: string, opponent?: Opponent}} */
  let chosen = {};
  let shown = PAGE;

  /** @param {typeof chosen} choice */
  function choose(choice) {
    chosen = { ...chosen, ...choice };
    shown = PAGE;
    draw();
  }

  function showMore() {
    shown += 3 * PAGE;
    draw();
  }

  /** @param {Count[]} all */
  function selection(all) {
    const known = all.some(({ kind }) => rulesKey(kind) === chosen.table);
    const table = (known && chosen.table) || rulesKey(playedLast(all).kind);
    const atTable = all.filter(({ kind }) => rulesKey(kind) === table);
    const [choices, last] = [opponents(atTable), playedLast(atTable)];
    const opponent =
      choices.find((each) => each === chosen.opponent) ??
      (isComputer(last) ? choices[0] : last.kind.against);
    const counts = atTable.filter((count) =>
      opponent === "computer" ? isComputer(count) : count.kind.against === opponent,
    );
    return { table, choices, opponent, counts };
  }

  function body() {
    const all = statistics(game).filter(({ tally }) => tally.played);
    if (!all.length)
      return html`<section class="panel paper"><p>${t("history.none")}</p></section>`;
    const { table, choices, opponent, counts } = selection(all);
    const tally = counts.map((count) => count.tally).reduce(sum, NO_GAMES);
    const games = entries(game)
      .filter((each) => rulesKey(kindOf(each)) === table)
      .filter((each) => counts.some(({ kind }) => kind.against === each.against))
      .reverse();
    const dates = dateFormat({ dateStyle: "medium", timeStyle: "short" });
    const onlyDefault = all.every(({ kind }) => Object.keys(kind.options).length === 0);
    const shared = opponent === "people";
    return html`<section class="panel paper">
        ${
          onlyDefault
            ? nothing
            : segments({
                name: "table",
                legend: t("history.table"),
                options: tables(all),
                value: table,
                choose: (table) => choose({ table }),
              })
        }
        ${segments({
          name: "level",
          legend: t("history.against"),
          options: choices.map((each) => [each, opponentName(each)]),
          value: opponent,
          choose: (opponent) => choose({ table, opponent }),
        })}
        ${shared ? winsByName(counts[0]) : [figures(tally, counts.length === 1), chart(games)]}
      </section>
      ${shared ? nothing : luck(tally, counts[0].kind)}
      <section class="panel paper">
        <h2>${t("history.past")}</h2>
        <ol class="past-games">${games.slice(0, shown).map((each) => pastGame(each, dates))}</ol>
        ${games.length > shown ? html`<button class="button" @click=${showMore}>${t("history.more")}</button>` : nothing}
        ${tally.played > games.length ? html`<p class="soft">${t("history.older")}</p>` : nothing}
      </section>`;
  }

  function draw() {
    paint(
      root,
      html`<main class="page history">
        ${bar({ title: t("history.title"), up: `#/${game}` })}
        <div class="column"><h2 class="centred">${t(`${game}.name`)}</h2>${body()}</div>
      </main>`,
    );
  }
  return { draw };
}
