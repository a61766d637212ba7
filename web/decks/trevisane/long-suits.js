/** Spade, curved blades that cross in an almond, and bastoni, slim sceptres interlaced in an X. */
import { flower, sprig } from "../art/ornaments.js";
import {
  disc,
  line,
  mirrored,
  outlined,
  oval,
  place,
  round,
  shape,
  star,
  times,
  use,
} from "../art/svg.js";
import { BLUE, RED, SKY, YELLOW } from "./inks.js";

/** Point up, with the middle of its grip at the origin. @param {number} blade its length @param {string} colour @param {number} [half] half its width */
export const sword = (blade, colour, half = 7.5) =>
  outlined(
    1.6,
    shape(colour, `M${-half}-14V${14 - blade}L0 ${-14 - blade} ${half} ${14 - blade}V-14Z`),
    line(`M0-14V${-4 - blade}`, 1),
    shape(BLUE, "M-4-10H4L5 12H-5Z"),
    shape(RED, "M-17-19Q0-12 17-19V-7Q0-12-17-7Z"),
    disc(RED, 0, 16, 6),
  );

/** The blades on the left are arcs about this point on the right. */
const CENTRE = 146;

/** A sabre on the left of the almond, hilt down. @param {number} radius @param {number} half half its width */
function sabre(radius, half) {
  /** @param {number} degrees above the middle @param {number} out from the blade's middle */
  const at = (degrees, out) => {
    const angle = (degrees * Math.PI) / 180;
    return `${round(CENTRE - (radius + out) * Math.cos(angle))} ${round(-(radius + out) * Math.sin(angle))}`;
  };
  /** @param {string} colour @param {number} from @param {number} to @param {number} [width] */
  const stretch = (colour, from, to, width = half) =>
    shape(
      colour,
      `M${at(from, width)}A${radius + width} ${radius + width} 0 0 1 ${at(to, width)}L${at(to, -width)}A${radius - width} ${radius - width} 0 0 0 ${at(from, -width)}Z`,
    );
  return outlined(
    1.5,
    stretch(YELLOW, -60, -55, half * 0.55),
    stretch(BLUE, -55, 54),
    shape(BLUE, `M${at(54, half)}Q${at(58, half)} ${at(62, -half * 0.4)}L${at(54, -half)}`),
    stretch(YELLOW, -9, 9),
    stretch(RED, -4, 4),
    stretch(RED, 22, 29),
    stretch(RED, -29, -22),
    stretch(RED, -56, -54.4, half * 1.45),
    line(`M${at(-60.5, 0)}h.01`, half * 1.7 + 3) + line(`M${at(-60.5, 0)}h.01`, half * 1.7, RED),
  );
}

const RADII = [224, 206, 188];
const [STRAIGHT, BROAD] = ["trevisane-sword", "trevisane-broad-sabre"];

const posy =
  place({ y: -16 }, sprig(YELLOW, 3)) +
  place({ y: 16, turn: 180 }, sprig(YELLOW, 3)) +
  place({ scale: 1.4 }, flower(RED));

/** @param {number} count */
function almond(count) {
  const blades = count < 4 ? use(BROAD) : times(count >> 1, (i) => use(`trevisane-sabre-${i}`));
  return (
    mirrored(blades) +
    (count % 2 ? use(STRAIGHT, { scale: count < 4 ? 1.12 : count < 6 ? 1 : 0.88 }) : posy)
  );
}

/** Upright about its middle, with a finial at each end. @param {number} length @param {string} shaft @param {string} ends */
export function sceptre(length, shaft, ends) {
  const y = length / 2;
  const end = [
    disc(YELLOW, 0, 6 - y, 6),
    shape(
      ends,
      `M-5.5 ${-y * 0.5}V${28 - y}Q-5.5 ${16 - y}-9.5 ${9 - y}H9.5Q5.5 ${16 - y} 5.5 ${28 - y}V${-y * 0.5}Z`,
    ),
    oval(YELLOW, 0, 27 - y, 8, 3),
    oval(YELLOW, 0, -y * 0.5, 7.5, 3.2),
  ].join("");
  return outlined(
    1.5,
    shape(shaft, `M-5.5 ${-y * 0.5}h11V${y * 0.5}h-11Z`),
    end,
    place({ turn: 180 }, end),
  );
}

const [RED_STAFF, BLUE_STAFF] = ["trevisane-red-sceptre", "trevisane-blue-sceptre"];

/** @param {number} count */
function lattice(count) {
  const pairs = count >> 1;
  const [lean, scale] = [
    [18, 1.06],
    [16, 1.04],
    [14, 1],
  ][pairs - 1];
  const staves = times(pairs, (i) =>
    mirrored(
      place(
        { turn: lean },
        use(i % 2 ? BLUE_STAFF : RED_STAFF, { x: (i - (pairs - 1) / 2) * 21, scale }),
      ),
    ),
  );
  const size = 14 + pairs * 9;
  const lozenge =
    shape(YELLOW, `M0 ${-size * 1.7}L${size} 0 0 ${size * 1.7}L${-size} 0Z`) +
    outlined(1.1, shape(RED, star(4, size * 0.22, size * 0.62)));
  const sprigs = mirrored(
    place({ x: size + 8, turn: 90, scale: 0.85 }, sprig(BLUE, pairs < 3 ? 3 : 2)),
  );
  return (count % 2 ? use(BLUE_STAFF, { scale: 1.08 }) : "") + staves + sprigs + lozenge;
}

/** @param {(count: number) => string} draw */
const twoToSeven = (draw) =>
  Object.fromEntries([2, 3, 4, 5, 6, 7].map((count) => [count, draw(count)]));

/** @type {import("../art/press.js").Suit} */
export const spade = {
  parts: {
    [STRAIGHT]: place({ y: 96 }, sword(200, YELLOW, 9)),
    [BROAD]: sabre(212, 9.5),
    ...Object.fromEntries(RADII.map((radius, i) => [`trevisane-sabre-${i}`, sabre(radius, 6)])),
  },
  sign: place({ turn: 40 }, place({ y: 22 }, sword(54, SKY))),
  pips: twoToSeven(almond),
};

/** @type {import("../art/press.js").Suit} */
export const bastoni = {
  parts: { [RED_STAFF]: sceptre(356, BLUE, RED), [BLUE_STAFF]: sceptre(356, RED, BLUE) },
  sign: mirrored(place({ turn: 35, scale: 0.8 }, sceptre(116, BLUE, RED))),
  pips: twoToSeven(lattice),
};
