/** Hints in steps: how many cards could be laid, which ones, and then the moves. */
import { t } from "../../i18n/index.js";
import { announce } from "../../shell/notices.js";
import { copiesIn, idsOf, marking } from "./board/scene.js";
import { tool } from "./board/template.js";
import { inWords } from "./board/words.js";
import { stepKeys, Walkthrough } from "./walkthrough.js";

/**
 * @typedef {import("./board/scene.js").View} View
 * @typedef {{count: number, more: number, goes_out: boolean, cards: number[], moves: import("./board/scene.js").Moved[], plan: string[][]}} Advice
 *
 * @typedef {object} Coach
 * @property {() => View | null} view null unless it is the player's turn
 * @property {() => Promise<Advice>} advise
 * @property {(plan: string[][]) => Promise<unknown>} follow
 * @property {() => void} draw
 * @property {boolean} [puzzle] its player knows that the whole hand goes down, so the first hint
 *   names the cards to move on the table
 */

/** The cards that change place on the table. @param {Advice} advice */
const shifted = ({ moves }) =>
  moves.flatMap(({ from, cards }) => (from === null ? [] : idsOf(cards)));

export class Hints {
  /** Advice holds only for the view that it was given on. @type {{view: View, advice: Advice, named: boolean, walk?: Walkthrough} | null} */
  #given = null;
  #asking = false;
  #board;
  #coach;

  /** @param {import("./board/board.js").Board} board @param {Coach} coach */
  constructor(board, coach) {
    this.#board = board;
    this.#coach = coach;
  }

  get #current() {
    return this.#given?.view === this.#coach.view() ? this.#given : null;
  }

  /** In a puzzle, the cards to move on the table, while there are any. */
  get #toShift() {
    return this.#coach.puzzle && this.#given ? shifted(this.#given.advice) : [];
  }

  /** The cards that the hint points at. */
  get #named() {
    if (!this.#given?.named) return [];
    return this.#toShift.length ? this.#toShift : this.#given.advice.cards;
  }

  /** Whether the board is showing moves, and not the table as it stands. */
  get showing() {
    return Boolean(this.#current?.walk);
  }

  /** @returns {import("../../shell/keys.js").Key[]} */
  keys() {
    return [
      { keys: ["H"], label: "coach.key-hint", run: () => this.#more() },
      ...stepKeys(() => this.#current?.walk),
    ];
  }

  tool() {
    const given = this.#current;
    const { cards = [], moves = [] } = given?.advice ?? {};
    const next = !moves.length ? "hint" : cards.length && !given?.named ? "which" : "how";
    return tool("hint", t(`coach.${next}`), () => this.#more(), { off: !this.#coach.view() });
  }

  /** What the hint changes in the board's scene. @returns {Partial<import("./board/scene.js").Scene>} */
  scene() {
    const given = this.#current;
    if (!given) return {};
    const { advice, named, walk } = given;
    if (!walk) {
      const marks = named ? { marks: new Map(marking(this.#named, "advised")) } : {};
      return { say: this.#words(), ...marks };
    }
    const actions = [
      tool("close", t("coach.myself"), () => this.#putAway()),
      walk.previousTool(),
      walk.finished
        ? tool("check", t("coach.play-it"), () => this.#follow(advice), { primary: true })
        : walk.nextTool(),
    ];
    return { ...walk.scene(this.#words()), actions };
  }

  #words() {
    if (!this.#given) return "";
    const { view, advice, named } = this.#given;
    const { count, more, goes_out, cards, moves } = advice;
    if (this.#toShift.length) return t("coach.shift", { count: this.#toShift.length });
    if (named && cards.length) return t("coach.these", { count: cards.length });
    if (goes_out) return t("coach.all");
    if (more > 0) return t(view.laid ? "coach.more" : "coach.some", { count: more });
    if (moves.length) return t("coach.mend");
    return t(count ? "coach.no-more" : "coach.none");
  }

  async #more() {
    const view = this.#coach.view();
    const given = this.#current;
    if (!view || this.#asking) return;
    if (given?.walk) return given.walk.step(1);
    if (!given) {
      this.#asking = true;
      try {
        const named = Boolean(this.#coach.puzzle);
        this.#given = { view, advice: await this.#coach.advise(), named };
      } catch (error) {
        return this.#board.refuse(error);
      } finally {
        this.#asking = false;
      }
    } else if (given.advice.cards.length && !given.named) {
      given.named = true;
    } else if (given.advice.moves.length) {
      given.walk = new Walkthrough(view, given.advice.moves, this.#board, this.#coach.draw);
      return given.walk.step(1);
    }
    this.#board.calm();
    this.#coach.draw();
    const named = this.#named;
    announce(`${this.#words()} ${inWords(copiesIn(view).filter(({ id }) => named.includes(id)))}`);
  }

  #putAway() {
    if (this.#given) this.#given.walk = undefined;
    this.#coach.draw();
  }

  /** @param {Advice} advice */
  async #follow({ plan }) {
    if (this.#asking) return;
    this.#asking = true;
    try {
      await this.#coach.follow(plan);
    } catch (error) {
      this.#putAway();
      this.#board.refuse(error);
    }
    this.#asking = false;
    this.#putAway();
  }
}
