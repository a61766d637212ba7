/** The cards on a real table, as tapped in or typed. They are kept, as entering them is real work. */
import * as v from "valibot";
import { call } from "../../../engine/client.js";
import { language } from "../../../i18n/index.js";
import { read, write } from "../../../store/storage.js";

const cards = v.array(v.pipe(v.string(), v.regex(/^[A2-9TJQK][CDHS]$/)));

const Question = v.object({
  way: v.fallback(v.picklist(["tap", "type"]), "tap"),
  tapped: v.fallback(v.object({ table: v.array(cards), hand: cards }), () => ({
    table: [[]],
    hand: [],
  })),
  typed: v.fallback(v.object({ table: v.string(), hand: v.string() }), () => ({
    table: "",
    hand: "",
  })),
});

/** @typedef {v.InferOutput<typeof Question>} Question */

/** @returns {Question} */
export const blankQuestion = () => v.parse(Question, {});

/** @returns {Question} */
export const keptQuestion = () => v.parse(Question, read("draft:solve") ?? {});

/** @param {Question} question */
export const keepQuestion = (question) => write("draft:solve", question);

/**
 * @param {Question} question
 * @returns {Promise<{view: import("../board/scene.js").View, best: import("../hints.js").Advice}>}
 */
export function solve({ way, tapped, typed }) {
  const table = tapped.table.filter((meld) => meld.length);
  const asked = way === "tap" ? { ...tapped, table } : { ...typed, letters: language() };
  return call("machiavelli.solve", asked);
}
