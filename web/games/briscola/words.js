/** What happens at the table, in words. */
import { cardNames, theCard, withCardNames } from "../../decks/names.js";
import { about, subject, t } from "../../i18n/index.js";
import { settings } from "../../store/settings.js";
import { called, sideName, sidesInOrder } from "../../table/seats.js";

/** @typedef {import("./scene.js").Snapshot} Snapshot @typedef {{code: string, details: object}} Reason */

/** @param {Reason} reason */
export const reasonText = ({ code, details }) =>
  withCardNames(`reason.${code}`, details, settings().deck);

/** @param {{seat: number, points: number}} taken @param {Snapshot} table @param {"take" | "took"} [tense] */
export function trickTaken(taken, table, tense = "take") {
  const who = taken.seat === table.seat ? "you" : "they";
  const counted = taken.points > 0 && !settings().hidePoints;
  return about(`briscola.${who}-${tense}${counted ? "-points" : ""}`, {
    name: called(table, taken.seat),
    count: taken.points,
  });
}

/** @param {import("./scene.js").View} view */
const cardsHeld = ({ briscola, hand }) =>
  t("briscola.say-dealt", {
    card: theCard(briscola, settings().deck),
    cards: cardNames(hand, settings().deck),
  });

/** @param {import("./types.js").Event} event @param {Snapshot} table @returns {string | undefined} */
export function describe(event, table) {
  if (event.type === "took") return trickTaken(event, table);
  if (event.type === "dealt") return cardsHeld(table.view);
  if (!event.card) return undefined;
  const who = event.seat === table.seat ? "you" : "they";
  const values = { name: subject(called(table, event.seat)), card: event.card };
  return withCardNames(`briscola.say-${who}-${event.type}`, values, settings().deck);
}

/** The whole table, for a player who has lost the thread. @param {Snapshot} table @param {boolean} shared */
export function describeTable(table, shared) {
  const { view } = table;
  const scores = sidesInOrder(table).map(
    (side) => `${sideName(table, side, shared)} ${view.scores[side]}`,
  );
  return [
    ...view.trick.map((play) => describe({ type: "played", ...play }, table)),
    cardsHeld(view),
    `${t("briscola.stock", { count: view.stock })}.`,
    settings().hidePoints ? "" : t("briscola.say-points", { scores: scores.join(", ") }),
  ].join(" ");
}
