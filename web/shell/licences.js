/** The licences, in a dialog: an installed iPhone app has no way back from a plain file. */
import { html } from "lit-html";
import { t } from "../i18n/index.js";
import { openDialog } from "./dialog.js";

const FILE = "NOTICES.txt";

/** @param {Event} event */
async function open(event) {
  event.preventDefault();
  /** @type {unknown} */
  let body = html`<progress aria-label=${t("settings.licences")}></progress>`;
  const dialog = openDialog(
    () => t("settings.licences"),
    () => body,
  );
  try {
    const response = await fetch(FILE);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    body = html`<pre class="licences" lang="en">${await response.text()}</pre>`;
  } catch {
    body = html`<p role="status">${t("shell.licences-failed")}</p>`;
  }
  dialog.draw();
}

export const licencesLink = () =>
  html`<a href=${FILE} @click=${open}>${t("settings.licences")}</a>`;
