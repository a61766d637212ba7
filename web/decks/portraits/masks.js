/** The masks of the commedia dell'arte. Each has a ground and a hat of its own, to be known at 36 px. */
import {
  BLUE,
  BROWN,
  DARK_BROWN,
  GREEN,
  GREY,
  INK,
  NAVY,
  OCHRE,
  PALE_BLUE,
  RED,
  SKIN,
  WHITE,
  YELLOW,
} from "../art/inks.js";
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
  rosette,
  shape,
  times,
} from "../art/svg.js";

const BLACK = "#2d2729";
const SHEEN = "#8c8388";
const HALF_MASK = "M-23-13Q0-24 23-13L23 3Q17 11 6 7H-6Q-17 11-23 3Z";
const SNUB = "M-3-2Q-8 9-3 11H3Q8 9 3-2";
const BEAK = "M-3-5Q-7 6 1 15 8 6 3-5";

/** @param {string} colour @param {string} nose @param {string} [brows] */
const halfMask = (colour, nose, brows = SHEEN) =>
  shape(colour, HALF_MASK) +
  outlined(1.2, shape(colour, nose)) +
  mirrored(line("M4-9Q11-14 18-8", 1.8, brows)) +
  line("M0 0V7", 1.4, SHEEN);

const ruff = outlined(
  1.2,
  times(7, (i) => {
    const step = [-3, 3, -2, 2, -1, 1, 0][i];
    return place(
      { x: step * 7.5, y: 36 - step * step * 0.8, turn: step * -15 },
      oval(WHITE, 0, 0, 5, 7.5),
    );
  }),
);

const lozenges = outlined(
  1,
  times(7, (i) =>
    shape([GREEN, YELLOW, BLUE][i % 3], `M${i * 12 - 36} ${i % 6 ? 35 : 37}l6 9-6 9-6-9Z`),
  ) + times(8, (i) => shape([BLUE, RED, GREEN][i % 3], `M${i * 11.5 - 40} 55l5 8-5 9-5-9Z`)),
);

/** @param {number} x @param {number} y */
const rose = (x, y) =>
  place(
    { x, y },
    outlined(1.2, shape(GREEN, "M0 0Q14-4 15 9 4 11 0 0Z"), shape(RED, rosette(5, 6, 12.5))),
    line("M0 0Q3-2 3 1T-2 3-3-3", 1),
  );

/** @type {Record<string, import("./sitter.js").Sitter>} */
export const masks = {
  arlecchino: {
    ground: "#f2b632",
    coat: RED,
    clothes: lozenges + ruff,
    mask: halfMask(BLACK, SNUB),
    hair:
      shape(WHITE, "M20-32Q26-50 41-44 40-30 24-26Z") +
      shape(RED, "M-39-15Q-26-22-19-36 0-52 19-36 26-22 39-15 0-23-39-15Z") +
      outlined(
        1.1,
        shape(GREEN, "M0-44 9-32 0-19-9-32Z"),
        mirrored(shape(BLUE, "M9-32 17-37 25-27 18-18Z"), shape(YELLOW, "M0-19 9-32 18-18Z")),
      ),
  },
  pulcinella: {
    ground: "#2f86c4",
    coat: WHITE,
    clothes:
      shape(RED, "M-10 31 0 47 10 31Q0 39-10 31Z") +
      mirrored(shape(WHITE, "M10 29 0 47Q16 50 25 34Z"), line("M33 42 31 54", 1.1)),
    mask: halfMask(BLACK, BEAK) + line("M-8-15Q0-18 8-15", 1.2, SHEEN),
    hair:
      shape(WHITE, "M-23-18C-20-44 4-53 26-46Q40-41 42-27 32-35 19-34 22-26 23-18Z") +
      line("M19-34Q12-38 6-37", 1.2) +
      shape(WHITE, "M-25-21Q0-30 25-21V-13Q0-22-25-13Z"),
  },
  colombina: {
    ground: "#ee8f9f",
    coat: GREEN,
    lipstick: true,
    behind:
      place({ y: -17 }, shape(WHITE, rosette(13, 27, 35))) +
      mirrored(
        disc(DARK_BROWN, 25, 19, 7),
        disc(DARK_BROWN, 27, 8, 7.5),
        disc(DARK_BROWN, 25, -4, 8),
      ),
    clothes:
      shape(SKIN, "M-19 32Q0 60 19 32L9 29H-9Z") +
      band(WHITE, 3.4, "M-21 33Q0 60 21 33") +
      line("M-9 32Q0 39 9 32", 2.6, RED),
    hair:
      mirrored(shape(DARK_BROWN, "M0-33Q26-34 25-4 10-12 0-23Z")) +
      place({ y: -35 }, outlined(1.3, mirrored(shape(RED, "M0 0 13-7V6Z")), disc(RED, 0, 0, 3.2))),
  },
  pantalone: {
    ground: "#57b0a2",
    coat: BLACK,
    behind: mirrored(shape(WHITE, "M20-18Q35-10 30 4 36 12 33 19 22 20 18 10Z")),
    clothes: shape(RED, "M-11 30-24 34-20 76H20L24 34 11 30Q0 40-11 30Z"),
    mask:
      halfMask(DARK_BROWN, BEAK, DARK_BROWN) +
      outlined(1, mirrored(shape(WHITE, "M3-9Q10-19 25-15 16-8 3-9Z"))),
    beard:
      outlined(1.3, shape(WHITE, "M-11 24Q0 28 11 24 10 40 17 48-6 48-11 24Z")) +
      line("M-2 31Q0 39 6 43", 0.9),
    moustache: outlined(1, mirrored(shape(WHITE, "M1 12Q12 8 21 19 9 17 1 15Z"))),
    hair:
      shape(RED, "M-24-16Q-27-34-19-43 0-49 19-43 27-34 24-16 0-25-24-16Z") +
      line("M-24-24Q0-33 24-24", 1.2),
  },
  balanzone: {
    ground: "#d9583b",
    coat: BLACK,
    behind: oval(BLACK, 0, -21, 47, 14),
    clothes: place({ y: -4, scale: 1.2 }, ruff),
    beard: mirrored(dot("#e8705a", 15, 11, 5.6)),
    mask:
      shape(BLACK, "M-22-17H22V-4Q20 4 12 4H-12Q-20 4-22-4Z") +
      outlined(1.2, shape(BLACK, SNUB)) +
      line("M0-3V7", 1.4, SHEEN),
    moustache: outlined(
      1,
      mirrored(shape(GREY, "M0 12Q8 8 15 13 21 15 23 8 26 21 13 19Q5 17 0 15Z")),
    ),
    hair:
      shape(BLACK, "M-23-24C-25-50 25-50 23-24Z") +
      shape(BLACK, "M-46-22Q0-36 46-22 0-10-46-22Z") +
      line("M-21-30Q0-35 21-30M-38-21Q0-13 38-21", 1.4, SHEEN),
  },
  brighella: {
    ground: "#7c56a6",
    coat: WHITE,
    behind: mirrored(shape(BLACK, "M20-18Q32-6 27 12L18 10Z")),
    clothes: line("M-15 40H15M-15 47H15M-15 54H15M-27 35V70M27 35V70", 3.6, GREEN),
    mask: halfMask("#5f8a32", SNUB, INK),
    moustache: outlined(
      0.8,
      mirrored(shape(INK, "M0 12Q7 10 13 14 19 15 19 9 23 19 12 17.5Q5 16 0 14Z")),
    ),
    hair:
      shape(WHITE, "M-22-19C-50-28-28-46 2-46 34-46 46-27 22-19Z") +
      line("M-14-24Q-26-34-16-42M0-25V-44M14-24Q26-34 18-42", 3.6, GREEN) +
      shape(GREEN, "M-24-22Q0-29 24-22V-14Q0-21-24-14Z"),
  },
  gianduja: {
    ground: "#a9d3ea",
    coat: BROWN,
    brows: DARK_BROWN,
    behind:
      band(DARK_BROWN, 4, "M22 12Q42 20 42 0") +
      outlined(1.2, shape(RED, "M42 7 34 1V12L49 2V13Z")),
    clothes:
      shape(YELLOW, "M-12 31-15 76H15L12 31Q0 40-12 31Z") +
      mirrored(line("M14 32 17 76", 3.4, RED), outlined(1.2, shape(GREEN, "M0 38 11 33V44Z"))),
    beard: mirrored(dot("#ec7f68", 14.5, 10, 5.4)) + dot("#ec7f68", 0, 7, 3.6),
    hair:
      mirrored(oval(DARK_BROWN, 24, -3, 6, 4.5), oval(DARK_BROWN, 23, -11, 7, 4.5)) +
      shape(DARK_BROWN, "M-20-30C-18-50 18-50 20-30Z") +
      shape(
        DARK_BROWN,
        "M0-15Q-24-23-41-17-38-32-24-37-8-36 0-26 8-36 24-37 38-32 41-17 24-23 0-15Z",
      ) +
      mirrored(line("M0-24Q8-35 24-36 37-31 40-18", 2.8, RED)) +
      dot(RED, -23, -28, 6.4) +
      dot(WHITE, -23, -28, 4.2) +
      dot(GREEN, -23, -28, 2.2),
  },
  rosaura: {
    ground: NAVY,
    coat: PALE_BLUE,
    lipstick: true,
    brows: BROWN,
    behind:
      oval(YELLOW, 0, -35, 16, 12) +
      line("M-8-41Q0-46 8-41", 1.2, OCHRE) +
      mirrored(...[29, 20, 11].map((y) => oval(YELLOW, 25, y, 6.5, 5.5))),
    clothes:
      shape(SKIN, "M-24 33Q0 64 24 33L9 29H-9Z") +
      band(BLUE, 3, "M-26 34Q0 64 26 34") +
      [
        [6, INK],
        [4.2, WHITE],
      ]
        .map(([size, colour]) =>
          beads(`${colour}`, +size, [
            [-10, 33],
            [-5.5, 37],
            [0, 38.5],
            [5.5, 37],
            [10, 33],
          ]),
        )
        .join(""),
    beard: dot(INK, 13, 15, 1.2),
    hair:
      mirrored(
        shape(YELLOW, "M0-34C24-42 37-14 25 5Q22-16 0-22Z"),
        line("M6-29Q24-28 27-9", 1.2, OCHRE),
      ) + rose(20, -29),
  },
};
