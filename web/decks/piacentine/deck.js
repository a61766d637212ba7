import { ITALIAN } from "../italian.js";

/** @type {import("../index.js").Descriptor} */
export const piacentine = {
  ...ITALIAN,
  width: 204,
  height: 384,
  title: "deck.piacentine",
  region: "deck.piacentine-region",
  sample: ["KH", "QS", "AD"],
};
