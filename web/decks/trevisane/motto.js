/** A motto on a scroll, in stroked capitals. */
import { LETTERS } from "../art/letters.js";
import { line, mirrored, outlined, place, shape } from "../art/svg.js";
import { RED, WHITE } from "./inks.js";

// As a rank, T is the ten.
/** @type {Record<string, string>} */
const CAPITALS = { ...LETTERS, T: "M-13-19H13M0-19V19" };
const ADVANCE = 35;

/** @param {string} words */
const lettered = (words) =>
  [...words]
    .map((letter, i) =>
      letter === " "
        ? ""
        : place({ x: (i - (words.length - 1) / 2) * ADVANCE }, line(CAPITALS[letter], 5.6)),
    )
    .join("");

/** @param {number} y @param {string} words at most 16 capitals and spaces */
export function scroll(y, words) {
  const half = words.length * 4.75 + 5;
  return place(
    { y },
    outlined(
      1.4,
      mirrored(shape(RED, `M${half - 8}-6H${half + 9}l-5 9 5 9H${half - 8}Z`)),
      shape(WHITE, `M${-half}-10H${half}V9H${-half}Z`),
    ),
    place({ y: -0.5, scale: 0.27 }, lettered(words)),
  );
}
