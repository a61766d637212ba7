/** A result panel can be hidden, to look at the table that it lies on. */
import { nothing } from "lit-html";
import { catchBack } from "../shell/dialog.js";
import { focusResult } from "./result.js";

export class HiddenResult {
  looking = false;
  #releaseBack = () => {};
  #root;
  #draw;

  /** @param {HTMLElement} root @param {() => void} draw */
  constructor(root, draw) {
    this.#root = root;
    this.#draw = draw;
  }

  /** Call at every drawing. @param {boolean} over @param {(look: () => void) => unknown} result */
  panel(over, result) {
    if (!over) this.stopLooking();
    return over && !this.looking ? result(() => this.#look()) : nothing;
  }

  #look() {
    this.looking = true;
    this.#releaseBack = catchBack(this.comeBack);
    this.#draw();
    /** @type {HTMLElement | null} */ (this.#root.querySelector(".button.primary"))?.focus();
  }

  stopLooking() {
    this.looking = false;
    this.#releaseBack();
  }

  comeBack = () => {
    this.stopLooking();
    this.#draw();
    focusResult(this.#root);
  };
}
