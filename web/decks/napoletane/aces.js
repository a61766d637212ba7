/** The four aces, each filling its card. */
import {
  BLUE,
  BROWN,
  DARK_GREEN,
  GREEN,
  INK,
  NAVY,
  OCHRE,
  PALE_BLUE,
  RED,
  WHITE,
  WINE,
  YELLOW,
} from "../art/inks.js";
import { feather, leaf } from "../art/ornaments.js";
import {
  band,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  patch,
  place,
  polar,
  rosette,
  shape,
  times,
  use,
} from "../art/svg.js";

/** @param {number} radius */
const ring = (radius) =>
  disc(YELLOW, 0, 0, radius) +
  outlined(1.2, disc(YELLOW, 0, 0, radius - 11.5), disc(WHITE, 0, 0, radius - 15)) +
  line(
    times(20, (i) => `M${polar(radius - 5.8, i / 20)}h.01`),
    4,
    RED,
  );

function eagle() {
  /** @param {string} colour @param {number} share of the longest feathers */
  const wing = (colour, share) =>
    times(7, (i) =>
      place(
        { x: 40 + i * 2.4, y: -18 - i * 7.5, turn: 166 - i * 21 },
        feather(colour, [62, 62, 54, 46, 43, 46, 54][i] * share),
      ),
    );
  const half = [
    wing(GREEN, 1),
    wing(RED, 0.68),
    shape(BROWN, "M24-50Q42-52 50-78 68-70 62-50 60-22 38-6Z"),
    line("M49-63q4 6 9 1M46-51q5 6 11 1M46-39q4 6 10 1", 1.3, YELLOW),
    shape(
      BROWN,
      "M0-52V-74Q8-86 7-100L1-101 7-108 1-113 9-115Q16-127 31-124L41-119 37-105Q27-104 26-96 26-82 37-68L29-69 31-56Z",
    ),
    outlined(
      1.4,
      shape(RED, "M38-110Q48-104 56-99 46-99 36-107Z"),
      shape(YELLOW, "M33-110 45-105Q42-101 34-104Z"),
      shape(YELLOW, "M39-121Q58-120 55-105 51-111 45-111L32-109Q37-114 39-121Z"),
    ),
    outlined(1, shape(WHITE, "M23-118 34-115Q26-108 23-118Z")),
    dot(INK, 29, -115, 1.9),
    line("M21-120 36-115", 2),
    line("M12-101l4 6 4-6M11-89l4 6 4-6M5-77l4 6 4-6M17-77l4 6 4-6", 1.3, YELLOW),
    band(YELLOW, 5, "M22 12 46 42"),
    band(YELLOW, 2, "M46 42l13-2 3 4M46 42l10 8v5M46 42l-1 12-4 2"),
    shape(BROWN, "M12 14 30 4Q42 16 41 32L35 28 33 36 28 30 23 34Q16 26 12 14Z"),
    line("M0 146Q62 142 64 76", 1.8),
    ...[
      [24, 143, 108],
      [40, 135, 86],
      [52, 122, 66],
      [60, 106, 48],
      [63, 90, 34],
      [64, 80, -6],
      [44, 132, 16],
      [58, 110, -8],
    ].map(([x, y, turn]) => place({ x, y, turn, scale: 0.85 }, leaf(GREEN))),
  ];
  return [
    ...[152, 208, 166, 194, 180].map((turn, i) =>
      place({ y: 8, turn }, feather(i === 2 || i === 3 ? GREEN : RED, 52)),
    ),
    mirrored(...half),
    outlined(
      1.5,
      shape(YELLOW, "M-12-128-18-146-7-139 0-152 7-139 18-146 12-128Z"),
      disc(RED, 0, -134, 2.4),
    ),
    place({ y: -22 }, ring(45), use("sun-coin", { scale: 0.76 })),
    place(
      { y: 98 },
      ring(40),
      outlined(1.2, shape(RED, rosette(8, 9, 25)), disc(YELLOW, 0, 0, 6.5)),
    ),
  ].join("");
}

const urn = () =>
  outlined(
    2.2,
    mirrored(
      band(YELLOW, 6, "M50 14C84 6 92-34 78-52 68-64 52-54 58-43 62-37 70-40 69-46"),
      place({ x: 74, y: 0, turn: 140 }, leaf(GREEN)),
    ),
    shape(YELLOW, "M-12 58H12Q5 84 16 108H-16Q-5 84-12 58Z"),
    shape(RED, "M-14 102H14Q20 124 48 128V134H-48V128Q-20 124-14 102Z"),
    mirrored(line("M5 108Q7 120 13 128M13 114Q19 124 29 128", 1.4, YELLOW)),
    shape(GREEN, "M-54 132H54V145H-54Z"),
    line(
      times(9, (i) => `M${i * 11 - 44} 138.5h.01`),
      4,
      YELLOW,
    ),
    shape(GREEN, "M-19 84Q-19 75 0 75T19 84Q19 93 0 93T-19 84Z"),
    shape(GREEN, "M-58 8H58C56 46 28 66 0 66S-56 46-58 8Z"),
    outlined(
      1.3,
      mirrored(
        shape(YELLOW, "M12 22Q19 18 25 21 24 46 11 59 15 40 12 22Z"),
        shape(YELLOW, "M35 20Q42 15 48 18 44 40 26 54 36 38 35 20Z"),
      ),
      shape(YELLOW, "M-6 23Q0 19 6 23 6 46 0 61-6 46-6 23Z"),
    ),
    shape(RED, "M-48-62H48Q42-34 56-8H-56Q-42-34-48-62Z"),
    mirrored(
      line("M16-48Q28-28 42-46", 3, YELLOW),
      dot(YELLOW, 30, -26, 3),
      line("M42-36Q43-26 47-18", 1),
    ),
    place({ y: -33 }, outlined(1.3, shape(WHITE, rosette(6, 7, 21)), disc(YELLOW, 0, 0, 5))),
    shape(YELLOW, "M-58-12Q0-4 58-12 66-1 58 11 0 21-58 11-66-1-58-12Z"),
    outlined(
      1.2,
      times(7, (i) =>
        shape(i % 2 ? GREEN : RED, `M${i * 16 - 48} ${-2 - (i - 3) ** 2 * 0.4}l6 6.5-6 6.5-6-6.5Z`),
      ),
    ),
    shape(GREEN, "M-48-70C-44-98-16-98-9-116H9C16-98 44-98 48-70Z"),
    mirrored(line("M4-104Q9-90 10-77M13-99Q25-89 28-77", 2.4, YELLOW)),
    shape(YELLOW, "M-54-72Q0-78 54-72 60-66 54-60 0-55-54-60-60-66-54-72Z"),
    line(
      times(10, (i) => `M${i * 10 - 45}-69v6`),
      1.1,
    ),
    shape(RED, "M0-150C14-138 14-124 0-119-14-124-14-138 0-150Z"),
    shape(YELLOW, "M-14-121H14Q18-116 14-112H-14Q-18-116-14-121Z"),
  );

/** A length of flat belt, cut square so that lengths join unseen. @param {string} d */
const belt = (d) =>
  `<g stroke-linecap="butt">${band(YELLOW, 15, d)}${line(d, 10.5)}${line(d, 8.5, RED)}</g>`;

const sheathedSword = () =>
  outlined(
    2.2,
    belt("M8-34C50-66 88-30 60-2 44 14 10 8-20 2S-72 8-66 34"),
    place(
      { turn: 7 },
      shape(BLUE, "M-16-72H16C18 20 22 90-14 148-22 100-14 30-16-72Z"),
      patch(PALE_BLUE, "M-12-70H-5C-3 20-4 70-11 110-15 70-10 20-12-70Z"),
      patch(NAVY, "M9-70H15C17 20 19 60 9 98Z"),
      shape(YELLOW, "M-17.5 96Q-8 100-2 88 2 100 11 98 3 124-14 148-19 122-17.5 96Z"),
      line("M-4 104Q-6 120-12 134", 1.2),
      shape(YELLOW, "M-18-74H18V-44Q8-46 0-32-8-46-18-44Z"),
      outlined(1.3, disc(RED, 0, -53, 5)),
      shape(YELLOW, "M-17-12H18V0H-17Z"),
      band(YELLOW, 3.4, "M30-82C48-104 36-132 8-134"),
      shape(RED, "M-7-126H7Q12-104 7-84H-7Q-12-104-7-126Z"),
      line("M-8-114 8-120M-9-105 9-111M-9-96 9-102M-8-87 9-93", 1.6, YELLOW),
      shape(
        YELLOW,
        "M0-92Q10-84 26-85 40-86 44-76L38-70Q30-76 14-73L0-66-14-73Q-40-68-47-88L-40-92Q-36-82-22-85-8-85 0-92Z",
      ),
      disc(YELLOW, -44, -92, 6),
      disc(YELLOW, 43, -71, 6),
      disc(YELLOW, 0, -135, 11.5),
      outlined(1.3, disc(GREEN, 0, -135, 5), disc(GREEN, 0, -79, 4.5)),
    ),
    belt("M-66.2 33C-60 60-20 52 10 48S70 58 62 86C56 104 38 98 38 120"),
    shape(YELLOW, "M28 116H48V130L38 143 28 130Z"),
    outlined(1.3, disc(GREEN, 38, 127, 3.5)),
    place({ x: 2, y: 49, turn: -8 }, band(YELLOW, 3.2, "M-9-13H9V13H-9ZM-9 0H12")),
  );

/** Growing up from the origin. @param {string} colour */
const oakLeaf = (colour) =>
  outlined(
    1.5,
    shape(
      colour,
      "M0 0Q-12-4-8-11-19-16-10-23-17-32-7-33-6-45 0-46 6-45 7-33 17-32 10-23 19-16 8-11 12-4 0 0Z",
    ),
    line("M0 0V-37M-7-16 0-9 7-16M-6-27 0-20 6-27", 1),
  );

/** @type {[number, number, number, string][]} where each leaf of the branch grows, and its colour */
const LEAVES = [
  [-58, -52, -12, YELLOW],
  [-50, -30, -112, GREEN],
  [66, -34, 8, YELLOW],
  [58, -6, 140, GREEN],
  [-30, 46, -62, YELLOW],
  [-22, 54, -142, GREEN],
  [46, 74, 128, YELLOW],
];

const branch = () =>
  outlined(
    2.2,
    band(RED, 2.2, "M-14-18Q-52-18-58-52M30 4Q64 2 66-34M10 52Q-14 60-30 46M26 62Q38 64 46 74"),
    ...LEAVES.map(([x, y, turn, colour]) => place({ x, y, turn, scale: 0.95 }, oakLeaf(colour))),
    shape(RED, "M4 54Q0 100-32 132-26 148-8 146 26 112 35 58Z"),
    line("M25 80Q16 112-6 136M17 86Q10 106-4 122M29 76l-5-1M26 88l-5-1", 1.2),
    shape(
      GREEN,
      "M4 66C8 36 4 12-4-8L-26-14-22-32-11-30Q-16-48-26-62-34-70-32-80-38-98-48-114L12-146Q24-124 30-104 36-98 35-88L50-100 60-84 41-62Q46-36 44-18 50-8 43 4 42 40 34 70Z",
    ),
    patch(DARK_GREEN, "M26 66C38 0 30-70 0-134L12-143Q34-100 40-62 47 0 33 68Z"),
    outlined(
      1.6,
      shape(YELLOW, "M50-100C58-104 67-88 60-84S43-96 50-100Z"),
      shape(YELLOW, "M-22-32C-14-30-18-11-26-14S-29-34-22-32Z"),
    ),
    place(
      { x: -18, y: -130, turn: -28 },
      shape(YELLOW, "M-34 0a34 13 0 1 0 68 0 34 13 0 1 0-68 0Z"),
      line(
        "M-22 0a22 7.5 0 1 0 44 0 22 7.5 0 1 0-44 0M-9 0a9 2.5 0 1 0 18 0 9 2.5 0 1 0-18 0",
        1.1,
      ),
    ),
    line(
      "M-30-104Q-22-88-20-76-6-56 0-34M-14-108l5 12M6-20Q16 4 15 40M4-114Q20-90 20-62M12-50Q24-20 23 14",
      1.3,
    ),
    line("M-35-104Q-28-90-26-78M-2-20Q8 0 10 22", 2.2, YELLOW),
    outlined(
      1.5,
      shape(YELLOW, "M-3-90C9-90 15-64 6-60S-13-86-3-90Z"),
      shape(OCHRE, "M-1-82C4-81 8-70 4-68S-5-79-1-82Z"),
    ),
    shape(YELLOW, "M2 56Q19 66 38 62L35 76Q17 80 0 69Z"),
    shape(WINE, "M-32 132C-26 126-4 140-8 146S-37 140-32 132Z"),
  );

/** @returns {Record<string, string>} */
export const aces = () => ({ AD: eagle(), AH: urn(), AS: sheathedSword(), AC: branch() });
