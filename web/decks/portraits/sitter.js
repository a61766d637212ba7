/**
 * One face, seen from the front, that every portrait dresses and that makes the partner's signs.
 * A portrait spans -50 to 50. The eyes are at y = -2, the mouth at 17, the shoulders from 30 down.
 */
import { INK, RED, SKIN, WHITE, WINE } from "../art/inks.js";
import {
  band,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  oval,
  patch,
  place,
  shape,
} from "../art/svg.js";

/**
 * @typedef {object} Sitter
 * @property {string} ground the colour behind
 * @property {string} coat
 * @property {string} clothes drawn on the coat
 * @property {string} hair and hat, drawn over the face
 * @property {string} [behind] drawn behind the head
 * @property {string} [skin]
 * @property {string} [mask] a half mask, with its own nose
 * @property {string} [brows] their colour
 * @property {string} [beard] drawn under the mouth
 * @property {string} [moustache]
 * @property {boolean} [lipstick]
 */

const SHOULDERS = "M-45 76V49Q-44 36-29 34L-10 29H10L29 34Q44 36 45 49V76Z";
const FACE = "M-22-8C-22-34 22-34 22-8V4C22 20 11 30 0 30S-22 20-22 4Z";
const PUFFED = "M-22-8C-22-34 22-34 22-8V-1C38 4 36 27 16 27Q0 34-16 27C-36 27-38 4-22-1Z";

/** @param {Sitter} sitter @param {string} [sign] */
function eyes({ mask, brows = INK }, sign) {
  if (sign === "none") return mirrored(line("M16-7 5-2 16 2", 3, mask ? WHITE : INK));
  const up = sign === "K";
  const eye = up
    ? oval(WHITE, 10, -3, 7, 7.5) + dot(INK, 10, -8, 3.2)
    : shape(WHITE, "M4-.5C5-7 14-7 15.5-.5Q10 3.5 4-.5Z") +
      dot(INK, 9.4, -2.3, 3.1) +
      dot(WHITE, 10.4, -3.2, 0.8);
  const brow = mask ? "" : place({ y: up ? -5 : 0 }, line("M4.5-9.5Q10-12.5 16-9", 2.2, brows));
  return mirrored(outlined(1, eye), brow);
}

/** @type {Record<string, string>} */
const MOUTHS = {
  A:
    shape(RED, "M0 14Q4 10 7.5 19 5 27 0 27T-7.5 19Q-4 10 0 14Z") +
    mirrored(line("M0 20Q3 18 7 19M11 15Q9 19 11 23", 1.3)),
  3: shape(WINE, "M-2 21Q9 19 17 10 22 21 11 24 4 25-2 21Z") + line("M14 8Q19 8 21 13", 1.5),
  J:
    shape(INK, "M-10 16Q0 18 10 16 0 25-10 16Z") +
    shape("#f0566a", "M-6 18.5H6V26C6 35-6 35-6 26Z") +
    line("M0 19V27", 1),
  none: line("M-7 20Q0 17 7 20", 2),
  carico: mirrored(line("M8 13Q4 19 8 25", 1.5)) + line("M-4 19H4", 2.6, WINE),
};

/** @param {Sitter} sitter */
const smile = ({ lipstick }) =>
  lipstick
    ? outlined(0.8, shape(RED, "M-8 17Q-3 14.5 0 16 3 14.5 8 17 0 27-8 17Z")) +
      line("M-8 17Q0 21 8 17", 1)
    : outlined(1.3, shape(WHITE, "M-9 16.5Q0 19.5 9 16.5 0 27-9 16.5Z"));

/** The thumb on the forefinger. @param {string} skin */
const rubbing = (skin) =>
  place(
    { x: 31, y: 30, scale: 1.15 },
    band(skin, 5, "M5 4Q7-12-5-16"),
    shape(skin, "M-7 22V12Q-13 4-7-1H4Q14-3 13 6 13 12 8 14V22Z"),
    band(skin, 5, "M-6 6Q-13-2-9-14"),
    line("M4 3H12M4 8H11", 1.1),
    band(WHITE, 1.4, "M-8-23V-28M0-22 3-26M7-17 11-20"),
  );

/** @param {Sitter} sitter @param {string} [sign] one of the signs of Briscola for four */
export function draw(sitter, sign = "") {
  const { ground, coat, clothes, hair, behind = "", skin = SKIN, mask = "" } = sitter;
  const [puffed, shrug] = [sign === "carico", sign === "Q"];
  const body = shape(coat, SHOULDERS) + shape(skin, "M-9 22V32Q0 41 9 32V22Z") + clothes;
  const head = [
    mirrored(disc(skin, 22.5, 2, 4.4)),
    shape(skin, puffed ? PUFFED : FACE),
    mirrored(puffed ? dot("#ee8468", 21, 15, 8) : dot("#e8604055", 14.5, 11, 4.4)),
    sitter.beard ?? "",
    mask || line("M-1.5 1Q-6 9-2.5 10 0 11.5 3.5 9.5", 1.4),
    // The mouth goes on top when it has something to say.
    ...(sign in MOUTHS ? [sitter.moustache, MOUTHS[sign]] : [smile(sitter), sitter.moustache]),
    eyes(sitter, sign),
    hair,
  ].join("");
  const tilt = shrug ? { x: -2, y: 1, turn: 9 } : {};
  return [
    patch(ground, "M-50-50H50V50H-50Z"),
    `<g stroke="${INK}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round">`,
    place(tilt, behind),
    shrug ? place({ x: -19, y: 1, turn: -27 }, body) : body,
    place(tilt, head),
    shrug ? band(WHITE, 2.4, "M33-1 39-8 45-1M39-7V7") : "",
    sign === "small" ? rubbing(skin) : "",
    "</g>",
  ].join("");
}
