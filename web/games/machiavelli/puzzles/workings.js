/** A table and a hand outside any game, and the moves made on them so far. */
import { call } from "../../../engine/client.js";

/**
 * @typedef {{table: string[][], hand: string[]}} Puzzle
 * @typedef {{puzzle: Puzzle, grade: string, draft: Record<string, unknown> | null, view: import("../board/scene.js").View, solved: boolean}} State
 */

export class Workings {
  /** @type {State | null} */
  state = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #changed;

  /** @param {(state: State) => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Each request waits for the last, as it must carry what that one left. @param {string} op @param {object} [args] @param {boolean} [changes] */
  #ask(op, args, changes) {
    const done = this.#queue.then(async () => {
      const { puzzle, draft } = this.state ?? {};
      const answer = await call(`machiavelli.puzzle-${op}`, { puzzle, draft, ...args });
      if (!changes) return answer;
      this.state = answer;
      this.#changed(answer);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Puzzle} puzzle @param {unknown} [draft] */
  open = (puzzle, draft = null) => this.#ask("show", { puzzle, draft }, true);

  /** @param {import("../board/scene.js").Move} move */
  move = (move) => this.#ask("move", { move }, true);

  /** @param {string[][]} plan */
  follow = (plan) => this.#ask("follow", { plan }, true);

  /** @param {number[]} cards */
  targets = (cards) => this.#ask("targets", { cards });

  advise = () => this.#ask("hint");
}
