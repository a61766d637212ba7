/** A horse facing left, hooves at y = 139, stepping out or rearing. */
import { INK, RED, WHITE, YELLOW } from "../art/inks.js";
import { band, disc, dot, line, outlined, patch, place, shape } from "../art/svg.js";

/** @typedef {{hide: string, shade: string, mane: string, cloth: string}} Coat */

const BODY =
  "M-60-52C-38-58-20-36-10-2Q10 12 36 4C58-2 75 10 75 34Q75 52 62 62L38 60Q5 76-30 68C-50 66-60 48-54 28Q-47 6-55-17" +
  "Q-58-9-68-9L-76 1Q-77 7-83 6-93 5-91-4L-78-36Q-72-50-60-52Z";
const HIND =
  "M37 36Q32 64 49 82 56 90 57 100V121Q56 127 52 131L62 132Q66 126 64.5 121L65.5 102Q72 94 67 88 64 74 74 46";
const HIND_HOOF = "M52 130 47 139H62L63 131Z";
const FORE =
  "M-47 50Q-44 76-40 94-42 100-39 105L-38 121Q-39 127-43 131H-32Q-29 126-31 121V104Q-29 99-30 94-24 76-22 52";
const FORE_HOOF = "M-43 130-48 139H-33L-32 131Z";
const RAISED =
  "M-50 38Q-66 49-79 55-86 58-84 66L-78 89Q-78 95-71 98L-65 90Q-70 89-71 85L-74 67Q-54 68-34 62";
const RAISED_HOOF = "M-72 98-64 105-57 93-65 89Z";
const MANE =
  "M-63-53C-38-68-10-44-2-2L-13-3-13 4-21-10-23-3-29-21-32-14-37-31-41-25-45-40-50-35-53-46Z";
const TAIL =
  "M68 12C90 0 94 30 90 52Q87 78 92 100 84 96 82 86 82 98 85 108 72 96 76 66 80 36 72 24Z";

/** Turns the parts about a point. @param {number} turn @param {number} x @param {number} y @param {...string} parts */
const about = (turn, x, y, ...parts) => place({ x, y, turn }, place({ x: -x, y: -y }, ...parts));

/** @param {Coat} coat */
const head = ({ hide, mane }) =>
  [
    outlined(
      1.5,
      shape(hide, "M-69-48Q-72-58-68-66-62-60-61-50Z"),
      shape(hide, "M-62-48Q-64-60-57-68-52-58-55-47"),
    ),
    outlined(1.3, shape(mane, "M-61-53Q-76-56-80-38-74-44-71-43-66-46-61-53Z")),
    outlined(1, shape(WHITE, "M-75-31Q-71-38-65-35-68-29-75-31Z")),
    dot(INK, -70.3, -33.2, 2.2),
    line("M-87-4Q-85-8-83-5M-85 5-79-2M-55-17Q-53-25-57-30", 1.2),
    band(RED, 1.6, "M-56-45-75-6M-85-16-72-8"),
    outlined(1.2, disc(YELLOW, -76, -4, 2.8)),
  ].join("");

/** @param {string} cloth */
const harness = (cloth) =>
  [
    band(cloth, 4, "M-55 32Q-36 34-14 18M36 20Q56 30 74 26"),
    outlined(1.2, disc(YELLOW, -45, 36, 4.5), disc(YELLOW, 57, 30, 4)),
    shape(YELLOW, "M-17-2Q10 10 42 2L44 52Q14 60-17 52Z"),
    outlined(1.2, shape(cloth, "M-11 0Q10 10 36 3L38 47Q14 53-11 47Z")),
  ].join("");

/** @param {Coat} coat @param {boolean} rearing */
export function horse(coat, rearing) {
  const { hide, shade, mane, cloth } = coat;
  const tilt = rearing ? 15 : 0;
  const farFore = rearing
    ? about(-42, -36, 52, shape(shade, RAISED), shape(INK, RAISED_HOOF))
    : shape(shade, FORE) + shape(INK, FORE_HOOF);
  return [
    shape(mane, TAIL),
    line("M80 18Q87 34 83 58T82 80", 0.9),
    about(14, 50, 40, place({ x: -4, y: 2 }, shape(shade, HIND), shape(INK, HIND_HOOF))),
    about(
      tilt,
      52,
      40,
      farFore,
      shape(hide, BODY),
      patch(shade, "M-28 67Q5 75 37 59L36 52Q5 66-28 67ZM-54-15Q-46 6-52 26-40 6-54-22Z"),
      shape(hide, RAISED),
      shape(INK, RAISED_HOOF),
      line(
        "M-34 62Q-26 54-27 42M-44-12l6 2M-43-6l7 2M-42 0l7 2M-42 6l7 2M-42 12l6 2M-44 46l5-3M-41 51l5-3",
        1,
      ),
      outlined(1.4, shape(mane, MANE)),
      line("M-48-52Q-38-46-35-36M-32-46Q-24-36-23-22M-18-28Q-13-18-13-10", 0.9),
      head(coat),
    ),
    shape(hide, HIND),
    shape(INK, HIND_HOOF),
    line("M62 48l6-2M60 54l6-2M58 60l6-2", 1),
    about(tilt, 52, 40, harness(cloth)),
  ].join("");
}
