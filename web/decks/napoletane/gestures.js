/** Ways for a figure to hold something. Each draws the arm on the left of the card. */
import { RED, YELLOW } from "../art/inks.js";
import { arm, fist, hand } from "../art/people/body.js";
import { band, disc, outlined, place, shape, use } from "../art/svg.js";
import { cudgel } from "./bastoni.js";
import { sword } from "./spade.js";

/** @typedef {(livery: import("../art/people/body.js").Livery) => string} Gesture */

/** @type {Gesture} */
export const showCoin = (livery) =>
  use("sun-coin", { x: -62, y: -86, scale: 0.8 }) +
  place({ x: -60, y: -45, turn: 172 }, hand) +
  arm(livery, [-42, -22], [-60, -46]);

/** @type {Gesture} */
export const offerCup = (livery) =>
  place({ x: -54, y: -46, turn: 104, flip: true }, hand) +
  arm(livery, [-40, -19], [-55, -46]) +
  use("cup", { x: -61, y: -87, scale: 0.82 });

/** @param {string} thing standing on the origin @returns {Gesture} */
const lift = (thing) => (livery) =>
  place({ x: -62, y: -86, turn: 112, flip: true }, hand) +
  arm(livery, [-54, -56], [-63, -86]) +
  place({ x: -72, y: -93 }, thing);

export const liftCoin = lift(use("sun-coin", { y: -38, scale: 0.98 }));
export const liftCup = lift(use("cup", { y: -40, scale: 0.94 }));

/** @param {string} thing drawn upright about its grip @param {number} y of the fist @param {number} turn @returns {Gesture} */
const raise = (thing, y, turn) => (livery) =>
  arm(livery, [-34, Math.max(-22, y + 12)], [-57, y + 4]) + place({ x: -62, y, turn }, thing, fist);

/** @param {number} blade @param {number} y @param {number} turn */
export const raiseSword = (blade, y, turn) => raise(place({ scale: 1.1 }, sword(blade)), y, turn);

/** @param {number} length @param {number} y @param {number} turn */
export const raiseCudgel = (length, y, turn) =>
  raise(place({ y: 18, scale: 1.1 }, cudgel(length)), y, turn);

/** @type {Gesture} */
export const leanOnSword = (livery) =>
  arm(livery, [-36, -24], [-52, -4]) +
  place({ x: -57, y: 1, turn: 181, scale: 1.1 }, sword(110)) +
  place({ x: -57, y: 1 }, fist);

const sceptre =
  band(YELLOW, 2.6, "M0 40V-62") +
  outlined(
    1.4,
    shape(YELLOW, "M0-84Q7-76 3-68 10-74 11-66 6-60 0-60-6-60-11-66-10-74-3-68-7-76 0-84Z"),
    disc(RED, 0, -58, 3.6),
  );

/** In the other hand. @type {Gesture} */
export const holdSceptre = (livery) =>
  place(
    { flip: true },
    arm(livery, [-42, -24], [-44, -2]),
    place({ x: -45, y: 4, turn: -7 }, sceptre, fist),
  );
