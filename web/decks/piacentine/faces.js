/** The Piacentine: a thin frame, and double-headed courts parted by a level line. */
import { hatch } from "../art/curves.js";
import { doubleHeaded } from "../art/double-headed.js";
import { wheel } from "../art/ornaments.js";
import { print } from "../art/press.js";
import { box, dot, line, patch, place, times } from "../art/svg.js";
import { aces } from "./aces.js";
import { courts } from "./courts.js";
import { BLUE, RED, WHITE, YELLOW } from "./inks.js";
import { bastoni, spade } from "./long-suits.js";
import { coppe, denari } from "./round-suits.js";

const FRAME = { x: 95, y: 185 };
const NIGHT = "#27415f";

/** A plaid of lozenges. */
const back = place(
  { x: 102, y: 192 },
  patch(NIGHT, box(-92, -182, 184, 364, 6)),
  times(
    11,
    (row) =>
      patch(
        BLUE,
        hatch([-64, row * 31 - 170.5], [64, row * 31 - 170.5], 5, "l16 15.5-16 15.5-16-15.5z"),
      ) + patch(WHITE, hatch([-64, row * 31 - 160], [64, row * 31 - 160], 5, "l5 5-5 5-5-5z")),
  ),
  times(10, (row) =>
    line(hatch([-48, row * 31 - 139.5], [48, row * 31 - 139.5], 4, "h.01"), 7, RED),
  ),
  line(box(-85, -175, 170, 350, 2), 2, WHITE),
  patch(WHITE, "M0-66 60 0 0 66-60 0Z"),
  patch(RED, "M0-59 53 0 0 59-53 0Z"),
  wheel(8, (i) => patch(i % 2 ? WHITE : YELLOW, `M0 0Q-13-20 0 ${i % 2 ? -31 : -44}Q13-20 0 0Z`)),
  dot(NIGHT, 0, 0, 8),
);

/** @param {import("../index.js").Descriptor} deck */
export function parts(deck) {
  const { halves, pictures } = doubleHeaded("piacentine", courts(), FRAME, line("M-95 0H95", 2));
  return {
    ...halves,
    ...print("piacentine", deck, {
      suits: { D: denari, H: coppe, S: spade, C: bastoni },
      pictures: { ...aces(), ...pictures },
      back,
      paper: WHITE,
      frame: line(box(-FRAME.x, -FRAME.y, 2 * FRAME.x, 2 * FRAME.y, 7), 1.5),
      index: { x: -82, y: -170, scale: 0.46 },
    }),
  };
}
