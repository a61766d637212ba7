import { isInProgress } from "../../table/sitting.js";
import { namesOf } from "./board/scene.js";
import { computerTable } from "./computer.js";
import * as screen from "./screen.js";

/** @typedef {import("../../store/formats.js").Witness} Witness */

/** @type {import("../index.js").Game["witness"]} */
function witness(before, { view, events, fingerprint }) {
  const drawn = events.filter((event) => event.type === "drew" && event.card);
  return {
    fingerprint: before?.fingerprint ?? fingerprint,
    held: before ? [...before.held, ...namesOf(drawn.map(({ card }) => card))] : namesOf(view.hand),
    face_up: view.table.flatMap((/** @type {any} */ meld) => namesOf(meld.cards)).sort(),
  };
}

/** @type {import("../index.js").Game} */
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
