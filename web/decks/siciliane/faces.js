/** The Siciliane: small and unframed, with plenty of white and a vignette between the pips. */
import { hatch } from "../art/curves.js";
import { ringOfBeads, wheel } from "../art/ornaments.js";
import { print } from "../art/press.js";
import { box, dot, line, mirrored, patch, place, rosette, star } from "../art/svg.js";
import { aces } from "./aces.js";
import { coppe } from "./coppe.js";
import { courts } from "./courts.js";
import { denari } from "./denari.js";
import { BLUE, GREEN, RED, WHITE, YELLOW } from "./inks.js";
import { mazze, spade } from "./long-suits.js";

const NIGHT = "#1d3f7a";

const end = [
  patch(YELLOW, hatch([-77, -147], [63, -147], 11, "l7 13 7-13z")),
  place({ y: -99 }, patch(YELLOW, rosette(8, 12, 28)), dot(BLUE, 0, 0, 9)),
  mirrored(place({ x: 52, y: -92 }, patch(WHITE, star(4, 6, 17)), dot(GREEN, 0, 0, 4))),
].join("");

/** The wheel and the toothed borders of a Sicilian cart. */
const back = place(
  { x: 102, y: 157 },
  patch("#b92620", box(-92, -147, 184, 294, 6)),
  end,
  place({ turn: 180 }, end),
  mirrored(patch(YELLOW, hatch([92, -133], [92, 119], 19, "l-13 7 13 7z"))),
  dot(YELLOW, 0, 0, 66),
  dot(NIGHT, 0, 0, 62),
  ringOfBeads(WHITE, 5, 24, 56),
  dot(YELLOW, 0, 0, 50),
  dot(RED, 0, 0, 46),
  wheel(12, (i) => line("M0-12V-46", 4, YELLOW) + dot(i % 2 ? WHITE : NIGHT, 0, -31, 4.4)),
  dot(YELLOW, 0, 0, 15),
  dot(NIGHT, 0, 0, 9),
);

/** @param {import("../index.js").Descriptor} deck */
export const parts = (deck) =>
  print("siciliane", deck, {
    suits: { D: denari, H: coppe, S: spade, C: mazze },
    pictures: { ...aces(), ...courts() },
    back,
    paper: WHITE,
    index: { x: -86, y: -138, scale: 0.46 },
  });
