/** Plays out the engine's replies in order, the computer's turn card by card. A tap skips to the end. */
import { withCardNames } from "../../decks/names.js";
import { t } from "../../i18n/index.js";
import { paced, Tempo } from "../../shell/motion.js";
import { announce } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";
import { DOUBLE_TAP_MS } from "../../shell/taps.js";
import { idsOf } from "./board/scene.js";
import { DECK, inWords } from "./board/words.js";

/**
 * @typedef {import("../../table/sitting.js").Reply} Reply
 * @typedef {import("./board/scene.js").View & {seat: number, moves: number, turn: number | null,
 *   hand_counts: number[], stock: number, idle: number, drawn: number | null, they_laid: number[],
 *   they_moved: number[], pass_draws?: boolean}} GameView
 *
 * @typedef {object} Stage
 * @property {() => void} draw
 * @property {(card: number) => void} reveal
 * @property {() => void} newCards
 * @property {(reply: Reply) => void} caughtUp
 */

const THINKING_MS = 650;
const DEAL_MS = 45;
// A long turn goes faster, so that none takes much more than this.
const WHOLE_TURN_MS = 9000;
const STEP_MS = { least: 260, most: 620 };

export class Playback {
  /** The last reply that has been played out. @type {Reply | null} */
  reply = null;
  /** What is on the table just now. @type {GameView | null} */
  view = null;
  /** What has just happened, while something is being played out. */
  caption = "";
  playing = false;
  /** @type {Reply[]} */
  #pending = [];
  #tempo = new Tempo();
  #closed = false;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  close() {
    this.#closed = true;
    this.#tempo.hurry();
  }

  /** Hurries on to the player's next turn, even if the computer has yet to answer. */
  skip() {
    if (this.playing || this.view?.turn !== this.view?.seat) this.#tempo.hurry();
  }

  /** @param {Reply} reply */
  add(reply) {
    if (!this.playing && !reply.events.length) return this.#settle(reply);
    if (reply.events[0]?.type === "dealt" && this.playing) {
      this.#pending = [];
      this.#tempo.hurry();
    }
    this.#pending.push(reply);
    if (!this.playing) this.#playOut();
  }

  async #playOut() {
    this.playing = true;
    for (let reply = this.#pending.shift(); reply; reply = this.#pending.shift()) {
      const other = reply.fingerprint !== this.reply?.fingerprint;
      const follows = !other && reply.view.moves === (this.view?.moves ?? 0) + 1;
      if (reply.events[0]?.type === "dealt") await this.#deal(reply);
      // After a gap the events would not fit what is on the table.
      else if (follows && reply.events.length) await this.#turn(reply);
      if (this.#closed) return;
      this.playing = this.#pending.length > 0;
      this.#settle(reply);
    }
  }

  /** @param {Reply} reply */
  #settle(reply) {
    if (reply.fingerprint !== this.reply?.fingerprint) this.#stage.newCards();
    if (reply.view.turn !== 1 - reply.view.seat) {
      this.caption = "";
      this.#tempo.hurried = false;
    }
    this.reply = reply;
    this.view = reply.view;
    try {
      this.#stage.draw();
    } catch (error) {
      // A saved copy of the table may be damaged. The engine's own follows it.
      this.reply = this.view = null;
      throw error;
    }
    if (!this.playing) this.#stage.caughtUp(reply);
  }

  /** @param {Partial<GameView>} changes @param {string} [caption] */
  #change(changes, caption = "") {
    this.view = { .../** @type {GameView} */ (this.view), ...changes };
    this.caption = caption;
    if (this.#closed) return;
    if (!this.#tempo.hurried) this.#stage.draw();
    if (caption) announce(caption);
  }

  /** @param {Parameters<typeof sound>[0]} name */
  #sound(name) {
    if (!this.#tempo.hurried) sound(name);
  }

  /** @param {Reply} reply */
  async #deal(reply) {
    this.#tempo.hurried = false;
    this.#stage.newCards();
    this.reply = reply;
    this.view = reply.view;
    this.#change({ hand: [] });
    await this.#tempo.pause(DEAL_MS);
    this.#change({ hand: reply.view.hand });
    this.#sound("gather");
    await this.#tempo.flight();
  }

  /** @param {Reply} reply */
  async #turn({ view, events }) {
    const last = events[events.length - 1];
    if (last.seat === view.seat) {
      // A card drawn set off face down with the tap, and is turned up once it has landed.
      if (last.card) this.#sound("draw");
      else this.#change(view);
      await this.#tempo.flight();
      if (!last.card) return;
      this.#change(view, withCardNames("machiavelli.you-drew", last.card, DECK));
      return this.#stage.reveal(last.card.id);
    }
    // At any speed, the turn must not come back before a double tap on Pass is over.
    await this.#tempo.pause(Math.max(THINKING_MS, DOUBLE_TAP_MS / paced(1)));
    const pause = Math.max(STEP_MS.least, Math.min(STEP_MS.most, WHOLE_TURN_MS / events.length));
    for (const moved of events.slice(0, -1)) await this.#move(moved, pause);
    if (last.type !== "drew") return;
    this.#change({ stock: view.stock, hand_counts: view.hand_counts }, t("machiavelli.they-drew"));
    this.#sound("draw");
    await this.#tempo.flight();
  }

  /** @param {import("./board/scene.js").Moved} moved @param {number} pause */
  async #move(moved, pause) {
    const { seat, hand_counts, they_laid, they_moved } = /** @type {GameView} */ (this.view);
    const ids = idsOf(moved.cards);
    const reveal = () => this.#tempo.hurried || this.#stage.reveal(ids[0]);
    const caption = t(moved.from === null ? "machiavelli.they-lay" : "machiavelli.they-move", {
      cards: inWords(moved.cards),
    });
    if (moved.from === null) {
      const counts = hand_counts.map((count, s) => (s === seat ? count : count - ids.length));
      const laid = { hand_counts: counts, they_laid: [...they_laid, ...ids] };
      this.#change({ table: moved.table, ...laid }, caption);
    } else {
      // Cards are marked where they lie before they move, so the eye is already on them.
      this.#change({ they_moved: [...they_moved, ...ids] });
      reveal();
      await this.#tempo.pause(pause / 2);
      this.#change({ table: moved.table }, caption);
    }
    reveal();
    this.#sound("card");
    await this.#tempo.pause(pause);
  }
}
