import { ITALIAN } from "../italian.js";

/** @type {import("../index.js").Descriptor} */
export const trevisane = {
  ...ITALIAN,
  width: 204,
  height: 432,
  title: "deck.trevisane",
  region: "deck.trevisane-region",
  sample: ["KC", "5S", "AH"],
};
