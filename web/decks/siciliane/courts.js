/** Who holds what, and the ground under each rank. Coppe and mazze face the other way. */
import { hatch } from "../art/curves.js";
import { head } from "../art/people/faces.js";
import { grip, palm } from "../art/people/limbs.js";
import { line, place, shape, use } from "../art/svg.js";
import { CUP } from "./coppe.js";
import { COIN } from "./denari.js";
import { arm, bonnet, cavallo, crown, donna, helmet, re } from "./figures.js";
import { BLUE, BROWN, GOLD, GREEN, GREY, RED, WHITE, YELLOW } from "./inks.js";
import { club, sword } from "./long-suits.js";

/** @typedef {import("./figures.js").Figure["holds"]} Holds */

/** @type {Record<string, string>} */
const GROUNDS = { J: RED, Q: YELLOW, K: GREEN };

/** @param {string} colour */
const ground = (colour) =>
  shape(
    colour,
    "M-72 132Q-66 120-44 121-20 114 10 118 56 112 73 122 74 138 56 141 20 148-14 143-60 148-72 132Z",
  ) + line(hatch([-56, 137], [40, 137], 5, "q6-2 12 0"), 0.9);

/** @param {string} thing standing on the origin @param {number} x @param {number} y @returns {Holds} */
const shows = (thing, x, y) => (colour) =>
  arm(colour, [-38, -34], [x + 3, y + 15]) + place({ x, y }, thing, place({ scale: 0.66 }, palm()));

/** @param {string} thing upright about its grip @param {number} x @param {number} y @param {number} turn @returns {Holds} */
const wields = (thing, x, y, turn) => (colour) =>
  arm(colour, [-32, -32], [x + 10, y]) +
  place({ x, y }, place({ turn }, thing), place({ scale: 0.66 }, grip()));

const coin = use(COIN, { y: -27, scale: 0.72 });
const cup = use(CUP, { y: -33, scale: 0.82 });
const mace = place({ y: -38 }, club(112, GREEN, RED));

const FIGURES = {
  JD: () =>
    donna(
      {
        head: head("quarter", { hair: BROWN, cut: "long" }) + bonnet(RED),
        holds: shows(coin, -60, -58),
      },
      { tunic: GREEN, sleeves: RED, sash: RED },
    ),
  JH: () =>
    donna(
      {
        head: head("profile", { hair: GOLD, cut: "long" }) + bonnet(GREEN),
        holds: shows(cup, -60, -50),
      },
      { tunic: BLUE, sleeves: WHITE, sash: RED },
    ),
  JS: () =>
    donna(
      {
        head: head("quarter", { hair: GOLD, cut: "long" }) + bonnet(BLUE),
        holds: wields(sword(122), -54, -8, 182),
      },
      { tunic: RED, sleeves: GREEN, sash: GREEN },
    ),
  JC: () =>
    donna(
      {
        head: head("quarter", { hair: BROWN, cut: "long" }) + bonnet(GREEN),
        holds: wields(mace, -56, -30, -5),
      },
      { tunic: RED, sleeves: BLUE, sash: BLUE },
    ),
  QD: () =>
    cavallo(
      {
        head: head("profile", { hair: BROWN, cut: "curls" }) + bonnet(RED),
        holds: shows(coin, -64, -70),
      },
      "walking",
    ),
  QH: () =>
    cavallo(
      {
        head: head("quarter", { hair: BROWN, cut: "bob" }) + bonnet(GREEN),
        holds: shows(cup, -64, -62),
      },
      "prancing",
    ),
  QS: () =>
    cavallo(
      {
        head: head("quarter", { hair: BROWN, cut: "curls", whiskers: "moustache" }) + helmet(RED),
        holds: wields(sword(104), -58, -48, -4),
      },
      "prancing",
    ),
  QC: () =>
    cavallo(
      {
        head: head("profile", { hair: GOLD, cut: "curls", whiskers: "moustache" }) + helmet(GREEN),
        holds: wields(mace, -60, -42, -3),
      },
      "walking",
    ),
  KD: () =>
    re(
      {
        head: head("quarter", { hair: BROWN, cut: "curls", whiskers: "beard" }) + crown,
        holds: shows(coin, -60, -60),
      },
      false,
    ),
  KH: () =>
    re(
      {
        head: head("quarter", { hair: GREY, cut: "bob", whiskers: "beard" }) + crown,
        holds: shows(cup, -60, -52),
      },
      true,
    ),
  KS: () =>
    re(
      {
        head: head("front", { hair: BROWN, cut: "curls", whiskers: "moustache" }) + crown,
        holds: wields(sword(100), -56, -28, 0),
      },
      true,
    ),
  KC: () =>
    re(
      {
        head: head("profile", { hair: BROWN, cut: "bob", whiskers: "beard" }) + crown,
        holds: wields(mace, -56, -28, -4),
      },
      false,
    ),
};

export const courts = () =>
  Object.fromEntries(
    Object.entries(FIGURES).map(([card, draw]) => [
      card,
      place({ flip: "HC".includes(card[1]) }, ground(GROUNDS[card[0]]), draw()),
    ]),
  );
