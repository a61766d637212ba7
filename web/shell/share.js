/** Links and files for the player to send or keep. */
import { html, nothing } from "lit-html";
import { t } from "../i18n/index.js";
import { isInstalled, onIos } from "./device.js";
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

/**
 * Hands the player a file. Call it straight from a tap, or the share sheet refuses to open.
 * On iOS it goes through that sheet, as an installed app's download may save nothing.
 * @param {File} file
 * @returns {Promise<"shared" | "cancelled" | "downloading" | "failed">} no browser tells how a
 *   download ends
 */
export async function handOver(file) {
  if (onIos && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "cancelled";
    }
  }
  if (onIos && isInstalled()) return "failed";
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloading";
}
