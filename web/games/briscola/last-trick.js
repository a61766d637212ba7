/** The last trick, seen again. */
import { html } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { about, t } from "../../i18n/index.js";
import { openDialog } from "../../shell/dialog.js";
import { settings } from "../../store/settings.js";
import { called, labelOf } from "../../table/seats.js";
import { trickTaken } from "./words.js";
import "./last-trick.css";

/** @typedef {import("./scene.js").Snapshot} Snapshot */

/** @param {import("./scene.js").View} view @param {Snapshot} table @param {boolean} shared */
export function showLastTrick({ last_trick: last }, table, shared) {
  if (!last) return;
  /** @param {import("./scene.js").Play} play @param {number} order */
  const caption = ({ seat }, order) => {
    if (order > 0) return labelOf(table, seat, shared);
    if (seat === table.seat) return t("briscola.you-led");
    return about("briscola.they-led", { name: called(table, seat) });
  };
  openDialog(
    () => t("briscola.last-trick"),
    () => html`<div class="card-row last-trick ${last.plays.length === 4 ? "four" : ""}" .style=${`--cards: ${last.plays.length}`}>${last.plays.map(
      (play, order) =>
        html`<figure>${faceUp(play.card, settings().deck)}<figcaption>${caption(play, order)}</figcaption></figure>`,
    )}</div>
    <p class="centred"><b>${trickTaken({ seat: last.winner, points: last.points }, table, "took")}</b></p>`,
  );
}
