/** The app's icon, its link preview and the decks' contact sheets, as SVG documents. */

import { BRASS, INK, PAPER } from "../decks/art/inks.js";
import { definitionsFor } from "../decks/art/sprite.js";
import { box, line, patch, place, shape, use } from "../decks/art/svg.js";
import { everyPart } from "../decks/every-part.js";
import { DECKS, layers } from "../decks/index.js";

/** @typedef {{width: number, height: number, svg: string}} Picture */
/** @typedef {import("../decks/index.js").Deck} Deck */

const PARTS = await everyPart();
const CLOTH = "#1f5138";
const WALNUT = "#3b1d12";

/** @param {number} width @param {number} height @param {...string} parts @returns {Picture} */
function picture(width, height, ...parts) {
  const drawing = parts.join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><title>Osteria</title>${definitionsFor(drawing, PARTS)}${drawing}</svg>\n`;
  return { width, height, svg };
}

/** @param {string} suit @param {...string} parts */
const inColour = (suit, ...parts) =>
  `<g color="${"DH".includes(suit) ? "#c8161d" : "#1b1512"}">${parts.join("")}</g>`;

/** @param {string} card or "back" @param {Deck} deck */
function face(card, deck) {
  if (card === "back") return use(`${deck}-back`);
  return inColour(card.slice(-1), ...layers(card, deck).map(({ id }) => use(id)));
}

/** @param {number} corner how round the ground's corners are @param {number} scale of the cards on it */
export function icon(corner, scale) {
  /** @param {string} fill @param {number} x @param {number} turn @param {string} sign */
  const card = (fill, x, turn, sign) =>
    place({ x, turn }, shape(fill, box(-105, -160, 210, 320, 22)), sign);
  return picture(
    512,
    512,
    patch(CLOTH, box(0, 0, 512, 512, corner)),
    `<g stroke="${INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">`,
    place(
      { x: 256, y: 256, scale },
      card("#9c2127", -56, -14, line(box(-86, -141, 172, 282, 10), 6, BRASS)),
      card(PAPER, 50, 10, `<g stroke-width="2">${use("sun-coin", { scale: 2.25 })}</g>`),
    ),
    "</g>",
  );
}

export function preview() {
  const hand = ["KS", "QD", "AD"];
  const fan = hand.map((card, i) =>
    place(
      { x: 842, y: 1250, turn: (i - 1) * 8.6 },
      place(
        { x: -112, y: -1125, scale: 1.1 },
        patch("#0005", box(-4, 4, 206, 330, 15)),
        face(card, "napoletane"),
      ),
    ),
  );
  /** @param {number} y @param {number} size @param {string} fill @param {string} words */
  const text = (y, size, fill, words) =>
    `<text x="285" y="${y}" text-anchor="middle" font-family="Alegreya" font-size="${size}" fill="${fill}">${words}</text>`;
  return picture(
    1200,
    630,
    patch(WALNUT, "M0 0H1200V630H0Z"),
    patch(CLOTH, box(22, 22, 1156, 586, 28)),
    line(box(36, 36, 1128, 558, 18), 2, BRASS),
    text(255, 140, PAPER, "Osteria"),
    text(325, 46, BRASS, "Briscola · Machiavelli"),
    ...["9H", "TH", "JH", "QH", "KH"].map((card, i) =>
      place({ x: 125 + i * 56, y: 385 }, face(card, "french")),
    ),
    ...fan,
  );
}

/** Every card of a deck, a suit to a row. @param {Deck} deck @param {number} cardWidth in pixels */
export function contactSheet(deck, cardWidth) {
  const { width, height } = DECKS[deck];
  const scale = cardWidth / width;
  const ranks = [..."A23456789TJQK"].filter((rank) => rank in DECKS[deck].letters);
  const [across, down] = [cardWidth + 8, Math.ceil(height * scale) + 8];
  const cards = [..."DHSC"].flatMap((suit, row) =>
    [...ranks.map((rank) => rank + suit), ...(row ? [] : ["back"])].map((card, column) =>
      place({ x: 8 + column * across, y: 8 + row * down, scale }, face(card, deck)),
    ),
  );
  const [sheetWidth, sheetHeight] = [8 + across * (ranks.length + 1), 8 + down * 4];
  const signs = [..."DHSC"].map((suit, i) =>
    inColour(
      suit,
      use(`${deck}-${suit}`, {
        x: sheetWidth - across,
        y: 8 + down + i * across,
        scale: cardWidth / 100,
      }),
    ),
  );
  return picture(
    sheetWidth,
    sheetHeight,
    patch(CLOTH, `M0 0H${sheetWidth}V${sheetHeight}H0Z`),
    ...cards,
    ...signs,
  );
}
