import { ITALIAN } from "../italian.js";

/** @type {import("../index.js").Descriptor} */
export const siciliane = {
  ...ITALIAN,
  width: 204,
  height: 314,
  title: "deck.siciliane",
  region: "deck.siciliane-region",
  letters: { ...ITALIAN.letters, J: "D" },
  names: { ...ITALIAN.names, J: "rank.maid", C: "suit.maces" },
  feminine: "J",
  sample: ["JH", "QS", "3D"],
};
