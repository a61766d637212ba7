/** Leaves, feathers, ribbons and crowns, which every pattern uses. */
import { RED, YELLOW } from "./inks.js";
import {
  beads,
  disc,
  line,
  mirrored,
  outlined,
  place,
  polar,
  rosette,
  shape,
  times,
} from "./svg.js";

/** A leaf 26 long, growing up from the origin. @param {string} colour */
export const leaf = (colour) =>
  outlined(1.3, shape(colour, "M0 0C-9-6-9-17 2-27 3-18 11-9 0 0Z"), line("M0 0Q-2-10 0-18", 0.8));

/** Pointing up from the origin. @param {string} colour @param {number} length */
export const feather = (colour, length) =>
  outlined(
    1.4,
    shape(colour, `M-4 0Q-10 ${12 - length} 0 ${-length} 10 ${12 - length} 4 0Z`),
    line(`M0 0V${9 - length}`, 0.8),
  );

/** An ostrich plume that rises from the origin and curls to the right. @param {string} colour */
export const plume = (colour) =>
  outlined(
    1.3,
    shape(
      colour,
      "M0 0C-8-26 16-42 38-32Q56-22 49 0 47-8 42-9 42-4 38-2 38-12 32-14 31-9 27-7 27-15 21-16 20-10 15-8 14-13 12-12Z",
    ),
    line("M2-4C6-28 34-34 46-14M9-18l-1-8M17-23l1-8M26-25l4-6M35-23l6-3", 0.8),
  );

/** Leaves in pairs up a stem, 14 apart. @param {string} colour @param {number} pairs */
export const sprig = (colour, pairs) =>
  line(`M0 6V${-14 * pairs}`, 1.3) +
  times(pairs, (i) => mirrored(place({ y: -14 * i, turn: 48, scale: 0.68 }, leaf(colour)))) +
  place({ y: 6 - 14 * pairs, scale: 0.7 }, leaf(colour));

/** A flower of radius 12. @param {string} petals @param {string} [heart] */
export const flower = (petals, heart = YELLOW) =>
  outlined(1.2, shape(petals, rosette(6, 7, 15)), disc(heart, 0, 0, 4.2));

/** A bow with long tails. @param {string} loops @param {string} tails */
export const bow = (loops, tails) =>
  outlined(
    1.5,
    mirrored(
      shape(tails, "M2 0C26 4 18 26 40 26L35 31 42 37C12 38 18 14 0 8Z"),
      shape(loops, "M2-3C18-26 40-22 36-7 33 5 14 4 2 3Z"),
      line("M7-1Q20-12 29-11", 1),
    ),
    disc(loops, 0, 0, 6),
  );

/** An arched crown 50 wide, standing on the origin. */
export const royalCrown = outlined(
  1.4,
  shape(RED, "M-18-6C-38-30-12-36 0-28 12-36 38-30 18-6Z"),
  mirrored(shape(YELLOW, "M13-6C28-24 16-30 2-24V-30C20-40 38-26 19-6Z")),
  shape(YELLOW, "M-3-6V-32H3V-6Z"),
  disc(YELLOW, 0, -35, 4),
  shape(YELLOW, "M-20-9Q0-12 20-9L19 0Q0-3-19 0Z"),
  beads(RED, 3.6, [
    [-12, -5.5],
    [0, -6],
    [12, -5.5],
  ]),
);

/** @param {string} colour @param {number} size @param {number} count @param {number} radius */
export const ringOfBeads = (colour, size, count, radius) =>
  beads(
    colour,
    size,
    Array.from({ length: count }, (_, i) => polar(radius, i / count)),
  );

/** Copies turned evenly about the origin. @param {number} count @param {(index: number) => string} draw */
export const wheel = (count, draw) =>
  times(count, (i) => place({ turn: (i * 360) / count }, draw(i)));
