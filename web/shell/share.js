/** A link to send: shown, copied, or handed to the phone's share sheet. */
import { html, nothing } from "lit-html";
import { t } from "../i18n/index.js";
import { icon } from "./icons.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API.
    return document.execCommand("copy");
  }
}

/** @param {string} url @param {string} text the message that goes with it */
export function linkSharer(url, text) {
  /** @param {Event} event */
  async function onCopy(event) {
    const box = /** @type {Element} */ (
      /** @type {Element} */ (event.currentTarget).closest(".link-sharer")
    );
    const copied = await copy(/** @type {HTMLInputElement} */ (box.querySelector("input")));
    box
      .querySelector("[role=status]")
      ?.replaceChildren(t(copied ? "share.copied" : "share.copy-by-hand"));
  }
  // Closing the sheet without choosing rejects, and is no error.
  const send = () => navigator.share({ text, url }).catch(() => {});
  return html`<div class="link-sharer">
    <input class="field" readonly aria-label=${t("share.link")} .value=${url}
      @focus=${(/** @type {any} */ event) => event.target.select()}>
    <div class="actions">
      ${"share" in navigator ? html`<button class="button primary" @click=${send}>${icon("share")}${t("share.send")}</button>` : nothing}
      <button class="button ${"share" in navigator ? "" : "primary"}" @click=${onCopy}>${icon("copy")}${t("share.copy")}</button>
    </div>
    <p class="centred" role="status"></p>
  </div>`;
}
