/**
 * Large heads in three views, for the regional decks. Eyes are at y = 0, the chin at 30, and a hat
 * sits at -14. Those that are turned look to the left.
 */
import { grain, tube } from "../curves.js";
import { BLUSH, INK, RED, SKIN, WHITE } from "../inks.js";
import { disc, dot, line, mirrored, outlined, patch, place, shape } from "../svg.js";

/**
 * @typedef {object} Looks
 * @property {string} hair its colour
 * @property {"curls" | "bob" | "long"} cut
 * @property {"moustache" | "beard"} [whiskers]
 * @property {string} [skin]
 */

/** @param {string} outline @param {string} lid @param {number} x of the pupil */
const eye = (outline, lid, x) =>
  outlined(0.6, shape(WHITE, outline)) + dot(INK, x, -0.6, 2.2) + line(lid, 1.4);

/** @param {number} x */
const lips = (x) =>
  place(
    { x },
    patch(RED, "M-6 19Q-2 16.5 0 17.8 2 16.5 6 19 0 25-6 19Z"),
    line("M-7 18.6Q0 21 7 18.6", 0.9),
  );

/** @param {string} hair @param {number} x */
const moustache = (hair, x) =>
  place(
    { x },
    outlined(0.9, mirrored(shape(hair, "M0 14.5Q5 13 9 16 13 17 15 14 14 22 6 19.5L0 17Z"))),
  );

const VIEWS = {
  quarter: {
    outline: "M-17-20Q-21-10-19-2-21 6-18 13-14 26-7 29 0 31 8 25 17 19 19 6L20-20Z",
    features:
      dot(BLUSH, 8, 11, 4.4) +
      eye("M-17 0Q-13-4.5-8.5 0-13 2.5-17 0Z", "M-17.5 0Q-13-4.5-8.5 0", -13.4) +
      eye("M1 0Q6.5-5 12 0 6.5 3 1 0Z", "M1 0Q6.5-5 13 0", 5) +
      line("M-18-6Q-12-9-7.5-5-6 2-10.5 11-8 14-4 12.5-1 13-1.5 10M0-6Q7-10 14-5", 1.2) +
      line("M-7 25.5Q-4 24.5-2 25.5", 0.7),
    lips: lips(-4.5),
    /** @param {string} hair */
    moustache: (hair) => moustache(hair, -5),
    beard:
      "M-19 9Q-15 19-10 22-4 25 3 22 14 19 17 4L21 6Q24 26 12 37 8 44 2 43-3 50-8 44-15 43-16 35-23 24-19 9Z",
    sides: [
      [-17, -1],
      [19, 1],
    ],
  },
  profile: {
    outline:
      "M-15-20Q-19-10-17.5-3L-24 9Q-23 12-18 12.5L-19.5 16-17 18-18.5 20.5-16.5 22.5Q-19 30-11 30 2 29 10 19L18 0 14-20Z",
    features:
      dot(BLUSH, -4, 11, 4.4) +
      eye("M-13.5-1.5Q-9-4.5-4 0-9 2.5-13 1.8Z", "M-14.5-1.5Q-9-4.5-3 0", -11) +
      line("M-16-6Q-9-10-2-5M-19 10Q-16 7.5-14.5 11", 1.2),
    lips: patch(RED, "M-19 16-12 18.3-18 21-16.5 18Z") + line("M-17 18Q-13 19-10.5 17.5", 0.9),
    /** @param {string} hair */
    moustache: (hair) =>
      outlined(0.9, shape(hair, "M-19 13Q-12 12-8 16-4 17-2 14-2 23-11 19L-20 17Z")),
    beard: "M-18 22Q-8 24-3 17 3 13 4 2L11 4Q16 24 4 35-2 44-9 43-15 49-21 45-24 34-18 22Z",
    sides: [
      [10, 1],
      [17, 1],
    ],
  },
  front: {
    outline: "M-19-20V2C-19 18-9 30 0 30S19 18 19 2V-20Z",
    features:
      mirrored(
        dot(BLUSH, 12, 10, 3.8),
        eye("M4 0Q9-5 14.5 0 9 3 4 0Z", "M4 0Q9-5 15 0", 9),
        line("M16-5Q9-10 3-5.5M0 13Q5 13 4 9.5", 1.2),
      ) + line("M-3-5.5Q-2 3-4 9.5", 1.1),
    lips: lips(0),
    /** @param {string} hair */
    moustache: (hair) => moustache(hair, 0),
    beard:
      "M-19 5Q-16 20-7 22 0 25 7 22 16 20 19 5 25 24 15 36 12 46 5 45 0 52-5 45-12 46-15 36-25 24-19 5Z",
    sides: [
      [-20, -1],
      [20, 1],
    ],
  },
};

/** The hair down the right of a face, from the temple. @param {Looks} looks */
function locks({ hair, cut }) {
  if (cut === "curls")
    return [
      [3, 17],
      [6, 8],
      [5, -2],
      [2, -11],
    ]
      .map(([x, y]) => disc(hair, x, y, 6.6) + line(`M${x - 2} ${y + 2}q4 2 4-3`, 0.8))
      .join("");
  const spine =
    cut === "bob" ? "0 -14 5, 4 0 6, 4 12 6, 7 21 7" : "0 -14 5, 5 0 6.5, 4 14 6, 9 27 7, 7 41 3";
  return shape(hair, tube(spine)) + line(grain(spine, -0.3, 0.35), 0.7);
}

/** @param {keyof typeof VIEWS} view @param {Looks} looks */
export function head(view, looks) {
  const { outline, features, beard, sides, ...mouth } = VIEWS[view];
  const { hair, whiskers, skin = SKIN } = looks;
  const [far, near] = sides.map(([x, side]) => place({ x, flip: side < 0 }, locks(looks)));
  const chin = { quarter: -4, profile: -9, front: 0 }[view];
  return outlined(
    1.4,
    view === "quarter" ? far : "",
    shape(skin, "M-9 20-10 40Q2 50 14 40L12 10Z"),
    shape(skin, outline),
    features,
    whiskers === "beard"
      ? shape(hair, beard) +
          place({ x: chin }, line("M-8 27q-3 6 0 12M0 28q-2 8 0 15M7 27q3 5-1 12", 0.8))
      : "",
    mouth.lips,
    whiskers ? mouth.moustache(hair) : "",
    shape(hair, "M-19-11C-26-38 26-40 24-9Q8-9-4-19-9-12-19-11Z"),
    near,
    view === "quarter" ? "" : far,
  );
}
