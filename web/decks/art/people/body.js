/** Limbs and clothes of a standing figure: head at y = -98, waist at -10, soles at 138. */
import { INK, SKIN, WHITE, YELLOW } from "../inks.js";
import { disc, line, mirrored, outlined, place, round, shape } from "../svg.js";

/** @typedef {[number, number]} Point */
/** @typedef {{coat: string, sleeve: string, hose: string, cloak: string, hair: string}} Livery */

/** Draws along a bone: `draw` gets its length, and works down the y axis. @param {Point} from @param {Point} to @param {(length: number) => string} draw */
function along([x, y], [toX, toY], draw) {
  const turn = (Math.atan2(x - toX, toY - y) * 180) / Math.PI;
  return place({ x, y, turn }, draw(round(Math.hypot(toX - x, toY - y))));
}

/** A left-hand arm with a slashed, puffed sleeve. @param {Livery} livery @param {Point} elbow @param {Point} wrist */
export function arm({ sleeve, coat }, elbow, wrist) {
  /** @type {Point} */
  const shoulder = [-23, -57];
  return [
    along(shoulder, elbow, (n) => shape(sleeve, `M-8 0-7.5 ${n}a7.5 7.5 0 0 0 15 0L8 0Z`)),
    along(elbow, wrist, (n) =>
      [
        shape(sleeve, `M7.4-1Q8 ${round(n / 3)} 4.5 ${n}H-4.5Q-8 ${round(n / 3)}-7.4-1`),
        outlined(1.4, shape(WHITE, `M-5.5 ${round(n - 5)}h11l1 5h-13Z`)),
      ].join(""),
    ),
    along(shoulder, elbow, () =>
      [
        shape(coat, "M-8 22C-17 10-12-8 0-8S17 10 8 22Z"),
        line("M0-3V17M-6 0Q-9 8-5 17M6 0Q9 8 5 17", 2, YELLOW),
        outlined(1.4, shape(YELLOW, "M-9 21h18v4.5h-18Z")),
      ].join(""),
    ),
  ].join("");
}

/** Closed round something upright at the origin. */
export const fist = outlined(
  1.3,
  shape(SKIN, "M-6-6Q0-8 5-6 9-2 8 4 5 9-5 8-9 6-8 1-9-3-6-6Z"),
  line("M-8-2H0M-8 1.5H0M-7 5H0M-2-6Q1-2 5-2", 0.8),
);

/** Open, with the wrist at the origin and the fingers down. */
export const hand = outlined(
  1.3,
  shape(SKIN, "M-4 0Q-7 7-5 15-3 19-1 18 2 19 3.5 16L4.5 9Q8 12 9 9 7 3 4 0Z"),
  line("M-2.5 10-2 17M1 10V17", 0.8),
);

/** The right-hand arm, with its hand on the hip. @param {Livery} livery */
export const akimbo = (livery) =>
  place(
    { flip: true },
    place({ x: -29, y: -11, turn: -62 }, hand),
    arm(livery, [-48, -29], [-29, -11]),
  );

/** The boot of a leg whose hip is the origin. @param {string} colour */
export const boot = (colour) =>
  shape(
    colour,
    "M-8.5 74Q-7 90-5.5 103-8 110-7 118H-1V116L3 118H19Q24 116 19 113 8 109 5 101 6 88 9.5 74Z",
  ) + shape(YELLOW, "M-11 67Q0 71 12 67L10 78Q0 82-9.5 78Z");

/** @param {string} colour */
export const shoe = (colour) =>
  shape(colour, "M-5 103Q0 109 6 104 10 110 20 113 25 117 19 118H3L-1 116V118H-7Q-8 110-5 103Z") +
  outlined(1.2, shape(YELLOW, "M-8 60Q0 63 8.5 60L9 64Q0 67-8.5 64Z"));

/** A leg from the hip down, toes to the right. @param {string} hose @param {string} footwear */
export const leg = (hose, footwear) =>
  shape(hose, "M-12 0C-12 25-7 42-7 56-11 70-7 86-4.5 108H5C4 90 11 76 7.5 57 10 44 14 24 13 0Z") +
  line("M0 50Q3 54 1 57M-8 24l4 2M-7.5 30l4 2M-6.5 36l3 2", 0.9) +
  footwear;

/** The coat from the neck to the belt. @param {Livery} livery */
export const doublet = ({ coat }) =>
  [
    shape(coat, "M-8-70-25-63Q-26-36-18-10H18Q27-36 25-63L10-70Z"),
    outlined(1.3, shape(YELLOW, "M-7-64Q-9-36-6-12H1Q-1-36 2-64Z")),
    line("M-3-52h.01M-3.5-43h.01M-3.5-34h.01M-3-25h.01", 2.8),
    line("M12-22l6-2M13-27l6-2M14-32l6-2M15-37l6-2", 0.9),
  ].join("");

/** The coat below the belt, pleated. @param {string} colour @param {number} hem @param {number} half its width there */
export function skirt(colour, hem, half) {
  const pleats = [-0.68, -0.26, 0.2, 0.5, 0.76].map(
    (share) =>
      `M${round(share * 19)}-4Q${round(share * half * 0.85)} ${round(hem / 3)} ${round(share * half)} ${hem - 4}`,
  );
  return [
    shape(
      colour,
      `M-18-12Q${-half + 4} ${round(hem / 4)} ${-half} ${hem}H${half}Q${half - 4} ${round(hem / 4)} 18-12Z`,
    ),
    line(pleats.join(""), 1.1),
    shape(
      YELLOW,
      `M${-half} ${hem - 6}q${half} 9 ${2 * half} 0l1 8q${-half - 1} 10 ${-2 * half - 2} 0Z`,
    ),
  ].join("");
}

export const belt = outlined(
  1.4,
  shape(INK, "M-19-15Q0-11 19-15V-8Q0-4-19-8Z"),
  disc(YELLOW, -3, -9.5, 4.6),
);

export const collar = outlined(
  1.3,
  place({ x: 1 }, mirrored(shape(WHITE, "M0-63-10-72-18-67Q-15-58-8-55Z"))),
);
