/** A game beside the main one. It has a slot of its own, and stays out of the statistics. */
import { html } from "lit-html";
import { reasonFor } from "../decks/names.js";
import { t } from "../i18n/index.js";
import { bar } from "../shell/bar.js";
import { paint } from "../shell/paint.js";
import { replace } from "../shell/router.js";
import { afterwards } from "./afterwards.js";
import { sideSlot } from "./finished.js";
import { complain } from "./screen.js";
import { Sitting } from "./sitting.js";

/** A screen with one thing to say. @param {string} title @param {string} text @param {string} [up] */
export const messagePage = (title, text, up) => html`<main class="page">
  ${bar({ title, up })}
  <div class="column"><p class="panel paper" role="status">${text}</p></div>
</main>`;

/**
 * @param {HTMLElement} root
 * @param {import("../games/index.js").Game} game
 * @param {object} side
 * @param {Parameters<typeof sideSlot>[1]} side.slot
 * @param {string} side.origin names this game, so that a reload resumes it
 * @param {boolean} [side.again] whether coming back to it once it is over starts it afresh
 * @param {(sitting: Sitting) => Promise<void>} side.begin
 * @param {() => string} side.title
 * @param {(result: any, sitting: Sitting) => string} side.note for the result panel
 * @returns {import("../shell/router.js").Screen}
 */
export function mountSideGame(root, game, { slot, origin, again, begin, title, note }) {
  const sitting = new Sitting(game, { slot: sideSlot(game.name, slot), counts: false });
  /** @type {import("./screen.js").Table | undefined} */
  let table;
  /** @type {unknown} */
  let failure;
  let closed = false;

  const leave = async () => replace(`#/${game.name}`);
  /** @type {import("./screen.js").Controls} */
  const controls = {
    dealing: false,
    deal: leave,
    leave,
    get side() {
      return {
        title: title(),
        note: (/** @type {any} */ result) => note(result, sitting),
        actions: html`<button class="button primary large" @click=${leave}>${t("play.to-game", { game: t(`${game.name}.name`) })}</button>
          ${afterwards(game, sitting.saved?.sitting.record.id ?? "")}`,
      };
    },
  };

  function draw() {
    if (closed) return;
    if (table) table.draw();
    else paint(root, messagePage(title(), failure ? reasonFor(failure) : t("play.shuffling")));
  }

  function start() {
    begin(sitting).then(
      () => sitting.note({ origin }),
      (error) => {
        failure = error;
        draw();
      },
    );
  }

  sitting.onReply = (reply) => {
    table ??= game.table(root, sitting, controls);
    table.show(reply);
  };
  sitting.onGone = start;
  sitting.onError = (error) => complain(game, error);
  if (sitting.saved?.origin === origin && !(again && sitting.saved.over)) sitting.resume();
  else start();
  return {
    draw,
    close() {
      closed = true;
      sitting.close();
      table?.close();
    },
  };
}
