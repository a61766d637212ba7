/** What a board says to do next, and the tools that it offers for it. */
import { t } from "../../../i18n/index.js";
import { openMenu } from "../../../shell/dialog.js";
import { nextSort, sortHand } from "./order.js";
import { meldHolding } from "./scene.js";
import { tool } from "./template.js";
import { unfinished } from "./words.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("../../../shell/dialog.js").MenuItem & {run: () => void}} MenuItem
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
 * With large text the rare ones give way to a menu of them.
 * @param {Scene} scene
 * @param {Work} work
 * @param {{shift(way: number): void, clear(): void, back(): void, pick(name: "split" | "join"): void}} board
 */
export function handTools({ view, mode }, work, { shift, clear, back, pick }) {
  /** @type {MenuItem} */
  const sort = { icon: "sort", label: t(`board.sort-${nextSort()}`), run: sortHand };
  if (mode === "watch") return [tool(sort.icon, sort.label, sortHand)];
  const selecting = work.selected.length > 0 && !work.carrying;
  const off = work.selected.some((id) => meldHolding(view, id));
  /** @type {MenuItem[]} */
  const shifts = [
    { icon: "back", label: t("board.left"), run: () => shift(-1) },
    { icon: "next", label: t("board.right"), run: () => shift(1) },
  ];
  /** @type {MenuItem[]} */
  const steps = view.steps ? [{ icon: "step", label: t("board.step-back"), run: back }] : [];
  const rare = [...steps, sort, ...(selecting && !off ? shifts : [])];
  /** @param {"split" | "join"} name @param {"scissors" | "join"} sign @param {boolean} possible */
  const onMelds = (name, sign, possible) =>
    tool(sign, t(`board.${name}`), () => pick(name), {
      off: mode !== "play" || !possible,
      pressed: work.tool === name,
    });
  const runs = view.table.some((meld) => meld.splittable);
  const own = selecting
    ? [
        ...shifts.map(({ icon, label, run }) => tool(icon, label, run, { off, rare: true })),
        tool("close", t("board.clear"), clear),
      ]
    : [onMelds("split", "scissors", runs), onMelds("join", "join", view.table.length > 1)];
  const more = tool("menu", t("board.more"), () => openMenu(() => rare), { more: true });
  return [tool(sort.icon, sort.label, sortHand, { rare: true }), more, ...own];
}
