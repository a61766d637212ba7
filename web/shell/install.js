/** The Install button: the browser's own prompt where there is one, and the steps on iOS. */
import { html, nothing } from "lit-html";
import { t } from "../i18n/index.js";
import { isInstalled, onIos } from "./device.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { redraw } from "./router.js";

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let offer;

/** @param {typeof offer} event */
function setOffer(event) {
  offer = event;
  redraw();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  setOffer(/** @type {typeof offer} */ (event));
});
addEventListener("appinstalled", () => setOffer(undefined));

function install() {
  if (offer) {
    offer.prompt();
    return setOffer(undefined);
  }
  openDialog(
    () => t("install.title"),
    () => html`<ol class="steps">
      <li>${t("install.ios-share")} ${icon("share")}</li>
      <li>${t("install.ios-add")}</li>
      <li>${t("install.ios-open")}</li>
    </ol>`,
  );
}

export function installButton() {
  return (offer || onIos) && !isInstalled()
    ? html`<button class="button" @click=${install}>${icon("download")}${t("install.button")}</button>`
    : nothing;
}
