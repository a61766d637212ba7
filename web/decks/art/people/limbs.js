/** Arms and hands for the regional decks, bent to any pose. */
import { grain, tube } from "../curves.js";
import { SKIN, WHITE } from "../inks.js";
import { line, outlined, patch, place, shape } from "../svg.js";

/** Tubes under one outline, so that a joint shows no seam. @param {string} colour @param {...string} spines */
export const jointed = (colour, ...spines) =>
  spines.map((spine) => outlined(3.4, shape(colour, tube(spine)))).join("") +
  spines.map((spine) => patch(colour, tube(spine))).join("");

/** @param {number[]} from @param {number[]} to in degrees, with down as 0 */
export const heading = ([x, y], [toX, toY]) => (Math.atan2(x - toX, toY - y) * 180) / Math.PI;

/**
 * @param {{colour: string, stripe?: string, cuff?: string, width: number}} cloth
 * @param {number[][]} joints shoulder, elbow and wrist
 */
export function sleeve({ colour, stripe, cuff = WHITE, width }, [shoulder, elbow, wrist]) {
  /** @param {number[]} point @param {number} share */
  const at = ([x, y], share) => `${x} ${y} ${(width * share).toFixed(1)}`;
  const spines = [
    `${at(shoulder, 1)}, ${at(elbow, 0.85)}`,
    `${at(elbow, 0.85)}, ${at(wrist, 0.58)}`,
  ];
  return [
    jointed(colour, ...spines),
    // The forearm covers the stripes of the upper arm.
    ...(stripe ? spines : []).map(
      (spine) =>
        shape(colour, tube(spine)) + line(grain(spine, -0.4, 0.4), width / 4.5, stripe ?? ""),
    ),
    place(
      { x: wrist[0], y: wrist[1], turn: heading(elbow, wrist), scale: width / 11 },
      outlined(1.4, shape(cuff, "M-7.5-2H7.5L9 6Q0 9-9 6Z")),
    ),
  ].join("");
}

/** A hand round an upright staff at the origin, its wrist to the right. @param {string} [skin] */
export const grip = (skin = SKIN) =>
  outlined(
    1.3,
    shape(skin, "M13 6Q8 12-4 11-10 11-8 6-12 3-9 1-12-3-8-4-10-10-3-9 4-14 9-8L14-3Z"),
    line("M-8 6H1M-9 1H1M-8-4H0M-3-9Q0-4 6-4", 0.9),
  );

/** A hand held out flat under something that stands on the origin, its wrist below. @param {string} [skin] */
export const palm = (skin = SKIN) =>
  outlined(
    1.3,
    shape(skin, "M-1 19Q-11 14-17 2-17-2-13 0-13-5-9-2-7-6-4-2L2 5Q6 3 8-3 13-4 12 2 12 10 9 17Z"),
    line("M-13 0-7 9M-9-2-3 7", 0.9),
  );
