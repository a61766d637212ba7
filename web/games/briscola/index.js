import { t } from "../../i18n/index.js";
import { settings } from "../../store/settings.js";
import { BriscolaBoard } from "./board.js";
import choices from "./choices.json";
import ignored from "./ignored.json";
import { mountLesson, mountPractice } from "./practice.js";
import { startParts } from "./start.js";

/** @type {import("../../table/game.js").Game} */
export const briscola = {
  name: "briscola",
  deck: () => settings().deck,
  emblem: ["AD", "QH", "AC"],
  choices,
  ignored,
  strangers: [2, 4],
  adjust: (options) => ({ ...options, target: choices.target[Number(settings().briscolaMatch)] }),
  seatRole: (players, seat) => (players === 4 && seat === 2 ? t("briscola.your-partner") : ""),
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
