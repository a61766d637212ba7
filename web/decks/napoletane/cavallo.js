/** The Cavallo: a rider with the reins in one hand and the suit's sign held up in the other. */
import { INK, RED, YELLOW } from "../art/inks.js";
import { arm, belt, collar, doublet, fist } from "../art/people/body.js";
import { hat, moustached } from "../art/people/heads.js";
import { band, line, place, shape } from "../art/svg.js";
import { horse } from "./horse.js";

/** @param {import("../art/people/body.js").Livery} livery */
const seat = ({ hose, coat }) =>
  [
    shape(hose, "M-14 4Q-24 24-31 42-33 50-28 60L-12 58-13 50Q8 38 18 12Z"),
    shape(INK, "M-29 60Q-23 80-21 94-26 101-37 104-41 109-34 109L-10 106Q-8 98-11 92-7 74-11 58Z"),
    shape(YELLOW, "M-33 55Q-20 56-9 50L-8 61Q-18 67-30 66Z"),
    line("M-20 96-26 110H-17Z", 2, YELLOW),
    shape(coat, "M-18-12Q-26 2-27 18 0 32 32 20 30 0 18-12Z"),
    line("M-10-4-15 18M0-3V22M9-3 14 21M15-4 23 18", 1.1),
    shape(YELLOW, "M-27 14Q0 28 31 16L33 23Q0 36-29 21Z"),
  ].join("");

/**
 * @param {import("../art/people/body.js").Livery} livery
 * @param {{gesture: import("./gestures.js").Gesture, feather: string, rearing: boolean}} pose
 * @param {import("./horse.js").Coat} coat
 */
export function cavallo(livery, { gesture, feather, rearing }, coat) {
  const rider = [
    shape(livery.cloak, "M0-68H22Q44-40 66-10 52-10 48 4 34 0 22 12Z"),
    line("M30-36Q38-18 46-4", 1),
    rearing ? arm(livery, [-29, -26], [-38, -12]) : "",
    seat(livery),
    doublet(livery),
    belt,
    place({ y: -97, scale: 1.15 }, moustached(livery.hair), hat(livery.cloak, feather)),
    collar,
    // A rearing horse's head fills the space in front, so its rider swaps hands.
    rearing
      ? place({ flip: true }, gesture(livery)) + place({ x: -40, y: -7 }, fist)
      : gesture(livery) +
        place({ flip: true }, arm(livery, [-33, -22], [-2, -13])) +
        place({ x: -4, y: -12 }, fist),
  ];
  return [
    horse(coat, rearing),
    place(rearing ? { x: 20, y: -14, scale: 0.78 } : { x: 15, y: -8, scale: 0.8 }, ...rider),
    band(RED, 1.2, rearing ? "M-60-36Q-44-8-18-18" : "M-76-4Q-36 18 5-15"),
  ].join("");
}
