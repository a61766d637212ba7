/** What the coach says of one trick: who took it, the card chosen, and what moved the chance. */
import { html, nothing } from "lit-html";
import { theCard } from "../../../decks/names.js";
import { about, percent, t } from "../../../i18n/index.js";
import { settings } from "../../../store/settings.js";
import { called } from "../../../table/seats.js";
import { reasonText } from "../words.js";
import { isPartner } from "./trick.js";

/**
 * @typedef {import("./screen.js").Turn} Turn
 * @typedef {import("./screen.js").Move} Move
 * @typedef {import("../types.js").Swing} Swing
 * @typedef {import("../../../table/seats.js").Seating} Seating
 */

/** @param {Turn} turn @param {Seating} seating */
function taken({ view, trick }, seating) {
  if (!trick) return t("review.unfinished");
  const other = isPartner(view, trick.winner) ? "partner" : "they";
  const who = trick.winner === view.seat ? "you" : other;
  return about(`review.${who}-took`, {
    name: called(seating, trick.winner),
    worth: trick.points ? t("review.worth", { points: trick.points }) : t("review.worthless"),
  });
}

/** @param {Move} move @param {Swing | undefined} swing */
function choice({ hand, before, after, mistake, better, reason, byComputer }, swing) {
  if (byComputer) return html`<b>${t("review.by-computer")}</b>`;
  if (mistake && better && reason) {
    return html`<b class="lost">${t("review.mistake", { before: percent(before), after: percent(after) })}</b>
      ${t("review.instead", { card: theCard(better, settings().deck) })} ${reasonText(reason)}`;
  }
  const sound = swing?.cause === "both" ? "review.doubtful" : "review.sound";
  const chance = swing?.cause ? nothing : t("review.chance", { before: percent(before) });
  return html`<b>${t(hand.length > 1 ? sound : "review.forced")}</b> ${chance}`;
}

/** @param {Move} move @param {Swing | undefined} swing */
function sequel(move, swing) {
  if (!swing?.cause || move.byComputer) return nothing;
  // A mistake that explains the fall has been told already.
  if (swing.cause === "choice" && percent(swing.to) === percent(move.after)) return nothing;
  const luck = swing.to > move.before ? "good-luck" : "bad-luck";
  const values = { before: percent(move.before), to: percent(swing.to) };
  return html`<p>${t(`review.swing-${swing.cause === "luck" ? luck : swing.cause}`, values)}</p>`;
}

/** @param {Turn} turn @param {Seating} seating @param {Move | undefined} move @param {Swing | undefined} swing */
export const comment = (turn, seating, move, swing) =>
  html`<p>${taken(turn, seating)}</p>
    <p>${move ? choice(move, swing) : t("play.one-moment")}</p>
    ${move ? sequel(move, swing) : nothing}`;
