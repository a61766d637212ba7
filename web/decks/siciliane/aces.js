/** The four aces: the eagle, the urn, the scimitar and the club. */
import { grain, hatch, tube } from "../art/curves.js";
import { feather, flower, leaf, ringOfBeads, royalCrown, sprig } from "../art/ornaments.js";
import {
  band,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  oval,
  place,
  shape,
  times,
} from "../art/svg.js";
import { DEEP_GREEN, GOLD, GREEN, INK, RED, WHITE, YELLOW } from "./inks.js";
import { cottage } from "./vignettes.js";

function eagle() {
  /** @param {string} colour @param {number} share of the longest feathers */
  const wing = (colour, share) =>
    times(8, (i) =>
      place(
        { x: 30 + i * 2.6, y: 6 - i * 9, turn: 138 - i * 17 },
        feather(colour, [52, 58, 56, 53, 52, 54, 58, 64][i] * share),
      ),
    );
  return [
    ...[140, 220, 160, 200, 180].map((turn, i) =>
      place({ y: 56, turn, scale: 1.25 }, feather(i === 2 || i === 3 ? RED : GREEN, 54 + i * 3)),
    ),
    mirrored(
      wing(RED, 1),
      wing(YELLOW, 0.62),
      shape(RED, "M14-30Q34-36 40-58 44-76 56-68 64-58 54-44 58-34 48-28 52-16 40-12L30 8Z"),
      place({ x: 46, y: 90, turn: 38, scale: 0.8 }, sprig(GREEN, 3)),
      band(YELLOW, 4, "M30 62 46 86"),
      band(YELLOW, 2, "M46 86q10-3 14 3M46 86l6 11M46 86l-7 9"),
      shape(GREEN, tube("20 40 16, 32 62 10, 37 72 5")),
    ),
    shape(GREEN, "M-16-62H18C50-30 46 40 18 68H-18C-46 40-50-30-16-62Z"),
    line(hatch([-20, 54], [13, 54], 5, "q3 7 7 0"), 1),
    shape(
      RED,
      "M20-104Q8-120-10-112-20-102-17-84-16-66-26-48L-14-52-10-42-1-50 7-42 13-52 26-48Q14-68 16-84L24-88Z",
    ),
    line(
      hatch([-10, -76], [4, -76], 3, "q3 7 6 0") + hatch([-13, -64], [8, -64], 4, "q3 7 6 0"),
      0.9,
    ),
    outlined(
      1.4,
      shape(YELLOW, "M15-92 33-88Q26-82 15-85Z"),
      shape(YELLOW, "M18-107Q42-108 40-86 35-94 28-94L13-92Q19-98 18-107Z"),
      disc(WHITE, 6, -101, 4.2),
    ),
    dot(INK, 7, -101, 2.2),
    line("M-1-107 14-104", 2),
    place({ x: 1, y: -113, scale: 0.82, turn: -6 }, royalCrown),
    place(
      { y: 2 },
      disc(WHITE, 0, 0, 42),
      ringOfBeads(INK, 2.6, 28, 36),
      outlined(1.2, disc(WHITE, 0, 0, 30)),
    ),
  ].join("");
}

const urn = () =>
  [
    mirrored(
      band(YELLOW, 6, "M44 26C92 20 88-52 64-56S50-24 66-28"),
      place({ x: 50, y: 24, turn: 120 }, leaf(GREEN)),
    ),
    shape(RED, "M-10 62H10Q6 98 38 110H-38Q-6 98-10 62Z"),
    line("M-5 82Q-8 98-20 106M5 82Q8 98 20 106", 1),
    shape(YELLOW, "M-42 108H42V117H-42Z"),
    shape(GREEN, "M-52 117H52V138H-52Z"),
    line(hatch([-45, 133], [30, 133], 6, "v-11h10v7h-5m-5 4h15"), 1.5, YELLOW),
    shape(RED, "M-60-86H60Q34-60 38 8H-38Q-34-60-60-86Z"),
    line(hatch([30, -62], [26, -4], 11, "l8-3"), 0.9),
    line("M-38-68Q-27-44-28-8", 3, WHITE),
    mirrored(place({ x: 3, y: -14, turn: 26, scale: 0.72 }, sprig(YELLOW, 3))),
    place({ y: -52, scale: 0.9 }, flower(WHITE)),
    shape(GREEN, "M-44 8H44C62 42 24 64 0 64S-62 42-44 8Z"),
    outlined(
      1.2,
      mirrored(
        shape(YELLOW, tube("36 24 5, 33 40 4.5, 21 54 1.5")),
        shape(YELLOW, tube("13 26 6, 12 44 5, 7 58 1.5")),
      ),
    ),
    shape(YELLOW, tube("-42 6 6, 0 10 6, 42 6 6")),
    line(hatch([-38, 8], [38, 8], 9, "h.01"), 4, RED),
    oval(YELLOW, 0, 69, 18, 6),
    shape(GREEN, "M-50-90C-40-116-14-108-8-124H8C14-108 40-116 50-90Z"),
    line("M0-120V-94M-8-112-20-95M8-112 20-95M-24-106-36-95M24-106 36-95", 1.6, YELLOW),
    shape(YELLOW, tube("-60 -88 5.5, 0 -85 6, 60 -88 5.5")),
    line(hatch([-56, -91], [54, -91], 16, "l2 8"), 0.9),
    disc(RED, 0, -132, 9),
  ].join("");

const SHEATH = "-22 -66 12, -22 -10 14, -10 50 16, 16 100 14, 58 132 2";

const scimitar = () =>
  [
    band(GREEN, 8, "M-18-44C30-92 84-50 56-14S-76 6-66 52Q-58 76-6 52"),
    shape(YELLOW, tube(SHEATH)),
    line(grain(SHEATH, 0.62), 4, GOLD),
    line(grain(SHEATH, -0.55, 0.3), 0.9),
    ...[
      [-24, -12, 0],
      [-18, 22, -12],
      [4, 82, -30],
    ].map(([x, y, turn]) =>
      place({ x, y, turn }, outlined(1.1, shape(RED, "M0-9 4.5 0 0 9-4.5 0Z"))),
    ),
    band(RED, 7, "M-34-44H-10M-23 56 3 47M14 115 29 97"),
    band(GREEN, 8, "M56-14C44 2 14 6-12 13"),
    place(
      { x: 56, y: -14, turn: 38 },
      outlined(1.4, shape(YELLOW, "M-9-8H9V8H-9Z"), shape(GREEN, "M-4-4H4V4H-4Z")),
    ),
    band(YELLOW, 3, "M4-76C16-100 8-126-10-130"),
    shape(RED, tube("-22 -80 6, -21 -102 8, -16 -122 6")),
    line(hatch([-29, -88], [-25, -112], 5, "l14-3"), 1),
    shape(YELLOW, "M-26-120C-32-146 0-146 2-130Q-8-130-8-120Z"),
    dot(INK, -13, -134, 1.8),
    band(YELLOW, 6, "M-54-64Q-56-78-40-76H-4Q12-74 12-86"),
    place({ x: -22, y: -75, scale: 0.85 }, flower(YELLOW, RED)),
    place({ x: -48, y: 114, scale: 1.3 }, cottage),
  ].join("");

const CLUB = "22 -112 33, 0 -58 29, -12 2 21, -8 60 14, 6 100 10";

/** A stub where a branch was cut. @param {number} x @param {number} y @param {number} turn */
const stub = (x, y, turn) =>
  place(
    { x, y, turn },
    shape(GREEN, "M-13 8Q-8-6-8-22H8Q8-6 13 8Z"),
    outlined(1.4, oval(YELLOW, 0, -22, 8, 4.5)),
  );

const broadLeaf = outlined(
  1.6,
  shape(
    YELLOW,
    "M0 0Q-22-2-24-20L-15-18Q-28-32-22-46L-13-39Q-16-58 0-76 16-58 13-39L22-46Q28-32 15-18L24-20Q22-2 0 0Z",
  ),
  line("M0 14V-62M0-6-15-13M0-6 15-13M0-20-15-34M0-20 15-34M0-38-7-50M0-38 7-50", 1.1),
);

const club = () =>
  [
    band(RED, 2.6, "M-2 62Q24 66 36 48M-24 30Q-44 36-52 20"),
    place({ x: 40, y: 38, turn: 20 }, broadLeaf),
    place({ x: -54, y: 14, turn: -16, scale: 0.66 }, broadLeaf),
    stub(-18, -72, -48),
    stub(30, -66, 76),
    shape(GREEN, tube(CLUB)),
    line(grain(CLUB, 0.62), 8, DEEP_GREEN),
    line(grain(CLUB, -0.6), 2.6, YELLOW),
    line(grain(CLUB, -0.22, 0.2), 0.9),
    place(
      { x: 28, y: -127, turn: 22 },
      oval(YELLOW, 0, 0, 32, 18),
      outlined(1.1, oval(RED, 0, 0, 22, 11), oval(YELLOW, 0, 0, 11, 5)),
    ),
    shape(RED, "M-15 84 12 74Q16 108 34 126L12 140Q-4 118-15 84Z"),
    line(hatch([-8, 98], [5, 125], 4, "l22-9"), 1.1),
    band(YELLOW, 6, "M-16 83 13 73M10 140 36 125"),
  ].join("");

export const aces = () => ({ AD: eagle(), AH: urn(), AS: scimitar(), AC: club() });
