/** Who wears what and holds it how. Coppe and bastoni face the other way. */
import { head } from "../art/people/faces.js";
import { grip, palm } from "../art/people/limbs.js";
import { band, disc, outlined, place, shape, use } from "../art/svg.js";
import { arm, cavallo, crown, fante, plumedHat, re, toque } from "./figures.js";
import { BLUE, BROWN, GREEN, GREY, RED, RUST, STEEL, WHITE, YELLOW } from "./inks.js";
import { log, sword } from "./long-suits.js";
import { COIN, CUP } from "./round-suits.js";

/** @typedef {(dress: import("./figures.js").Dress) => string} Holds */

/** @param {string} thing standing on the origin @param {number} x @param {number} y @returns {Holds} */
const shows = (thing, x, y) => (dress) =>
  arm(dress, [-54, -22], [x + 4, y + 22]) + place({ x, y }, thing, palm());

/** @param {string} thing upright about its grip @param {number} x @param {number} turn @returns {Holds} */
const wields = (thing, x, turn) => (dress) =>
  arm(dress, [-40, -24], [x + 14, -32]) + place({ x, y: -36, turn }, thing, grip());

const coin = use(COIN, { y: -29, scale: 0.8 });
const cup = use(CUP, { y: -38, scale: 0.84 });
const blade = sword(108);
const club = place({ y: -46 }, log(138));

const axe =
  band(BROWN, 4, "M0 30V-108") +
  outlined(
    1.5,
    shape(STEEL, "M-3-104Q-14-104-20-114-34-94-20-74-14-86-3-86Z"),
    shape(YELLOW, "M-4-106H4L12-95 4-84H-4Z"),
  );
const sceptre =
  band(YELLOW, 3.4, "M0 24V-84") +
  outlined(1.4, shape(YELLOW, "M0-112Q12-98 5-86H-5Q-12-98 0-112Z"), disc(RED, 0, -84, 5.5));

const FIGURES = {
  JD: () =>
    fante({
      coat: RED,
      sleeves: GREEN,
      cloak: BLUE,
      holds: shows(coin, -70, -78),
      head: head("quarter", { hair: BROWN, cut: "curls" }) + plumedHat(GREEN, RED),
    }),
  JH: () =>
    fante({
      coat: RED,
      sleeves: BLUE,
      cloak: GREEN,
      holds: shows(cup, -70, -70),
      head: head("profile", { hair: YELLOW, cut: "bob" }) + toque(RED, BLUE),
    }),
  JS: () =>
    fante({
      coat: RED,
      sleeves: YELLOW,
      cloak: GREEN,
      holds: wields(blade, -72, 3),
      head:
        head("quarter", { hair: BROWN, cut: "bob", whiskers: "moustache" }) +
        plumedHat(BLUE, YELLOW),
    }),
  JC: () =>
    fante({
      coat: RED,
      sleeves: BLUE,
      cloak: YELLOW,
      holds: wields(club, -72, -2),
      head: head("quarter", { hair: RUST, cut: "curls" }) + toque(GREEN, RED),
    }),
  QD: () =>
    cavallo(
      {
        coat: BLUE,
        sleeves: RED,
        cloak: YELLOW,
        head: head("profile", { hair: BROWN, cut: "curls" }) + plumedHat(RED, GREEN),
      },
      { hide: "#c98a4b", shade: RUST, mane: BROWN, bridle: GREEN },
      coin,
    ),
  QH: () =>
    cavallo(
      {
        coat: GREEN,
        sleeves: YELLOW,
        cloak: RED,
        head: head("quarter", { hair: BROWN, cut: "bob" }) + toque(BLUE, RED),
      },
      { hide: WHITE, shade: GREY, mane: YELLOW, bridle: RED },
      place({ scale: 0.96 }, cup),
    ),
  QS: () =>
    cavallo(
      {
        coat: BLUE,
        sleeves: GREEN,
        cloak: RED,
        holds: wields(blade, -54, -4),
        head:
          head("quarter", { hair: BROWN, cut: "curls", whiskers: "moustache" }) +
          plumedHat(YELLOW, RED),
      },
      { hide: RUST, shade: BROWN, mane: "#4a3326", bridle: YELLOW },
    ),
  QC: () =>
    cavallo(
      {
        coat: YELLOW,
        sleeves: RED,
        cloak: BLUE,
        holds: wields(place({ y: -36 }, log(118)), -54, 0),
        head:
          head("profile", { hair: RUST, cut: "bob", whiskers: "moustache" }) + toque(RED, YELLOW),
      },
      { hide: GREY, shade: STEEL, mane: BLUE, bridle: RED },
    ),
  KD: () =>
    re(
      {
        coat: GREEN,
        sleeves: BLUE,
        cloak: RED,
        holds: shows(coin, -68, -80),
        head: head("quarter", { hair: BROWN, cut: "long", whiskers: "beard" }) + crown(RED),
      },
      place({ flip: true }, axe),
    ),
  KH: () =>
    re(
      {
        coat: RED,
        sleeves: YELLOW,
        cloak: GREEN,
        holds: shows(cup, -69, -72),
        head: head("quarter", { hair: GREY, cut: "curls", whiskers: "beard" }) + crown(GREEN),
      },
      sceptre,
    ),
  KS: () =>
    re({
      coat: RED,
      sleeves: GREEN,
      cloak: BLUE,
      holds: wields(blade, -72, 2),
      head: head("front", { hair: RUST, cut: "bob", whiskers: "beard" }) + crown(BLUE),
    }),
  KC: () =>
    re({
      coat: BLUE,
      sleeves: YELLOW,
      cloak: RED,
      holds: wields(club, -72, -2),
      head: head("profile", { hair: GREY, cut: "long", whiskers: "beard" }) + crown(RED),
    }),
};

export const courts = () =>
  Object.fromEntries(
    Object.entries(FIGURES).map(([card, draw]) => [
      card,
      place({ flip: "HC".includes(card[1]) }, draw()),
    ]),
  );
