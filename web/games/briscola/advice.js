/** The card that the coach or the lesson points at, and why. */
import { html } from "lit-html";
import { cardName, withCardNames } from "../../decks/names.js";
import { call } from "../../engine/client.js";
import { t } from "../../i18n/index.js";
import { openDialog } from "../../shell/dialog.js";
import { announce } from "../../shell/notices.js";
import { settings } from "../../store/settings.js";
import { reasonText } from "./words.js";

/** @typedef {import("./scene.js").Snapshot} Snapshot */

export class Advice {
  /** @type {{id: string, moves: number, card: string, reason: import("./words.js").Reason} | undefined} */
  #hint;
  #frame;

  /** @param {import("../../table/frame.js").TableFrame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {Snapshot} snapshot on the player's turn @returns {{card: string, text: string} | undefined} */
  for({ id, moves, lesson, view }) {
    if (lesson?.action) {
      const values = { card: lesson.action, suit: view.trumps };
      const key = `tutorial.${lesson.name}-${lesson.step + 1}`;
      return { card: lesson.action, text: withCardNames(key, values, settings().deck) };
    }
    const hint = this.#hint;
    if (hint?.id === id && hint.moves === moves) return { ...hint, text: reasonText(hint.reason) };
  }

  /** @param {Snapshot} snapshot */
  async ask({ id, moves, view, lesson }) {
    if (lesson?.action) return;
    try {
      this.#frame.host.note({ hinted: true });
      const { card, reason } = await call("briscola.hint", { view });
      this.#hint = { id, moves, card, reason };
      announce(`${cardName(card, settings().deck)}. ${reasonText(reason)}`);
      this.#frame.draw();
    } catch (error) {
      this.#frame.failed(error);
    }
  }

  /** Reads a lesson's step aloud, and says once when the lesson is over. @param {Snapshot} snapshot on the player's turn */
  async teach(snapshot) {
    const { lesson } = snapshot;
    const { host, root } = this.#frame;
    if (!lesson || host.notes.taught) return;
    if (lesson.action) return announce(this.for(snapshot)?.text ?? "");
    host.note({ taught: true });
    this.#frame.draw();
    const leaves = await openDialog(
      () => t("tutorial.done"),
      ({ close }) => html`<p>${t(`tutorial.${lesson.name}-done`)}</p>
        <div class="actions">
          <button class="button" @click=${() => close(true)}>${t("tutorial.leave")}</button>
          <button class="button primary" autofocus @click=${() => close(false)}>${t("tutorial.play-on")}</button>
        </div>`,
    ).closed;
    if (leaves && root.isConnected) this.#frame.props.discard?.();
  }
}
