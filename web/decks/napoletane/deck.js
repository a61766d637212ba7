import { ITALIAN } from "../italian.js";
import { parts } from "./faces.js";

/** @type {import("../index.js").Descriptor} */
export const napoletane = {
  ...ITALIAN,
  width: 204,
  height: 328,
  title: "deck.napoletane",
  region: "deck.napoletane-region",
  sample: ["AD", "3C", "QS"],
  parts: () => parts(napoletane),
};
