/** A small, sturdy horse facing left, with its hooves at y = 132. */
import { grain, hatch, tube } from "../art/curves.js";
import { horseHead } from "../art/horse-head.js";
import { heading, jointed } from "../art/people/limbs.js";
import { line, outlined, patch, place, shape } from "../art/svg.js";
import { INK } from "./inks.js";

/** Shoulder or hip, knee or hock, fetlock and hoof: far fore, far hind, near fore, near hind. */
const GAITS = {
  walking: [
    [
      [-32, 54],
      [-56, 80],
      [-48, 104],
      [-42, 110],
    ],
    [
      [40, 46],
      [44, 94],
      [32, 120],
      [28, 125],
    ],
    [
      [-30, 52],
      [-31, 96],
      [-30, 120],
      [-32, 125],
    ],
    [
      [48, 44],
      [64, 92],
      [64, 120],
      [62, 125],
    ],
  ],
  prancing: [
    [
      [-32, 54],
      [-24, 96],
      [-20, 120],
      [-22, 125],
    ],
    [
      [46, 46],
      [66, 90],
      [67, 120],
      [65, 125],
    ],
    [
      [-34, 50],
      [-68, 62],
      [-64, 88],
      [-57, 94],
    ],
    [
      [46, 44],
      [50, 94],
      [38, 120],
      [34, 125],
    ],
  ],
};

/** @param {number[][]} joints @param {boolean} hind */
function leg([top, knee, fetlock, hoof], hind) {
  /** @param {number[]} point @param {number} radius */
  const at = ([x, y], radius) => `${x} ${y} ${radius}`;
  const middle = [(top[0] + knee[0]) / 2 - (hind ? 7 : 0), (top[1] + knee[1]) / 2 + 2];
  const cannon = [(knee[0] + fetlock[0]) / 2, (knee[1] + fetlock[1]) / 2];
  return {
    bones: [
      `${at(top, hind ? 20 : 12)}, ${at(middle, hind ? 11 : 7.5)}, ${at(knee, 4.6)}`,
      `${at(knee, 4.8)}, ${at(cannon, 3)}, ${at(fetlock, 4.2)}`,
    ],
    hoof: place(
      { x: hoof[0], y: hoof[1], turn: heading(fetlock, hoof) / 2 },
      shape(INK, "M-4-2H4L5 7H-7Z"),
    ),
  };
}

const TAIL = "66 24 3, 79 30 6, 82 58 7, 84 88 1";
const MANE = "-56 -32 4, -39 -24 7, -26 -4 7, -14 20 3";

/** @param {Parameters<typeof horseHead>[0]} coat @param {keyof typeof GAITS} gait */
export function horse(coat, gait) {
  const legs = GAITS[gait].map((joints, i) => leg(joints, i % 2 === 1));
  const [far, near] = [legs.slice(0, 2), legs.slice(2)];
  return [
    shape(coat.mane, tube(TAIL)),
    line(grain(TAIL, -0.3, 0.35), 0.7),
    jointed(coat.shade, ...far.flatMap(({ bones }) => bones)),
    jointed(
      coat.hide,
      "-30 42 23, 6 46 23, 47 41 24",
      "-31 38 21, -41 4 15, -53 -20 10",
      ...near.flatMap(({ bones }) => bones),
    ),
    patch(coat.shade, "M-16 66Q8 72 30 63L28 56Q8 64-16 59Z"),
    line(
      `M-19 64Q-14 52-19 42M32 64Q25 52 30 38${hatch([-50, 6], [-48, 30], 6, "l6 1")}${hatch([58, 34], [58, 58], 6, "l7-2")}`,
      0.9,
    ),
    ...legs.map(({ hoof }) => hoof),
    outlined(1.3, shape(coat.mane, tube(MANE))),
    line(hatch([-42, -28], [-18, 6], 6, "q0 6-4 10"), 0.8),
    place({ x: -59, y: -29, turn: gait === "walking" ? 30 : 16, scale: 0.7 }, horseHead(coat)),
  ].join("");
}
