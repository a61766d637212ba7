/** What happens at the table, in words. */
import { cardNames, theCard, withCardNames } from "../../decks/names.js";
import { about, subject, t } from "../../i18n/index.js";
import { settings } from "../../store/settings.js";

/** @typedef {import("./scene.js").View} View */

/**
 * @param {{seat: number, points: number}} taken @param {number} seat the player's
 * @param {string} name the opponent's @param {"take" | "took"} [tense]
 */
export function trickTaken(taken, seat, name, tense = "take") {
  const who = taken.seat === seat ? "you" : "they";
  const counted = taken.points > 0 && !settings().hidePoints;
  return about(`briscola.${who}-${tense}${counted ? "-points" : ""}`, {
    name,
    count: taken.points,
  });
}

/** @param {any} event @param {View} view @param {string} name @returns {string | undefined} */
export function describe(event, view, name) {
  const { deck } = settings();
  if (event.type === "took") return trickTaken(event, view.seat, name);
  if (event.type === "dealt") {
    return t("briscola.say-dealt", {
      card: theCard(view.briscola, deck),
      cards: cardNames(view.hand, deck),
    });
  }
  const who = event.seat === view.seat ? "you" : "they";
  return event.card
    ? withCardNames(
        `briscola.say-${who}-${event.type}`,
        { name: subject(name), card: event.card },
        deck,
      )
    : undefined;
}

/** The whole table, for a player who has lost the thread. @param {View} view @param {string} name */
export function describeTable(view, name) {
  const { deck, hidePoints } = settings();
  const [mine, theirs] = [view.points[view.seat], view.points[1 - view.seat]];
  return [
    ...view.trick.map((play) => describe({ type: "played", ...play }, view, name)),
    t("briscola.say-dealt", {
      card: theCard(view.briscola, deck),
      cards: cardNames(view.hand, deck),
    }),
    `${t("briscola.stock", { count: view.stock })}.`,
    hidePoints ? "" : t("briscola.say-points", { mine, theirs, name }),
  ].join(" ");
}
