/** A result panel can be hidden, to look at the table that it lies on. */
import { nothing } from "lit-html";
import { focusResult } from "./result.js";

export class HiddenResult {
  looking = false;
  #root;
  #draw;

  /** @param {HTMLElement} root @param {() => void} draw */
  constructor(root, draw) {
    this.#root = root;
    this.#draw = draw;
  }

  /** Call at every drawing. @param {boolean} over @param {(look: () => void) => unknown} result */
  panel(over, result) {
    this.looking &&= over;
    return over && !this.looking ? result(() => this.#look()) : nothing;
  }

  #look() {
    this.looking = true;
    this.#draw();
    /** @type {HTMLElement | null} */ (this.#root.querySelector(".button.primary"))?.focus();
  }

  comeBack = () => {
    this.looking = false;
    this.#draw();
    focusResult(this.#root);
  };
}
