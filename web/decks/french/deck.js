import { HEIGHT, parts, WIDTH } from "./faces.js";

/** @type {import("../index.js").Descriptor} */
export const french = {
  width: WIDTH,
  height: HEIGHT,
  title: "deck.french",
  region: "deck.french-region",
  letters: { ...Object.fromEntries([..."A23456789JQK"].map((rank) => [rank, rank])), T: "10" },
  names: {
    J: "rank.jack",
    Q: "rank.queen",
    D: "suit.diamonds",
    H: "suit.hearts",
    S: "suit.spades",
    C: "suit.clubs",
  },
  feminine: "Q",
  sample: ["AD", "3C", "KH"],
  // "X=7H" is a joker that stands for the seven of hearts.
  layers: (card) =>
    card.startsWith("X=") ? ["X-laid", `rank-${card[2]}`, `suit-${card[3]}`] : [card],
  parts,
};
