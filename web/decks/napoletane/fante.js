/** The Fante: a youth on foot in a feathered cap and a short cape. */
import { akimbo, belt, collar, doublet, leg, skirt } from "../art/people/body.js";
import { cap, youth } from "../art/people/heads.js";
import { line, place, shape } from "../art/svg.js";

/**
 * @param {import("../art/people/body.js").Livery} livery
 * @param {{gesture: import("./gestures.js").Gesture, footwear: string, feather: string, stride: number}} pose
 */
export const fante = (livery, { gesture, footwear, feather, stride }) =>
  place(
    { x: 11 },
    shape(livery.cloak, "M-20-64H24Q46-30 52 26 36 20 26 28H-10Z"),
    line("M36-4Q40 8 41 20", 1),
    place({ x: 12, y: 20, turn: -1 }, leg(livery.hose, footwear)),
    place({ x: -11, y: 19, turn: stride, flip: true }, leg(livery.hose, footwear)),
    skirt(livery.coat, 32, 33),
    doublet(livery),
    belt,
    akimbo(livery),
    place({ y: -97, scale: 1.14 }, youth(livery.hair), cap(livery.cloak, feather)),
    collar,
    gesture(livery),
  );
