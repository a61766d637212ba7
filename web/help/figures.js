/** Help's pictures, as HTML that uses the decks' own drawings. */
import { DECKS, layers, ratio, suitClass } from "../decks/index.js";
import { EXAMPLES } from "./examples.js";
import { escaped, nameOf, say } from "./words.js";

/** @typedef {import("../decks/index.js").Deck} Deck */

/** @param {Deck} deck @param {string} classes @param {{id: string, classes?: string}[]} parts */
const drawing = (deck, classes, parts) =>
  `<svg class="card-art ${classes}" viewBox="0 0 ${DECKS[deck].width} ${DECKS[deck].height}" aria-hidden="true">` +
  `${parts.map(({ id, classes }) => `<use ${classes ? `class="${classes}" ` : ""}href="#${id}"/>`).join("")}</svg>`;

/** @param {import("./examples.js").Group} group @param {Deck} deck @param {string} [attributes] */
export function row({ cards, is, raised = "" }, deck, attributes = "") {
  const faces = cards
    .split(" ")
    .map((card) =>
      drawing(
        deck,
        `${suitClass(card)}${raised.includes(card) ? " help-raised" : ""}`,
        layers(card, deck),
      ),
    );
  if (is === "stock") faces.push(drawing(deck, "", [{ id: `${deck}-back` }]));
  return `<div class="help-cards ${ratio(deck) > 2 / 3 ? "help-broad" : "help-slim"}${is ? ` help-${is}` : ""}"${attributes}>${faces.join("")}</div>`;
}

/** @param {import("./topics.js").Figure} figure @param {import("./topics.js").Language} language */
export function figure({ example, labels, caption }, language) {
  const { deck, groups } = EXAMPLES[example];
  const pictured = groups.map((group, i) => {
    const names = group.cards.split(" ").map((card) => nameOf(language, card, deck));
    const alternative =
      group.is === "stock"
        ? say(language, "help.under-stock", { card: names[0] })
        : names.join(", ");
    const cards = row(group, deck, ` role="img" aria-label="${escaped(alternative)}"`);
    return `<div class="help-group">${cards}<p>${escaped(labels[i])}</p></div>`;
  });
  return `<figure><div class="help-example felt">${pictured.join("")}</div><figcaption>${escaped(caption)}</figcaption></figure>`;
}
