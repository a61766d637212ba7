/** What a board says to do next, and the tools that it offers for it. */
import { t } from "../../../i18n/index.js";
import { nextSort, sortHand } from "./order.js";
import { meldHolding } from "./scene.js";
import { tool } from "./template.js";
import { unfinished } from "./words.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{selected: number[], carrying: boolean, tool: "split" | "join" | null}} Work
 */

/** @param {Scene} scene @param {Work} work @param {boolean} lit whether any place takes the selection */
export function prompt({ view, mode, say, idle = "" }, work, lit) {
  if (work.tool) return t(`board.ask-${work.tool}`);
  if (say || mode !== "play") return say ?? idle;
  if (!work.selected.length) return unfinished(view) || idle;
  if (work.carrying) return t("board.ask-drop");
  return t(lit ? "board.ask-lit" : "board.ask-more");
}

/**
 * @param {Scene} scene
 * @param {Work} work
 * @param {{shift(way: number): void, clear(): void, pick(name: "split" | "join"): void}} board
 */
export function handTools({ view, mode }, work, { shift, clear, pick }) {
  const sort = tool("sort", t(`board.sort-${nextSort()}`), sortHand);
  if (mode === "watch") return [sort];
  if (work.selected.length && !work.carrying) {
    const off = work.selected.some((id) => meldHolding(view, id));
    return [
      sort,
      tool("back", t("board.left"), () => shift(-1), { off }),
      tool("next", t("board.right"), () => shift(1), { off }),
      tool("close", t("board.clear"), clear),
    ];
  }
  /** @param {"split" | "join"} name @param {"scissors" | "join"} sign @param {boolean} possible */
  const onMelds = (name, sign, possible) =>
    tool(sign, t(`board.${name}`), () => pick(name), {
      off: mode !== "play" || !possible,
      pressed: work.tool === name,
    });
  const runs = view.table.some((meld) => meld.splittable);
  return [sort, onMelds("split", "scissors", runs), onMelds("join", "join", view.table.length > 1)];
}
