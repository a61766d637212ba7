/** The few things that players can say to each other. */
import { html } from "lit-html";
import { t } from "../i18n/index.js";
import { toggle } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { notify } from "../shell/notices.js";
import { changeSettings, settings } from "../store/settings.js";

const REACTIONS = ["hello", "well-played", "lucky", "oops", "thanks", "good-game"];

/** @param {import("./visit.js").Visit} visit */
export function chooseReaction(visit) {
  openDialog(
    () => t("online.react"),
    ({ close }) => {
      /** @param {string} reaction */
      const say = (reaction) => {
        visit.send("react", { reaction });
        close();
      };
      return html`<div class="online-reactions">${REACTIONS.map(
        (name) =>
          html`<button class="button" @click=${() => say(name)}>${t(`online.say-${name}`)}</button>`,
      )}</div>
      ${toggle({
        label: t("online.mute"),
        on: !settings().reactions,
        set: (muted) => changeSettings({ reactions: !muted }),
      })}`;
    },
  );
}

/** @param {string} reaction @param {string | null} name the opponent's, or null for one's own */
export function showReaction(reaction, name) {
  if (!REACTIONS.includes(reaction) || (name !== null && !settings().reactions)) return;
  const values = { name: name ?? t("play.you"), words: t(`online.say-${reaction}`) };
  notify(t("online.says", values), { id: name === null ? "said" : "heard" });
}
