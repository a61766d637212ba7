/** Export and import, in the settings. */
import { html, nothing } from "lit-html";
import { reasonFor } from "../decks/names.js";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { handOver } from "../shell/share.js";
import { keys } from "../store/storage.js";
import { exportText, importFile } from "../store/transfer.js";

/** @returns {(draw: () => void) => unknown} a template that remembers how the last export or import went */
export function dataSection() {
  let report = () => "";

  /** @param {() => void} draw */
  async function save(draw) {
    const name = `osteria-${new Date().toISOString().slice(0, 10)}.json`;
    const outcome = await handOver(new File([exportText()], name, { type: "application/json" }));
    report = () => t(`file.${outcome}`, { name });
    draw();
  }

  /** @param {Event} event @param {() => void} draw */
  async function upload(event, draw) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (!file) return;
    try {
      const changed = await importFile(file);
      report = () => t(changed ? "settings.imported" : "settings.imported-nothing");
    } catch (error) {
      report = () => `${reasonFor(error)} ${t("settings.nothing-changed")}`;
    }
    // So that choosing the same file again is noticed.
    input.value = "";
    draw();
  }

  return (draw) => {
    const count = keys("aside:").length;
    return html`<h3>${t("settings.data")}</h3>
      <p class="soft">${t("settings.data-note")}</p>
      ${count ? html`<p class="soft">${t("settings.aside", { count })}</p>` : nothing}
      <div class="actions">
        <button class="button" @click=${() => save(draw)}>${icon("download")}${t("settings.export")}</button>
        <label class="button file">${icon("share")}${t("settings.import")}
          <input type="file" @change=${(/** @type {Event} */ event) => upload(event, draw)}>
        </label>
      </div>
      <p role="status"><b>${report()}</b></p>`;
  };
}
