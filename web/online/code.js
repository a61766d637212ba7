/** Typing a friend's code. */
import { html } from "lit-html";
import { reasonFor } from "../decks/names.js";
import { t } from "../i18n/index.js";
import { nicknamePanel } from "./lobby.js";

/** A pasted link does as well as a code. @param {string} typed @returns {import("./visit.js").Wish} */
export function wishFromTyped(typed) {
  const room = /#\/join\/([a-z\d]+)/i.exec(typed)?.[1];
  return room ? { type: "join", room } : { type: "join", code: typed.trim().slice(0, 40) };
}

/** @param {import("./visit.js").Visit | null} visit @param {(typed: string) => void} join */
export function codeForm(visit, join) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    join(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code")));
  };
  const progress = visit ? t("online.connecting") : "";
  return html`<form class="panel paper" @submit=${submit}>
      <label class="online-label">${t("online.code-label")}
        <input class="field online-code" name="code" required autocomplete="off" autocapitalize="characters"
          autocorrect="off" spellcheck="false" enterkeyhint="go" aria-describedby="code-answer">
      </label>
      <p id="code-answer" class="online-answer" role="status">${visit?.trouble ? reasonFor({ code: visit.trouble }) : progress}</p>
      <button class="button primary large">${t("online.sit-down")}</button>
    </form>
    ${nicknamePanel(visit)}`;
}
