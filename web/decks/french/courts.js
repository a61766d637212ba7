/** Jack, queen and king as busts, to the right of the strip that holds rank and suit. */
import { BROWN, GREY, INK, OCHRE, SKIN, WHITE, YELLOW } from "../art/inks.js";
import { bearded, cap, crown, lady, youth } from "../art/people/heads.js";
import { line, place, shape } from "../art/svg.js";

const SUIT = "currentColor";
const robe = shape(SUIT, "M38 135Q38 115 62 110H82Q92 112 95 118V129Q95 135 89 135Z");

/** @param {...string} parts */
const head = (...parts) => place({ x: 70, y: 85, scale: 0.94 }, ...parts);

/** @type {Record<string, () => string>} */
const BUSTS = {
  J: () =>
    robe +
    line("M71 116V133", 4, YELLOW) +
    head(youth(BROWN), cap(SUIT)) +
    shape(WHITE, "M71 116 63 108 54 114 61 123ZM71 116 80 107 88 113 81 123Z"),
  Q: () =>
    robe +
    shape(SKIN, "M57 112Q58 127 72 127T86 112Z") +
    line("M56 116Q59 128 72 128T87 116", 3, YELLOW) +
    head(lady(OCHRE), place({ x: 1, y: -6, scale: 0.72 }, crown(SUIT))),
  K: () =>
    robe +
    shape(WHITE, "M60 108Q48 112 45 120 70 132 94 119 92 110 83 108Z") +
    head(bearded(GREY, 36), place({ scale: 0.92 }, crown(SUIT))),
};

/** @param {string} rank */
export const bust = (rank) =>
  `<g stroke="${INK}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">${BUSTS[rank]()}</g>`;
