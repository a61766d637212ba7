/** The end of a game, and where its match stands. */
import { html, nothing } from "lit-html";
import { about, capital, t } from "../i18n/index.js";
import { outcome } from "../store/tally.js";
import { afterwards } from "./afterwards.js";
import { resultPanel } from "./result.js";
import { called, sideName, sidesInOrder } from "./seats.js";

/** @typedef {import("../hosts/host.js").Snapshot} Snapshot */

/** @param {Snapshot} snapshot @param {boolean} shared */
function headline(snapshot, shared) {
  const { match, seat, seats } = snapshot;
  const result = /** @type {NonNullable<Snapshot["result"]>} */ (snapshot.result);
  const ofMatch = match.winner !== null;
  const winners = match.winner === null ? result.winners : [match.winner];
  const how = outcome({ ...result, winners }, seat);
  const count = result.sides[seats[seat].side].length;
  if (!shared) return { how, title: t(`play.${ofMatch ? "match-" : ""}${how}`, { count }) };
  if (winners.length > 1) return { how: "drawn", title: t("play.drawn") };
  const name = sideName(snapshot, winners[0], true);
  return { how: "won", title: t(ofMatch ? "play.wins-match" : "play.wins", { name, count }) };
}

/** Each deal of the match, and the score that they add up to. @param {Snapshot} snapshot @param {boolean} shared */
function matchTable(snapshot, shared) {
  const { game, match } = snapshot;
  const first = match.number - match.deals.length + 1;
  // The latest are the ones that fit.
  const deals = match.deals.map((deal, i) => ({ ...deal, number: first + i })).slice(-3);
  /** @param {number} side */
  const row = (side) => html`<tr>
    <th scope="row"><bdi>${sideName(snapshot, side, shared)}</bdi></th>
    ${deals.map(({ scores, winners }) => html`<td class=${String(winners) === String(side) ? "best" : ""}>${scores[side]}</td>`)}
    <td class="total">${match.scores[side]}</td>
  </tr>`;
  return html`<table class="match-table">
    <thead><tr>
      <th scope="col">${match.target ? capital(t(`${game}.match-to`, { count: match.target })) : t("play.match")}</th>
      ${deals.map(({ number }) => html`<th scope="col">${t("play.nth-deal", { number })}</th>`)}
      <th scope="col">${t(`${game}.match-total`)}</th>
    </tr></thead>
    <tbody>${sidesInOrder(snapshot).map(row)}</tbody>
  </table>`;
}

/** @param {Snapshot} snapshot @param {boolean} shared */
function whoGaveUp(snapshot, shared) {
  const seat = snapshot.result?.forfeit ?? null;
  if (seat === null) return "";
  if (seat === snapshot.seat && !shared) return t(`${snapshot.game}.you-gave-up`);
  return about("play.gave-up", { name: called(snapshot, seat) });
}

/** @param {import("./frame.js").TableFrame} frame @param {Snapshot} snapshot @param {() => void} [look] */
export function ending({ game, board, props, shared }, snapshot, look) {
  const { why = whoGaveUp(snapshot, shared), lost, note, actions, scored } = props.ending(snapshot);
  const own = headline(snapshot, shared);
  const overruled = lost && own.how !== "lost";
  const { how, title } = overruled ? { how: "lost", title: t("play.lost", { count: 1 }) } : own;
  return resultPanel({
    outcome: /** @type {"won" | "lost" | "drawn"} */ (how),
    title,
    body: html`${why ? html`<p>${why}</p>` : nothing}
      ${board.result(snapshot)}
      ${scored ? matchTable(snapshot, shared) : nothing}
      ${note ? html`<p>${note}</p>` : nothing}`,
    actions: html`${actions}${afterwards(game, snapshot.id)}`,
    look,
  });
}
