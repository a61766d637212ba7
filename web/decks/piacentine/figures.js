/** The Fante, the Cavallo and the Re from the waist up. The waist is at y = 0, and all face left. */
import { grain, hatch, tube } from "../art/curves.js";
import { horseHead } from "../art/horse-head.js";
import { plume } from "../art/ornaments.js";
import { grip, heading, palm, sleeve } from "../art/people/limbs.js";
import {
  band,
  beads,
  disc,
  line,
  mirrored,
  outlined,
  patch,
  place,
  shape,
  times,
} from "../art/svg.js";
import { INK, RED, WHITE, YELLOW } from "./inks.js";

/**
 * @typedef {object} Dress
 * @property {string} coat
 * @property {string} sleeves
 * @property {string} cloak
 * @property {string} head with its hat
 * @property {(dress: Dress) => string} [holds] the arm on the left, and what is in it
 */

/** With a slashed puff at the shoulder. @param {Dress} dress @param {number[]} elbow @param {number[]} wrist */
export function arm({ sleeves, coat }, elbow, wrist) {
  const shoulder = [-37, -66];
  return (
    sleeve({ colour: sleeves, width: 11.5 }, [shoulder, elbow, wrist]) +
    place(
      { x: -37, y: -66, turn: heading(shoulder, elbow) },
      shape(coat, "M-12 22C-23 8-16-13 0-13S23 8 12 22Z"),
      outlined(
        0.9,
        ...[-9, 0, 9].map((x) =>
          shape(
            YELLOW,
            `M${x * 0.6}-7Q${x * 1.3 - 5} 5 ${x * 0.8} 18Q${x * 1.3 + 5} 5 ${x * 0.6}-7Z`,
          ),
        ),
      ),
      outlined(1.4, shape(YELLOW, tube("-11 23 3, 11 23 3"))),
    )
  );
}

const TORSO = "M-10-87Q-26-80-39-77-41-42-30-16L-37 2H37L30-16Q41-42 39-77 26-80 12-87Z";
const shading = line(hatch([27, -52], [21, -24], 7, "l8-3"), 0.9);
const belt = outlined(
  1.4,
  shape(YELLOW, "M-31-19Q0-13 31-19L32-10Q0-4-32-10Z"),
  disc(RED, -4, -11.5, 5.5),
);
const ruff = outlined(
  1.2,
  times(7, (i) =>
    place(
      { x: 1, y: -98, turn: [66, -66, 44, -44, 22, -22, 0][i] },
      shape(WHITE, "M-3 12-5.5 23Q0 29 5.5 23L3 12Z"),
    ),
  ),
);

/** @param {string} colour @param {string} feathers */
export const plumedHat = (colour, feathers) =>
  place({ x: 2, y: -26, turn: -30, scale: 0.72 }, plume(WHITE)) +
  place({ x: 6, y: -22, turn: 12, scale: 0.95 }, plume(feathers)) +
  outlined(
    1.5,
    shape(colour, "M-19-18C-26-46 22-48 22-16Z"),
    line("M-9-24Q-11-32-7-37M2-24V-37", 0.9),
    shape(colour, "M-37-12Q-30-28 0-25 26-24 35-6 24-4 18-11 0-19-18-13-28-8-37-12Z"),
    line("M-32-14Q-2-28 30-9", 2, YELLOW),
    disc(YELLOW, 12, -24, 4.2),
  );

/** @param {string} colour @param {string} feathers */
export const toque = (colour, feathers) =>
  place({ x: 8, y: -26, turn: 14, scale: 0.76 }, plume(feathers)) +
  outlined(
    1.5,
    shape(colour, "M-19-18C-42-24-26-44 0-42 26-42 38-22 22-13Z"),
    line("M-15-23Q-20-31-13-36M-2-25V-38M11-23Q15-30 12-36", 2.4, YELLOW),
    shape(YELLOW, "M-21-20Q2-26 24-16L23-8Q2-18-20-12Z"),
  );

/** An open crown of leaves and pearls. @param {string} lining */
export const crown = (lining) =>
  place(
    { x: 1 },
    outlined(
      1.4,
      shape(lining, "M-19-20C-22-50 22-50 19-20Z"),
      shape(
        YELLOW,
        "M-21-18-30-42Q-20-40-18-31L-14-40Q-12-30-7-31-11-42 0-51 11-42 7-31 12-30 14-40L18-31Q20-40 30-42L21-18Z",
      ),
      mirrored(disc(WHITE, 14, -42, 2.6), disc(WHITE, 30, -44, 2.6)),
      shape(YELLOW, "M-23-22Q0-27 23-22L22-12Q0-17-22-12Z"),
      beads(RED, 4.6, [
        [-14, -18.5],
        [0, -19.5],
        [14, -18.5],
        [0, -38],
      ]),
    ),
  );

/** @param {Dress} dress */
export const fante = (dress) =>
  place(
    { x: 13 },
    shape(dress.cloak, "M0-84Q40-88 52-70 70-40 72 2H0Z"),
    shape(dress.coat, TORSO),
    outlined(
      1.3,
      shape(WHITE, "M-17-84Q0-76 19-84L12-62H-15Z"),
      shape(YELLOW, "M-23-82-20-55H17L25-82 19-84 12-62H-15L-17-84Z"),
    ),
    line(hatch([-10, -76], [8, -76], 5, "v13"), 0.8),
    line("M-18-50-15-21M-4-50V-19M11-50 9-20", 3, YELLOW),
    shading,
    belt,
    place(
      { flip: true },
      place({ x: -27, y: -15, turn: 196, scale: 0.9 }, grip()),
      arm(dress, [-62, -36], [-43, -19]),
    ),
    place({ y: -117 }, dress.head),
    dress.holds?.(dress) ?? "",
  );

/** @param {Dress} dress @param {string} [staff] held in the other hand, about the grip */
export const re = (dress, staff = "") =>
  place(
    { x: 10 },
    shape(dress.cloak, "M0-88Q-44-88-54-60L-68 2H76L58-60Q46-88 0-88Z"),
    line("M52-44 62 0M60-30 68 0M-52-40-60 0", 1),
    shape(dress.coat, TORSO),
    line(hatch([-4, -52], [-4, -24], 4, "m-9 0h18"), 3, YELLOW),
    belt,
    mirrored(
      shape(WHITE, "M20-70Q18-30 28 2H43Q34-34 36-70Z"),
      patch(INK, hatch([28, -46], [33, -12], 3, "l2.4 7-2.4 2-2.4-2z")),
    ),
    dress.holds?.(dress) ?? "",
    place(
      { flip: true },
      arm(dress, [-58, -28], [-42, -22]),
      place({ x: -31, y: -24, flip: true, turn: -12 }, staff, grip()),
    ),
    shape(WHITE, "M-12-90Q-40-88-50-68-36-52 0-54 36-52 50-68 40-88 14-90Z"),
    mirrored(
      patch(
        INK,
        `${hatch([38, -74], [22, -66], 2, "l2.4 7-2.4 2-2.4-2z")}M24-82l2.4 7-2.4 2-2.4-2z`,
      ),
    ),
    band(YELLOW, 3, "M-20-84Q0-36 21-84"),
    outlined(1.3, disc(YELLOW, 0, -57, 7), disc(RED, 0, -57, 3)),
    place({ y: -120 }, dress.head),
  );

/** @param {Dress} dress @param {Parameters<typeof horseHead>[0]} coat @param {string} [aloft] held over the horse's head */
export function cavallo(dress, coat, aloft) {
  const mane = times(7, (i) => {
    const [x, y] = [
      [2, -22],
      [-2, -38],
      [-7, -53],
      [-14, -67],
      [-22, -80],
      [-32, -90],
      [-43, -96],
    ][i];
    const lock = `${x + 4} ${y - 2} 7, ${x - 4} ${y + 8} 6, ${x - 5} ${y + 22} 1`;
    return outlined(1.2, shape(coat.mane, tube(lock))) + line(grain(lock, 0), 0.7);
  });
  return [
    place(
      { x: 27, y: -16, scale: 0.88 },
      shape(dress.cloak, "M0-86Q40-88 52-66 66-30 72 22H0Z"),
      line("M52-30 60 18M42-10 48 18", 1),
      shape(dress.coat, "M-30-14H30L44 22H-40Z"),
      line(hatch([-10, -6], [26, -8], 4, "l4 26"), 1),
      aloft ? arm(dress, [-66, -66], [-66, -92]) + place({ x: -68, y: -112 }, aloft, palm()) : "",
      shape(dress.coat, TORSO),
      band(dress.cloak, 8, "M-28-76Q-4-40 27-24"),
      belt,
      place({ y: -119 }, dress.head),
      ruff,
      place(
        { flip: true },
        aloft ? arm(dress, [-44, -26], [2, -25]) : (dress.holds?.(dress) ?? ""),
      ),
    ),
    shape(coat.hide, "M-54-94C-22-108 4-66 12-20L20 2H-72Q-66-20-52-36-44-48-48-62Z"),
    patch(coat.shade, "M-47-60Q-42-46-51-35-62-20-68 0H-58Q-54-18-43-32-35-46-40-62Z"),
    line(hatch([-40, -44], [-52, -20], 6, "l9 3"), 0.9),
    mane,
    band(coat.bridle, 7, "M-66-13Q-30 0 11-17"),
    outlined(
      1.1,
      ...[
        [-54, -9],
        [-36, -7],
        [-18, -8],
        [0, -13],
      ].map(([x, y]) => disc(YELLOW, x, y, 3.4)),
    ),
    place({ x: -54, y: -95, turn: 19 }, horseHead(coat)),
    band(coat.bridle, 1.6, "M-67-39Q-34-14 6-38"),
    place({ x: 8, y: -39, scale: 0.85 }, grip()),
  ].join("");
}
