/** A game's own route: its start screen, or its table while there is a game to show. */
import { reasonFor } from "../decks/names.js";
import { t } from "../i18n/index.js";
import { confirm } from "../shell/dialog.js";
import { setKeys } from "../shell/keys.js";
import { notify } from "../shell/notices.js";
import { paint } from "../shell/paint.js";
import { justLeft } from "../shell/router.js";
import { settings } from "../store/settings.js";
import { Sitting } from "./sitting.js";

/**
 * @typedef {import("../games/index.js").Game} Game
 * @typedef {import("./sitting.js").Reply} Reply
 *
 * @typedef {object} Table a game's table, against the computer
 * @property {(reply: Reply) => void} show draws the first reply at once, and plays later ones out
 * @property {() => void} draw
 * @property {() => void} close
 *
 * @typedef {object} Controls each asks first if it would give up a game
 * @property {(options?: {newMatch?: boolean}) => Promise<void>} deal
 * @property {() => Promise<void>} leave for the start screen
 * @property {boolean} dealing
 * @property {{title: string, note: (result: any) => string, actions: unknown}} [side] for a game
 *   beside the main one, which offers no new deal
 */

/** @param {Game} game */
export const chosenLevel = (game) => settings().levels[game.name] ?? "medium";

/** @param {Game} game @param {unknown} error */
export const complain = (game, error) => notify(reasonFor(error, game.deck()));

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {object} parts
 * @param {(sitting: Sitting, controls: Controls) => unknown} parts.start the start screen's template
 * @param {(root: HTMLElement, sitting: Sitting, controls: Controls) => Table} parts.table
 * @param {() => {to_target?: boolean, new_match?: boolean}} [parts.match] how a match goes on
 * @param {boolean} [parts.dealAtOnce] in place of the start screen
 * @returns {import("../shell/router.js").Screen}
 */
export function mountGame(root, game, parts) {
  const sitting = new Sitting(game);
  /** @type {Table | null} */
  let table = null;
  let asking = false;

  const draw = () => (table ? table.draw() : paint(root, parts.start(sitting, controls)));

  function showStart() {
    table?.close();
    table = null;
    setKeys([]);
    draw();
  }

  /** Whether the player is free of the game on the table. */
  async function release() {
    if (!table || sitting.saved?.over) return true;
    if (sitting.reply?.at_stake) {
      if (asking) return false;
      asking = true;
      const agreed = await confirm({
        title: t(`${game.name}.give-up-title`),
        text: [
          t(`${game.name}.give-up-text`),
          sitting.reply.match.target ? t("play.give-up-match") : "",
        ].join(" "),
        yes: t("play.give-up"),
        no: t("play.keep-playing"),
      });
      asking = false;
      if (!agreed) return false;
    }
    // The loss is recorded, but a player who asked for new cards need not be shown it.
    sitting.onReply = () => {};
    await sitting.send("give-up").finally(() => {
      sitting.onReply = showReply;
    });
    const { reply } = sitting;
    if (!reply || reply.match.winner === null) return true;
    // The end of a match is shown, though, or its score would vanish with no word.
    showReply(reply);
    return false;
  }

  /** @param {() => Promise<void> | void} next */
  async function afterRelease(next) {
    if (controls.dealing) return;
    try {
      if (await release()) await next();
    } catch (error) {
      complain(game, error);
    }
  }

  /** @type {Controls} */
  const controls = {
    dealing: false,
    deal: ({ newMatch = false } = {}) =>
      afterRelease(async () => {
        const before = sitting.saved?.sitting.level;
        const level = table && before ? before : chosenLevel(game);
        const match = parts.match?.() ?? {};
        const new_match = newMatch || level !== before || match.new_match;
        controls.dealing = true;
        if (!table) draw();
        await sitting
          .send("start", { level, ...match, new_match })
          // The last game only says who leads, so damage to it must not block the next.
          .catch((error) => {
            if (error.code === "moved-on") throw error;
            return sitting.send("start", { level, ...match, sitting: null });
          })
          .finally(() => {
            controls.dealing = false;
            if (!table) draw();
          });
      }),
    leave: () =>
      afterRelease(() => {
        sitting.note({ over: true });
        showStart();
      }),
  };

  /** @param {Reply} reply */
  function showReply(reply) {
    table ??= parts.table(root, sitting, controls);
    table.show(reply);
  }

  sitting.onReply = showReply;
  sitting.onGone = showStart;
  sitting.onError = (error) => complain(game, error);
  const lookedBack =
    /\/review\//.test(justLeft() ?? "") &&
    justLeft()?.includes(`/${sitting.saved?.sitting.record.id}`);
  // Back from the review of the game just played is back to its result.
  if (sitting.saved && (!sitting.saved.over || lookedBack)) {
    table = parts.table(root, sitting, controls);
    sitting.resume();
  } else if (parts.dealAtOnce) controls.deal();
  return {
    draw,
    close() {
      sitting.close();
      table?.close();
    },
  };
}
