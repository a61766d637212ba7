/** The four aces, each with its traditional motto. */
import { hatch, tube } from "../art/curves.js";
import { flower, leaf, ringOfBeads, sprig } from "../art/ornaments.js";
import { head } from "../art/people/faces.js";
import { grip } from "../art/people/limbs.js";
import {
  band,
  beads,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  oval,
  place,
  shape,
  star,
  times,
  use,
} from "../art/svg.js";
import { BLUE, INK, PALE, RED, SKY, WHITE, YELLOW } from "./inks.js";
import { scroll } from "./motto.js";
import { COIN } from "./round-suits.js";

/** Facing left, standing on the origin, 66 tall. */
const cockerel = outlined(
  1.3,
  ...[
    ["10 -28 3, 18 -52 4, 30 -52 1", BLUE],
    ["10 -26 3, 23 -43 4, 33 -36 1", RED],
    ["10 -24 3, 24 -32 4, 31 -20 1", BLUE],
  ].map(([spine, colour]) => shape(colour, tube(spine))),
  line("M-3-14V0H-9M-3 0H1M5-14 6 0H0M6 0H10", 1.8),
  shape(RED, "M-19-55Q-23-64-16-62-15-70-10-64-4-68-5-60 0-58-7-52ZM-18-48Q-22-38-15-40Z"),
  shape(YELLOW, "M-18-54-27-50-18-47Q-14-42-17-32-18-14 1-12 16-14 16-32 2-30-3-42-4-58-13-57Z"),
  shape(RED, "M-8-31Q4-33 13-25 2-14-8-24Z"),
  dot(INK, -13, -52, 1.5),
);

function medallion() {
  const flourish = [
    mirrored(
      band(BLUE, 5, "M6-78C20-112 66-132 68-104Q66-88 52-96"),
      place({ x: 28, y: -108, turn: 18 }, leaf(YELLOW)),
      place({ x: 50, y: -101, scale: 0.75 }, flower(RED)),
    ),
    shape(YELLOW, "M-10-78Q-4-96-16-112-6-112 0-138 6-112 16-112 4-96 10-78Z"),
    outlined(1.2, oval(RED, 0, -106, 4, 8)),
  ].join("");
  return [
    flourish,
    place({ turn: 180 }, flourish),
    disc(RED, 0, 0, 84),
    ringOfBeads(WHITE, 5, 32, 78),
    disc(YELLOW, 0, 0, 71),
    outlined(1.2, shape(BLUE, star(24, 54, 70)), disc(WHITE, 0, 0, 52)),
    use(COIN, { scale: 1.16 }),
    scroll(-180, "NON VAL"),
    scroll(-156, "SAPER A CHI"),
    scroll(156, "HA FORTUNA"),
    scroll(180, "CONTRA"),
  ].join("");
}

const font = () =>
  [
    shape(BLUE, "M-12 40H12L10 92 36 118H-36L-10 92Z"),
    line("M-4 94-14 116M4 94 14 116", 1.6, WHITE),
    shape(YELLOW, "M-34 116H34L64 132V142H-64V132Z"),
    line(`M-64 132H64${hatch([-56, 132], [56, 132], 15, "v10")}`, 1),
    oval(RED, 0, 74, 24, 11),
    beads(YELLOW, 6, [
      [-13, 74],
      [0, 75],
      [13, 74],
    ]),
    mirrored(
      place(
        { x: 62, y: -6, scale: 0.92, flip: true },
        head("profile", { hair: YELLOW, cut: "curls", whiskers: "beard", skin: PALE }),
      ),
    ),
    shape(RED, "M-52-36H52Q54 22 30 44L14 54H-14L-30 44Q-54 22-52-36Z"),
    outlined(
      1.2,
      shape(BLUE, "M-22-30H22Q24 24 10 50H-10Q-24 24-22-30Z"),
      mirrored(shape(YELLOW, tube("38 -14 6, 35 14 5, 24 38 1.5"))),
    ),
    place({ y: 4, scale: 1.25 }, flower(YELLOW, RED)),
    shape(YELLOW, "M-72-66H72V-42L34-28H-34L-72-42Z"),
    line("M-34-54V-28M34-54V-28", 1.3),
    outlined(
      1,
      ...[
        [-53, -48],
        [-17, -41],
        [0, -41],
        [17, -41],
        [53, -48],
      ].map(([x, y]) => shape(BLUE, `M${x} ${y - 8}l7 8-7 8-7-8Z`)),
    ),
    shape(RED, "M-72-66Q-30-80-14-118H14Q30-80 72-66L34-54H-34Z"),
    outlined(1.2, shape(BLUE, "M-6-118H6Q12-78 34-54H-34Q-12-78-6-118Z")),
    place({ y: -68, scale: 0.7 }, sprig(YELLOW, 3)),
    oval(YELLOW, 0, -120, 20, 6),
    shape(RED, "M0-124C-16-128-10-140 0-150 10-140 16-128 0-124Z"),
    scroll(-188, "PER UN"),
    scroll(-164, "PUNTO MARTIN"),
    scroll(164, "PERSE LA CAPA"),
  ].join("");

const crownedSword = () =>
  [
    oval(RED, 0, -72, 40, 9),
    shape(SKY, "M-15 80V-120L0-156 15-120V80Z"),
    outlined(1.2, shape(BLUE, "M0 80V-156L15-120V80Z")),
    shape(
      YELLOW,
      "M-40-72-54-112-34-92-25-114-13-86 0-108 13-86 25-114 34-92 54-112 40-72Q0-58-40-72Z",
    ),
    outlined(
      1.3,
      mirrored(disc(RED, 54, -114, 4.6), disc(BLUE, 25, -116, 4.6)),
      disc(RED, 0, -109, 4.6),
    ),
    shape(RED, "M-41-74Q0-60 41-74L39-61Q0-47-39-61Z"),
    beads(WHITE, 5, [
      [-30, -64],
      [-15, -61],
      [0, -60],
      [15, -61],
      [30, -64],
    ]),
    mirrored(
      place({ x: 22, y: -8, turn: 58 }, sprig(BLUE, 3)),
      place({ x: 50, y: 76, scale: 1.12 }, cockerel),
    ),
    shape(RED, tube("0 92 7, 0 110 10, 0 128 7")),
    line(hatch([-8, 102], [-8, 122], 4, "l16-4"), 1.1),
    band(YELLOW, 8, "M-66 94Q-76 80-58 81H58Q76 80 66 94"),
    place({ y: 82, scale: 1.2 }, flower(BLUE)),
    disc(YELLOW, 0, 137, 10),
    scroll(-192, "NON TI"),
    scroll(-169, "FIDAR DI ME"),
    scroll(164, "SE IL CUOR"),
    scroll(188, "TI MANCA"),
  ].join("");

function mace() {
  const tassel = outlined(
    1.3,
    shape(RED, "M-4 6H4L9 32H-9Z"),
    line("M-2 12-4 31M2 12 4 31", 0.8),
    disc(YELLOW, 0, 3, 5.5),
  );
  return [
    mirrored(
      band(YELLOW, 2, "M16-70Q58-92 60-46"),
      place({ x: 60, y: -48 }, tassel),
      band(YELLOW, 2, "M10-22Q36-34 38-8"),
      place({ x: 38, y: -10, scale: 0.8 }, tassel),
    ),
    shape(BLUE, "M-24-112H24L8 132H-8Z"),
    ...[
      [-76, 22],
      [-24, 18],
      [24, 15],
    ].map(
      ([y, half]) =>
        shape(RED, `M${-half} ${y}l${2 * half}-14-1.5 22-${2 * half - 3} 14Z`) +
        band(YELLOW, 3.4, `M${-half} ${y}l${2 * half}-14`),
    ),
    shape(RED, "M-24-108C-48-130-20-156 0-156S48-130 24-108Z"),
    outlined(
      1.2,
      mirrored(shape(YELLOW, tube("12 -146 2, 21 -130 4.5, 16 -114 2"))),
      shape(YELLOW, tube("0 -150 2, 0 -131 5, 0 -114 2")),
    ),
    band(YELLOW, 7, "M-26-107H26"),
    disc(YELLOW, 0, -160, 7),
    disc(RED, 0, 136, 10),
    shape(PALE, "M14 72 48 74V102L14 100Z"),
    place({ x: 1, y: 84, scale: 1.9 }, grip(PALE)),
    shape(RED, "M48 68Q70 56 93 62V122Q66 122 48 108Z"),
    line("M56 76Q74 68 92 72M56 88H92M56 102Q74 110 92 110", 3.4, YELLOW),
    outlined(
      1.3,
      times(5, (i) => oval(WHITE, 45, 69 + i * 9.5, 8, 5.4)),
    ),
    shape(YELLOW, "M-84 146Q-56 130-28 146Z"),
    place({ x: -56, y: 140, scale: 1.1, flip: true }, cockerel),
    scroll(-186, "SE TI PERDI"),
    scroll(170, "TUO DANNO"),
  ].join("");
}

export const aces = () => ({ AD: medallion(), AH: font(), AS: crownedSword(), AC: mace() });
