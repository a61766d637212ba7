/** `#/briscola/tutorial`: six tricks with a word for each, then the rest of the deal alone. */
import { html } from "lit-html";
import { reasonFor, withCardNames } from "../../decks/names.js";
import { call } from "../../engine/client.js";
import { Refusal } from "../../engine/refusal.js";
import { t } from "../../i18n/index.js";
import { openDialog } from "../../shell/dialog.js";
import { announce, notify } from "../../shell/notices.js";
import { replace } from "../../shell/router.js";
import { settings } from "../../store/settings.js";
import { mountSideGame } from "../../table/side.js";
import { THINKING_MS } from "./computer.js";
import { briscola } from "./index.js";
import { BriscolaTable } from "./table.js";

/** @param {HTMLElement} root @returns {import("../../shell/router.js").Screen} */
export function mount(root) {
  /** @type {{steps: import("./table.js").State[], record: any} | undefined} */
  let lesson;
  let at = -1;
  let closed = false;

  /** @param {import("./scene.js").View} view */
  function advice(view) {
    const { deck } = settings();
    const card = lesson?.record.actions[view.moves];
    const trick = Math.floor(view.moves / 2) + 1;
    return withCardNames(`tutorial.briscola-${trick}`, { card, suit: view.trumps }, deck);
  }

  /** Shows the next card, and any of the other's that follow. */
  async function goOn() {
    if (!lesson) return;
    do table.show(lesson.steps[++at]);
    while (lesson.steps[at + 1] && lesson.steps[at].view.turn === 1);
    await table.caughtUp();
    if (closed) return;
    if (lesson.steps[at + 1]) announce(advice(lesson.steps[at].view));
    else finish();
  }

  async function finish() {
    const playOn = await openDialog(
      () => t("tutorial.done"),
      ({ close }) => html`<p>${t("tutorial.briscola-done")}</p>
        <div class="actions">
          <button class="button" @click=${() => close(false)}>${t("tutorial.leave")}</button>
          <button class="button primary" autofocus @click=${() => close(true)}>${t("tutorial.play-on")}</button>
        </div>`,
    ).closed;
    if (!closed) replace(playOn ? "#/briscola/tutorial/alone" : "#/briscola");
  }

  /** @type {BriscolaTable} */
  const table = new BriscolaTable(root, {
    thinking: 2 * THINKING_MS,
    async play(card) {
      const wanted = lesson?.record.actions[at];
      if (!wanted) throw new Refusal("game-over");
      if (card !== wanted) throw new Refusal("not-this-card", { card: wanted });
      goOn();
    },
    dress(shown) {
      const advised = shown && table.accepting ? lesson?.record.actions[shown.moves] : undefined;
      return {
        title: t("tutorial.title"),
        up: "#/briscola",
        opponent: t("play.computer"),
        called: t("play.the-computer"),
        advised,
        advice: shown && advised && advice(shown),
        ending: { actions: "" },
      };
    },
  });

  call("briscola.tutorial", {}).then(
    (answer) => {
      lesson = answer;
      goOn();
    },
    (error) => notify(reasonFor(error)),
  );
  return {
    draw: () => table.draw(),
    close() {
      closed = true;
      table.close();
    },
  };
}

/** `#/briscola/tutorial/alone`. @type {import("../../shell/router.js").Mount} */
export const mountAlone = (root) =>
  mountSideGame(root, briscola, {
    slot: "again",
    origin: "tutorial",
    again: true,
    async begin(sitting) {
      const { record } = await call("briscola.tutorial", {});
      await sitting.send("rewind", {
        record,
        seat: 0,
        level: "easy",
        moves: record.actions.length,
      });
    },
    title: () => t("tutorial.title"),
    note: () => t("play.practice"),
  });
