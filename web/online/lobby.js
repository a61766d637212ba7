/** The screens before a deal: searching, waiting, and what went wrong. */
import { html, nothing } from "lit-html";
import { cardBack } from "../decks/face.js";
import { reasonFor } from "../decks/names.js";
import { t } from "../i18n/index.js";
import { bar } from "../shell/bar.js";
import { icon } from "../shell/icons.js";
import { replace } from "../shell/router.js";
import { updateOffer } from "../shell/status.js";
import { changeSettings, settings } from "../store/settings.js";
import { LONGEST_NAME } from "./visit.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {import("./screen.js").Exits} Exits
 */

const OFFER_COMPUTER_MS = 10_000;
/** @type {Record<string, string>} */
const TITLES = {
  online: "briscola.play-online",
  invite: "briscola.invite",
  code: "briscola.enter-code",
};
/** Asking again would get the same answer. */
const FINAL = ["no-relay", "no-such-room", "table-full", "update-needed", "wrong-origin"];

/** @param {string} route @param {unknown} body */
export const lobby = (route, body) => html`<main class="page online" data-phase="waiting">
  ${bar({ title: t(TITLES[route] ?? "online.title"), game: "briscola" })}
  <div class="column">${body}</div>
</main>`;

/** @param {string} label @param {() => void} run @param {string} [classes] */
export const button = (label, run, classes = "") =>
  html`<button class="button ${classes}" @click=${run}>${label}</button>`;

/** @param {() => void} [typed] */
export function nicknameField(typed) {
  /** @param {{target: HTMLInputElement}} event */
  const keep = ({ target }) => {
    changeSettings({ nickname: target.value });
    typed?.();
  };
  return html`<label class="online-label">${t("online.nickname")}
    <input class="field" name="nickname" autocomplete="nickname" maxlength=${LONGEST_NAME} enterkeyhint="done"
      .value=${settings().nickname} @input=${keep}>
  </label>`;
}

/** The name goes out as it is typed, since the cards may be dealt at any moment. @param {Visit | null} visit */
export const nicknamePanel = (visit) =>
  html`<div class="panel paper">${nicknameField(() => visit?.rename())}</div>`;

/** @param {string} title @param {unknown} body */
const patience = (title, body) => html`
  <div class="online-shuffle felt" aria-hidden="true">
    ${[0, 1, 2].map(() => html`<span class="card">${cardBack(settings().deck)}</span>`)}
  </div>
  <section class="panel paper centred"><h2 aria-live="polite">${title}</h2>${body}</section>`;

/** @param {Exits} exits */
export const connecting = (exits) =>
  patience(t("online.connecting"), button(t("online.cancel"), exits.stepAway));

/** @param {Visit} visit @param {Exits} exits */
export function searching(visit, exits) {
  const others = visit.online - 1;
  const count = others > 0 ? t("online.count", { count: visit.online }) : t("online.alone");
  const offer = html`<p>${t("online.nobody-yet")}</p>
    ${button(t("online.computer-meanwhile"), exits.playComputer, "primary")}`;
  return html`${patience(
    t("online.searching"),
    html`<p class="soft">${visit.live ? count : t("online.connecting")}</p>
      ${button(t("online.cancel"), exits.cancel)}
      ${performance.now() - visit.began > OFFER_COMPUTER_MS ? offer : nothing}`,
  )}${nicknamePanel(visit)}`;
}

/** @param {Visit} visit @param {Exits} exits */
export function waitingForHost(visit, exits) {
  const name = visit.waiting?.players[0].name || t("online.your-friend");
  return html`${patience(
    t("online.host-away", { name }),
    html`<p>${t(visit.live ? "online.host-away-text" : "online.reconnecting")}</p>
      ${button(t("online.cancel"), exits.cancel)}`,
  )}${nicknamePanel(visit)}`;
}

/** @param {string} text @param {unknown} actions */
const warning = (text, actions) => html`<section class="panel paper centred online-trouble">
  ${icon("warning")}<p role="alert">${text}</p>${actions}
</section>`;

/** @param {() => void} join */
export const busyElsewhere = (join) =>
  warning(
    t("online.busy"),
    html`${button(t("online.to-table"), () => replace("#/table"), "primary")}
      ${button(t("online.join-anyway"), join)}`,
  );

/** @param {Visit} visit @param {Exits} exits */
export function trouble({ trouble: code, ended }, exits) {
  const again = ended && !FINAL.includes(code ?? "");
  const gone = code === "no-such-room" || code === "table-full";
  const label = t(code === "taken-over" ? "online.play-here" : "status.retry");
  return warning(
    reasonFor({ code }),
    html`${ended ? nothing : html`<p class="soft">${t("online.retrying")}</p>`}
      ${code === "update-needed" ? updateOffer() : nothing}
      ${again ? button(label, exits.retry, "primary") : nothing}
      ${gone ? button(t("briscola.invite"), () => replace("#/invite")) : nothing}
      ${button(t("online.computer"), exits.playComputer, again ? "" : "primary")}`,
  );
}
