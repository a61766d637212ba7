/** A result panel can be put aside, to look at the board that it lies on. */
import { nothing } from "lit-html";
import { t } from "../../i18n/index.js";
import { focusResult } from "../../table/result.js";
import { tool } from "./board/cloth.js";

export class Aside {
  #looking = false;
  #root;
  #draw;

  /** @param {HTMLElement} root @param {() => void} draw */
  constructor(root, draw) {
    this.#root = root;
    this.#draw = draw;
  }

  /** Call at every drawing, before `scene`. @param {boolean} over @param {(look: () => void) => unknown} result */
  panel(over, result) {
    this.#looking &&= over;
    return over && !this.#looking ? result(() => this.#look()) : nothing;
  }

  /** What looking changes in the board's scene. @returns {Partial<import("./board/scene.js").Scene>} */
  scene() {
    if (!this.#looking) return {};
    return {
      mode: "watch",
      inert: false,
      idle: t("machiavelli.final-table"),
      actions: tool("back", t("machiavelli.to-result"), () => this.#comeBack(), { primary: true }),
    };
  }

  #look() {
    this.#looking = true;
    this.#draw();
    /** @type {HTMLElement | null} */ (this.#root.querySelector(".board-actions button"))?.focus();
  }

  #comeBack() {
    this.#looking = false;
    this.#draw();
    focusResult(this.#root);
  }
}
