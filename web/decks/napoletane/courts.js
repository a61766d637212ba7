/** Who wears what and holds it how, suit by suit. Coppe and bastoni face the other way. */
import {
  BLUE,
  BROWN,
  DARK_BROWN,
  GREEN,
  GREY,
  INK,
  NAVY,
  OCHRE,
  RED,
  SLATE,
  TAN,
  WHITE,
  YELLOW,
} from "../art/inks.js";
import { akimbo, boot, shoe } from "../art/people/body.js";
import { line, outlined, place, shape } from "../art/svg.js";
import { cavallo } from "./cavallo.js";
import { fante } from "./fante.js";
import {
  holdSceptre,
  leanOnSword,
  liftCoin,
  liftCup,
  offerCup,
  raiseCudgel,
  raiseSword,
  showCoin,
} from "./gestures.js";
import { re } from "./re.js";

/** @type {Record<string, string>} */
const GROUNDS = { D: YELLOW, H: RED, S: BLUE, C: GREEN };

/** @param {string} colour */
const ground = (colour) =>
  shape(colour, "M-74 133Q-40 126 0 129T74 131V150H-74Z") +
  line("M-64 144h16M-30 145h22M8 144h12M38 145h24", 1);

const tuft = outlined(
  1.2,
  shape(GREEN, "M-4 0Q-5-8-11-12-4-11-2-6-2-14 1-20 3-13 2-6 5-12 11-13 5-8 4 0Z"),
);

const fanti = () => ({
  JD: fante(
    { coat: GREEN, sleeve: RED, hose: RED, cloak: BLUE, hair: OCHRE },
    { gesture: showCoin, footwear: shoe(INK), feather: RED, stride: 6 },
  ),
  JH: fante(
    { coat: BLUE, sleeve: YELLOW, hose: GREEN, cloak: RED, hair: BROWN },
    { gesture: offerCup, footwear: boot(BROWN), feather: WHITE, stride: 2 },
  ),
  JS: fante(
    { coat: RED, sleeve: BLUE, hose: YELLOW, cloak: GREEN, hair: DARK_BROWN },
    { gesture: leanOnSword, footwear: boot(INK), feather: YELLOW, stride: 4 },
  ),
  JC: fante(
    { coat: RED, sleeve: GREEN, hose: BLUE, cloak: YELLOW, hair: BROWN },
    { gesture: raiseCudgel(114, -32, -2), footwear: shoe(BROWN), feather: GREEN, stride: 11 },
  ),
});

const cavalli = () => ({
  QD: cavallo(
    { coat: BLUE, sleeve: RED, hose: YELLOW, cloak: RED, hair: BROWN },
    { gesture: liftCoin, feather: GREEN, rearing: false },
    { hide: TAN, shade: BROWN, mane: DARK_BROWN, cloth: GREEN },
  ),
  QH: cavallo(
    { coat: GREEN, sleeve: YELLOW, hose: RED, cloak: BLUE, hair: OCHRE },
    { gesture: liftCup, feather: RED, rearing: false },
    { hide: WHITE, shade: GREY, mane: OCHRE, cloth: BLUE },
  ),
  QS: cavallo(
    { coat: RED, sleeve: BLUE, hose: GREEN, cloak: YELLOW, hair: DARK_BROWN },
    { gesture: raiseSword(98, -42, 2), feather: RED, rearing: true },
    { hide: BROWN, shade: DARK_BROWN, mane: INK, cloth: BLUE },
  ),
  QC: cavallo(
    { coat: BLUE, sleeve: YELLOW, hose: YELLOW, cloak: GREEN, hair: BROWN },
    { gesture: raiseCudgel(116, -30, 1), feather: WHITE, rearing: true },
    { hide: GREY, shade: SLATE, mane: NAVY, cloth: RED },
  ),
});

const kings = () => ({
  KD: re(
    { coat: BLUE, sleeve: GREEN, hose: WHITE, cloak: RED, hair: BROWN },
    { gestures: [showCoin, holdSceptre], hem: 50, beard: 33 },
  ),
  KH: re(
    { coat: RED, sleeve: BLUE, hose: YELLOW, cloak: GREEN, hair: GREY },
    { gestures: [offerCup, holdSceptre], hem: 112, beard: 38 },
  ),
  KS: re(
    { coat: GREEN, sleeve: RED, hose: RED, cloak: BLUE, hair: OCHRE },
    { gestures: [raiseSword(100, -26, 1), akimbo], hem: 42, beard: 32 },
  ),
  KC: re(
    { coat: GREEN, sleeve: BLUE, hose: BLUE, cloak: RED, hair: WHITE },
    { gestures: [raiseCudgel(126, -24, 0), akimbo], hem: 84, beard: 40 },
  ),
});

/** @returns {Record<string, string>} the twelve pictures, by card */
export const courts = () =>
  Object.fromEntries(
    Object.entries({ ...fanti(), ...cavalli(), ...kings() }).map(([card, figure]) => {
      const [rank, suit] = card;
      const grass = rank === "K" ? "" : place({ x: rank === "J" ? 60 : -8, y: 132 }, tuft);
      return [card, place({ flip: "HC".includes(suit) }, grass, ground(GROUNDS[suit]), figure)];
    }),
  );
