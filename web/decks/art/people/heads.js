/** Heads, turned three quarters to the left, 40 from brow to chin about the origin. For the Napoletane and the French. */
import { BLUSH, INK, RED, SKIN, WHITE, YELLOW } from "../inks.js";
import { line, outlined, patch, shape } from "../svg.js";

const neck = shape(SKIN, "M-5 16V30Q3 36 11 28L10 8Z");

const face = [
  shape(SKIN, "M-12-18Q-15.5-10-14-4-15.5 2-14 7-12 16-7 20-3 22 2 19.5 12 15 14 4L15-18Z"),
  patch(BLUSH, "M2 7a4 3.2 0 1 0 8 0 4 3.2 0 1 0-8 0"),
  patch(WHITE, "M-12.5-2Q-9.5-5.5-6.5-2-9.5 0-12.5-2M0-2Q4-6 8.5-2 4 .5 0-2"),
  patch(
    INK,
    "M-11.7-2.3a1.7 1.8 0 1 0 3.4 0 1.7 1.8 0 1 0-3.4 0M1.4-2.3a1.9 1.9 0 1 0 3.8 0 1.9 1.9 0 1 0-3.8 0",
  ),
  line(
    "M-13-2.4Q-9.5-5.6-6.5-2.4M0-2.4Q4-6 8.8-2.2M-.5-7.5Q4.5-10.5 10-7M-13.3-7.5Q-9-10-5.5-7-4.5-2-8 6-6 8.5-2.5 7.2",
    1.05,
  ),
].join("");

const lips =
  patch(RED, "M-8.5 12.3Q-6 10.5-4.5 11.4-3 10.5 1 12.2-4 17.5-8.5 12.3") +
  line("M-8.5 12.3Q-4 13.7 1 12.1", 0.7);

/** @param {string} hair @param {string} behind @param {string} before @param {string} [throat] */
const head = (hair, behind, before, throat = neck) =>
  outlined(1.35, shape(hair, behind), throat, face, lips, before);

const BOB = "M-13-18C-21-8-16 0-19 7-21 15-13 18-8 14H10L16 10 14-20Z";

/** @param {string} hair */
const fringe = (hair) =>
  shape(
    hair,
    "M-16-10Q-6-11 0-16 4-10 11-9 14-2 11 5 8 13 13 18C22 21 28 13 23 6 21 0 24-10 16-20H-12Z",
  ) + line("M16-8Q19-1 16 6 15 11 19 12", 0.9);

/** @param {string} hair */
export const youth = (hair) => head(hair, BOB, fringe(hair));

/** @param {string} hair */
export const moustached = (hair) =>
  youth(hair) +
  outlined(0.8, shape(hair, "M-4.5 8.5Q1 9.5 7 8 4 14-4.5 11-11 14-14 8.5-9 10-4.5 8.5Z"));

/** @param {string} hair @param {number} [length] how far down the beard reaches */
export const bearded = (hair, length = 32) =>
  head(
    hair,
    BOB,
    shape(
      hair,
      `M-14.5 6Q-12 13-8 15-4 18 2 15 9 13 12 2L15 4Q16 20 6 ${length - 6}Q1 ${length - 3}-5 ${length}Q-18 ${length - 10}-14.5 6Z`,
    ) +
      line(
        `M-9 18Q-9 22-7 ${length - 6}M-3 20V${length - 6}M4 18Q4 21 2 ${length - 8}M10 14 8 19`,
        0.8,
      ) +
      outlined(1, shape(hair, "M-4.5 8.5Q3 8 7 15 0 14.5-4.5 11-8 14.5-14 15-11 8.5-4.5 8.5Z")) +
      fringe(hair),
    shape(hair, "M-6 16 0 26Q14 26 16 12Z"),
  );

/** @param {string} hair */
export const lady = (hair) =>
  head(
    hair,
    "M-12-19C-22-8-16 4-19 14-22 26-14 32-6 28H14V-20Z",
    shape(
      hair,
      "M-16-4Q-8-8-5-15 0-8 11-6 14 2 11 12 9 26 18 34C27 30 25 22 23 14 20 2 26-14 13-22Q0-27-11-21-18-14-16-4Z",
    ) + line("M17-6Q19 4 17 12 15 21 19 27", 0.9),
  );

/** @param {string} lining */
export const crown = (lining) =>
  outlined(
    1.35,
    shape(lining, "M-14-20C-16-42 19-42 17-20Z"),
    shape(YELLOW, "M-15-18-22-38-12-28-9-41-3.5-29 2-44 7-29 13-41 15-28 25-38 18-18Z"),
    shape(YELLOW, "M-16-21Q1-25 19-21L18.5-13Q1-17-15.5-13Z"),
    line("M-22-38h.01M-9-41h.01M2-44h.01M13-41h.01M25-38h.01", 5.4),
    line("M-22-38h.01M-9-41h.01M2-44h.01M13-41h.01M25-38h.01", 3, YELLOW),
    line("M-10-18h.01M1-19h.01M12-18h.01", 3.6, RED),
  );

/** @param {string} colour */
const plume = (colour) =>
  shape(
    colour,
    "M8-22C8-42 30-47 40-32Q44-24 40-15 39-22 35-23 35-20 33-18 32-26 27-27 26-24 24-22 20-29 8-22Z",
  ) + line("M10-24Q22-42 37-29", 0.8);

/** A soft cap. @param {string} colour @param {string} [feather] its colour, if there is one */
export const cap = (colour, feather) =>
  outlined(
    1.35,
    feather ? plume(feather) : "",
    shape(colour, "M-15-16C-32-20-22-34-2-34 16-35 31-24 19-13Z"),
    line("M-12-21Q-14-26-10-30M-2-22Q-2-28 1-31", 0.9),
    shape(YELLOW, "M-16-18Q2-24 20-15L19-9.5Q2-18-15.5-12.5Z"),
  );

/** A rider's hat, broad in the brim. @param {string} colour @param {string} feather */
export const hat = (colour, feather) =>
  outlined(
    1.35,
    plume(feather),
    shape(colour, "M-13-18C-15-40 15-41 17-16Z"),
    shape(YELLOW, "M-13.5-24Q2-28 16-22L17-16H-13Z"),
    shape(colour, "M-29-17Q-2-27 31-11 26-6 17-10 0-17-15-12.5-25-11-29-17Z"),
  );
