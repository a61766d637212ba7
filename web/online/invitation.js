/** The host's screen: a link, a QR code and a code to read aloud. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";
import { loopbackOnly, shareUrl } from "../config.js";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { linkSharer } from "../shell/share.js";
import { button, nicknamePanel } from "./lobby.js";

/** @param {string} link @param {string} label */
function qrCode(link, label) {
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="online-qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${squares.join("")}></path>
  </svg>`;
}

/** @param {import("./visit.js").Visit} visit @param {import("./screen.js").Exits} exits */
export function invitation(visit, exits) {
  const { room, code, players } = /** @type {import("./visit.js").Waiting} */ (visit.waiting);
  const link = `${shareUrl}#/join/${room}`;
  const label = t("online.qr");
  const status = players[1] ? "online.guest-away" : "online.waiting-for-guest";
  const unreachable = html`<div class="panel paper online-warning" role="note">
    ${icon("warning")}<p>${t("online.loopback")} <code>--host 0.0.0.0</code></p>
  </div>`;
  return html`
    <p class="online-waiting felt" role="status">${t(visit.live ? status : "online.reconnecting")}</p>
    ${loopbackOnly ? unreachable : nothing}
    ${nicknamePanel(visit)}
    <section class="panel paper">
      <h2>${t("online.send-link")}</h2>
      ${linkSharer(link, t("online.invitation-text"))}
      <p class="soft">${t("online.link-note")}</p>
    </section>
    <section class="panel paper online-nearby">
      <div>
        <h2>${t("online.read-code")}</h2>
        <p class="online-code" translate="no" data-code=${code}>${code?.slice(0, 3)} ${code?.slice(3)}</p>
        <p class="soft">${t("online.code-note")}</p>
      </div>
      <figure>${guard([link, label], () => qrCode(link, label))}<figcaption class="soft">${t("online.scan")}</figcaption></figure>
    </section>
    ${button(t("online.withdraw"), exits.cancel)}`;
}
