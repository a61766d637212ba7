/** Denari, or ori: yellow, with black concentric rings. */
import { feather, leaf, ringOfBeads, sprig, wheel } from "../art/ornaments.js";
import { head } from "../art/people/faces.js";
import { jointed } from "../art/people/limbs.js";
import { columns, pipsAt } from "../art/pips.js";
import { disc, dot, line, mirrored, outlined, patch, place, shape, star, use } from "../art/svg.js";
import { horse } from "./horse.js";
import { GOLD, GREEN, INK, RED, SKIN, YELLOW } from "./inks.js";

export const COIN = "siciliane-coin";
const [KING, CHARIOT] = ["siciliane-king-coin", "siciliane-chariot-coin"];

const rim = disc(YELLOW, 0, 0, 40) + outlined(0.7, disc("none", 0, 0, 36));

/** Of radius 40. */
const coin = [
  rim,
  outlined(2.6, disc("none", 0, 0, 31)),
  dot(GOLD, 0, 0, 25),
  outlined(1.1, disc(YELLOW, 0, 0, 20)),
  outlined(2, disc("none", 0, 0, 15)),
  patch(INK, star(8, 3.6, 10)),
  dot(YELLOW, 0, 0, 2.4),
].join("");

const medal = rim + ringOfBeads(INK, 2, 40, 33.8) + outlined(0.9, disc("none", 0, 0, 31));

const king =
  medal +
  place(
    { x: 1, y: -3, scale: 0.64 },
    head("profile", { hair: GOLD, cut: "curls", whiskers: "moustache", skin: YELLOW }),
    outlined(1.4, shape(GOLD, "M-17-16-21-36-10-27-2-39 6-27 18-35 20-13Z")),
  );

const chariot =
  medal +
  outlined(
    0.7,
    place(
      { x: -8, y: -10, scale: 0.21 },
      outlined(3, horse({ hide: GOLD, shade: GOLD, mane: INK, bridle: INK }, "prancing")),
    ),
    shape(RED, "M15-12H21L22 4H15Z"),
    disc(YELLOW, 18, -15, 3),
    line("M16-9 8-7-16-11M-24 18H24", 0.8),
    shape(GOLD, "M11-3Q19-3 26 5V10H11Z"),
    place(
      { x: 18, y: 11 },
      disc(YELLOW, 0, 0, 6.5),
      wheel(6, () => line("M0 0V-6", 0.7)),
    ),
  );

const leg = outlined(
  1.2,
  jointed(
    SKIN,
    "0 -6 11, 3 -26 9, 4 -42 6",
    "4 -42 6, 17 -37 6.2, 38 -27 3.2",
    "39 -27 3.6, 45 -38 2",
  ),
);

/** Three bent legs and ears of wheat about a winged head. */
const trinacria = [
  place(
    { turn: 70 },
    wheel(3, () => place({ y: -22, scale: 0.56 }, sprig(YELLOW, 3))),
  ),
  wheel(3, () => leg),
  mirrored(
    ...[58, 78, 98].map((turn) => place({ x: 8, y: -8, turn, scale: 0.62 }, feather(RED, 38))),
  ),
  place({ y: -1, scale: 0.5 }, outlined(2, head("front", { hair: GREEN, cut: "curls" }))),
].join("");

/** @type {import("../art/press.js").Suit} */
export const denari = {
  parts: { [COIN]: coin, [KING]: king, [CHARIOT]: chariot },
  sign: use(COIN, { scale: 1.08 }),
  pips: {
    2: pipsAt(KING, 1.42, [
      [0, -68],
      [0, 68],
    ]),
    3:
      pipsAt(COIN, 0.98, [
        [0, -104],
        [-46, 92],
        [46, 92],
      ]) + place({ y: -3, scale: 1.04 }, trinacria),
    4:
      pipsAt(COIN, 0.95, columns(46, [-80, 80])) +
      place(
        { scale: 0.9 },
        wheel(4, () => place({ y: -4 }, leaf(GREEN))),
        disc(RED, 0, 0, 6),
      ),
    5: pipsAt(COIN, 0.8, columns(50, [-94, 94])) + use(CHARIOT, { scale: 1.55 }),
    6: pipsAt(COIN, 0.88, columns(46, [-90, 0, 90])),
    7: pipsAt(COIN, 0.79, [...columns(50, [-96, 20, 96]), [0, -38]]),
  },
};
