/** The players round the Briscola table: who they are, what they hold and what they have taken. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { faceDown } from "../../decks/card.js";
import { cardBack } from "../../decks/face.js";
import { FACES, portrait } from "../../decks/portraits/index.js";
import { about, t } from "../../i18n/index.js";
import { called, labelOf, levelOf, maskOf, sidesInOrder } from "../../table/seats.js";

/** @typedef {import("./scene.js").Scene} Scene @typedef {import("./template.js").Look} Look */

/** Where the other players sit, in playing order, which runs anticlockwise. */
const PLACES = [["top"], ["right", "left"], ["right", "top", "left"]];

/** @param {Look} look @param {number} seat */
export const placeOf = ({ snapshot: { others } }, seat) =>
  PLACES[others.length - 1][others.indexOf(seat)] ?? "own";

/** @param {Scene} scene @param {Look} look @param {number} side */
function score({ view }, { showPoints }, side) {
  const tricks = view.sides[side].reduce((sum, seat) => sum + view.tricks[seat], 0);
  const count = showPoints ? view.scores[side] : tricks;
  return { count, unit: t(showPoints ? "briscola.points" : "briscola.tricks", { count }) };
}

/** @param {Scene} scene @param {Look} look @param {number} seat */
function pointsWon(scene, look, seat) {
  const { count, unit } = score(scene, look, look.snapshot.seats[seat].side);
  return html`<p class="points-won"><b>${count}</b> <span>${unit}</span></p>`;
}

/** @param {Scene} scene @param {Look} look */
const partnersScores = (scene, look) =>
  html`<p class="points-won">${sidesInOrder(look.snapshot).map(
    (side, i) =>
      html`<span>${t(i ? "briscola.them" : "briscola.us")} <b>${score(scene, look, side).count}</b></span> `,
  )}</p>`;

/** The deals won so far. @param {import("./scene.js").Snapshot} table */
function matchScore(table) {
  const { is_match, scores } = table.match;
  if (!is_match) return "";
  const [mine, ...others] = sidesInOrder(table).map((side) => scores[side]);
  // Beside two sides' points, or for three players, the longer words do not fit.
  if (table.seats.length > 2)
    return t("briscola.match-in-brief", { score: [mine, ...others].join("–") });
  return t("briscola.match-score", { mine, theirs: others[0] });
}

/** @param {Scene} scene @param {Look} look @param {number} seat */
export function plate(scene, look, seat) {
  const { view, turn } = scene;
  const { snapshot, shared } = look;
  const own = seat === view.seat;
  const caption =
    look.seat?.(seat).caption ?? (own ? matchScore(snapshot) : levelOf(snapshot, seat));
  const face = look.seat?.(seat).portrait;
  const partners = view.sides.length < view.players;
  return html`<div class="plate ${own ? "own" : "other"} ${turn === seat ? "on-turn" : ""}">
    ${face ? portrait(face) : nothing}
    <p class="who"><b>${labelOf(snapshot, seat, shared)}</b> ${caption ? html`<span>${caption}</span>` : nothing}</p>
    <span class="pile ${view.tricks[seat] ? "" : "empty"}" data-pile=${seat}>${view.tricks[seat] ? cardBack(look.deck) : nothing}</span>
    ${partners ? partnersScores(scene, look) : pointsWon(scene, look, seat)}
  </div>`;
}

/** @param {Scene} scene @param {Look} look @param {number} seat */
export function backs({ hands }, { snapshot, deck }, seat) {
  const count = hands[seat].filter(Boolean).length;
  return html`<div class="theirs" role="img" aria-label=${about("play.their-cards", { name: called(snapshot, seat), count })}>
    ${hands[seat].map((key) => html`<div class="place">${key && keyed(key, faceDown(deck, { fly: key, from: "stock" }))}</div>`)}
  </div>`;
}

/** One of several other players. @param {Scene} scene @param {Look} look @param {number} seat */
function chair(scene, look, seat) {
  const { snapshot, shared } = look;
  const { caption = levelOf(snapshot, seat), portrait: face = maskOf(snapshot, seat) } =
    look.seat?.(seat) ?? {};
  const partner = snapshot.seats[seat].side === snapshot.seats[snapshot.seat].side;
  // A partner needs a face to make signs with.
  const shown = face || (partner && FACES[seat]);
  const alone = scene.view.sides.length === scene.view.players;
  return html`<div class="chair ${placeOf(look, seat)} ${partner ? "partner" : ""} ${alone ? "alone" : ""} ${scene.turn === seat ? "on-turn" : ""}">
    <div class="holding" data-pile=${seat}>${shown ? portrait(shown, partner ? look.sign : undefined) : nothing}${backs(scene, look, seat)}</div>
    <p class="name"><bdi>${labelOf(snapshot, seat, shared)}</bdi></p>
    ${caption ? html`<p class="caption"><span>${caption}</span><span class="short">${caption.replace(t("play.computer"), "PC")}</span></p>` : nothing}
    ${partner ? html`<p class="role">${t("play.partner")}</p>` : nothing}
    ${alone ? pointsWon(scene, look, seat) : nothing}
  </div>`;
}

/** @param {Scene} scene @param {Look} look */
export function opposite(scene, look) {
  const { others } = look.snapshot;
  if (others.length === 1) return [plate(scene, look, others[0]), backs(scene, look, others[0])];
  return html`<div class="chairs">${[...others].reverse().map((seat) => chair(scene, look, seat))}</div>`;
}
