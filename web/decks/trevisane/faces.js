/** The Trevisane: very narrow and framed, with double-headed courts and a motto on each ace. */
import { hatch } from "../art/curves.js";
import { doubleHeaded } from "../art/double-headed.js";
import { print } from "../art/press.js";
import { box, line, patch, place, shape, times } from "../art/svg.js";
import { aces } from "./aces.js";
import { courts } from "./courts.js";
import { BLUE, INK, RED, WHITE, YELLOW } from "./inks.js";
import { bastoni, spade } from "./long-suits.js";
import { coppe, denari } from "./round-suits.js";

const FRAME = { x: 95, y: 209 };

const divider =
  shape(YELLOW, "M-95-6H95V6H-95Z") + patch(INK, hatch([-90, 0], [78, 0], 15, "l6-4 6 4-6 4z"));

const QUATREFOIL =
  "m-7-7a7.5 7.5 0 1 1 14 0 7.5 7.5 0 1 1 0 14 7.5 7.5 0 1 1-14 0 7.5 7.5 0 1 1 0-14z";

/** The quatrefoils of a Venetian loggia. */
const back = place(
  { x: 102, y: 216 },
  patch("#1d2c4f", box(-92, -206, 184, 412, 4)),
  line(box(-86, -200, 172, 400, 1), 2, YELLOW),
  times(10, (row) => {
    const y = row * 39 - 175.5;
    /** @param {string} stroke */
    const across = (stroke) => hatch([-60, y], [60, y], 4, stroke);
    return patch(WHITE, across(QUATREFOIL)) + line(across("h.01"), 11, row % 2 ? RED : BLUE);
  }),
  times(9, (row) =>
    patch(YELLOW, hatch([-40, row * 39 - 163], [40, row * 39 - 163], 3, "l7 7-7 7-7-7z")),
  ),
);

/** @param {import("../index.js").Descriptor} deck */
export function parts(deck) {
  const { halves, pictures } = doubleHeaded("trevisane", courts(), FRAME, divider);
  return {
    ...halves,
    ...print("trevisane", deck, {
      suits: { D: denari, H: coppe, S: spade, C: bastoni },
      pictures: { ...aces(), ...pictures },
      back,
      paper: WHITE,
      frame: line("M-95-209H95V209H-95Z", 2.4),
      index: { x: -80, y: -192, scale: 0.56 },
    }),
  };
}
