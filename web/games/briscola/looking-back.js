/** The last trick, and the result of the deal. */
import { html, nothing } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { about, t } from "../../i18n/index.js";
import { openDialog } from "../../shell/dialog.js";
import { settings } from "../../store/settings.js";
import { outcome } from "../../store/tally.js";
import { resultPanel } from "../../table/result.js";
import { trickTaken } from "./words.js";
import "./looking-back.css";

/** @param {import("./scene.js").View} view @param {string} name the opponent's */
export function showLastTrick({ last_trick: last, seat }, name) {
  if (!last) return;
  /** @param {import("./scene.js").Play} play @param {number} order */
  const caption = (play, order) => {
    const own = play.seat === seat;
    if (order > 0) return t(own ? "review.your-reply" : "review.their-reply");
    return own ? t("briscola.you-led") : about("briscola.they-led", { name });
  };
  openDialog(
    () => t("briscola.last-trick"),
    () => html`<div class="card-row last-trick">${last.plays.map(
      (play, order) =>
        html`<figure>${faceUp(play.card, settings().deck)}<figcaption>${caption(play, order)}</figcaption></figure>`,
    )}</div>
    <p class="centred"><b>${trickTaken({ seat: last.winner, points: last.points }, seat, name, "took")}</b></p>`,
  );
}

/** @param {any} result @param {number} seat @param {import("./table.js").Dress} dress */
export function dealResult(result, seat, { opponent, ending }) {
  const how = outcome(result, seat);
  return resultPanel({
    outcome: how,
    title: ending.title ?? t(`play.${how}`),
    body: html`<div class="final-score ${result.reason}">
        <p><b>${result.scores[seat]}</b> ${t("play.you")}</p>
        <p><b>${result.scores[1 - seat]}</b> <bdi>${opponent}</bdi></p>
      </div>
      ${ending.note ? html`<p>${ending.note}</p>` : nothing}`,
    actions: ending.actions,
  });
}
