import { html } from "lit-html";
import { bar } from "../shell/bar.js";

/** A screen with one thing to say. @param {string} title @param {string} text @param {string} [up] */
export const messagePage = (title, text, up) => html`<main class="page">
  ${bar({ title, up })}
  <div class="column"><p class="panel paper" role="status">${text}</p></div>
</main>`;
