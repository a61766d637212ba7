import { isInProgress } from "../play/sitting.js";
import { computerTable } from "./computer.js";
import * as screen from "./screen.js";

/** @typedef {import("../store/formats.js").Witness} Witness */

/** @param {{card: string}[]} copies */
const names = (copies) => copies.map((copy) => copy.card);

/** @type {import("../games.js").Game["witness"]} */
function witness(before, { view, events, fingerprint }) {
  const drawn = events.filter((event) => event.type === "drew" && event.card);
  return {
    fingerprint: before?.fingerprint ?? fingerprint,
    held: before ? [...before.held, ...names(drawn.map(({ card }) => card))] : names(view.hand),
    face_up: view.table.flatMap((/** @type {any} */ meld) => names(meld.cards)).sort(),
  };
}

/** @type {import("../games.js").Game} */
export const machiavelli = {
  name: "machiavelli",
  deck: () => "french",
  emblem: ["JH", "QH", "KH"],
  inProgress: () => isInProgress("machiavelli"),
  witness,
  table: computerTable,
  routes: [
    [/^machiavelli$/, () => screen],
    [/^machiavelli\/tutorial$/, () => import("./tutorial.js")],
    [/^machiavelli\/puzzles$/, () => import("./puzzles/menu.js")],
    [/^machiavelli\/puzzle(?:\/(.*))?$/, () => import("./puzzles/screen.js")],
    [/^machiavelli\/solve$/, () => import("./solve/screen.js")],
    [/^machiavelli\/solve\/best$/, () => import("./solve/answer.js")],
    [/^machiavelli\/review\/([\w-]+)$/, () => import("./review/screen.js")],
    [/^machiavelli\/review\/([\w-]+)\/([1-9]\d{0,3})$/, () => import("./review/turn.js")],
  ],
};
