import { settings } from "../../store/settings.js";
import { BriscolaBoard } from "./board.js";
import options from "./options.json";
import { mountLesson, mountPractice } from "./practice.js";
import { startParts } from "./start.js";

/** @type {import("../../table/game.js").Game} */
export const briscola = {
  name: "briscola",
  deck: () => settings().deck,
  emblem: ["AD", "QH", "AC"],
  ...options,
  strangers: [2, 4],
  adjust: (chosen) => ({
    ...chosen,
    target: options.choices.target[Number(settings().briscolaMatch)],
  }),
  board: (frame) => new BriscolaBoard(frame),
  start: startParts,
  routes: (game) => [
    [
      /^briscola\/tutorial(?:\/alone|\/(partners))?$/,
      () => ({ mount: (root, name) => mountLesson(root, game, name) }),
    ],
    [/^briscola\/review\/([\w-]+)$/, () => import("./review/screen.js")],
    [
      /^briscola\/review\/([\w-]+)\/from\/(\d+)$/,
      () => ({ mount: (root, id, moves) => mountPractice(root, game, id, moves) }),
    ],
  ],
};
