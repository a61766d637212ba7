/** A game against the computer: asks the engine, saves after every action, and tells the table. */
import { call } from "../engine/client.js";
import { Refusal } from "../engine/refusal.js";
import { addToHistory } from "../store/history.js";
import { onOtherTab, read, setAside, write } from "../store/storage.js";

/**
 * @typedef {import("../games/index.js").Game} Game
 * @typedef {import("../store/formats.js").SavedSitting} Saved
 *
 * @typedef {object} Reply what the engine says of a sitting
 * @property {any} view
 * @property {any[]} events
 * @property {any} result null until the game is over
 * @property {{number: number, scores: number[], target: number | null, winner: number | null}} match
 * @property {string} fingerprint
 * @property {boolean} at_stake whether leaving now would be a loss
 * @property {import("../store/formats.js").Rival} [rival] when the cards come from a link
 */

// How long another tab has to move for the computer before this one does.
const OTHER_TAB_MS = 2500;

/** @param {string} slot @returns {Saved | null} */
export const savedSitting = (slot) => read(`sitting:${slot}`);

/** @param {string} slot */
export const isInProgress = (slot) => savedSitting(slot)?.over === false;

/** @param {Saved | null} a @param {Saved | null} b */
const sameMoment = (a, b) => moment(a) === moment(b);

/** @param {Saved | null} saved */
function moment(saved) {
  const record = saved?.sitting.record;
  return JSON.stringify([record?.id, record?.actions, record?.forfeit, saved?.sitting.draft]);
}

export class Sitting {
  /** @type {Saved | null} */
  saved;
  /** @type {Reply | null} */
  reply = null;
  /** Gets each new reply. @type {(reply: Reply) => void} */
  onReply = () => {};
  /** The saved game cannot be played, or another tab has left it. */
  onGone = () => {};
  /** Something was refused that the player did not ask for. @type {(error: unknown) => void} */
  onError = () => {};

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #closed = false;
  /** How often another tab has moved the game on, which voids what was asked before. */
  #leaps = 0;
  #key;
  #counts;
  #stopWatching;

  /**
   * @param {Game} game
   * @param {{slot?: string, counts?: boolean}} [options] a game with a slot of its own leaves the
   *   main one alone, and one that does not count stays out of the history
   */
  constructor(game, { slot = game.name, counts = true } = {}) {
    this.game = game;
    this.#key = `sitting:${slot}`;
    this.#counts = counts;
    this.saved = savedSitting(slot);
    this.#stopWatching = onOtherTab(this.#key, () => this.#follow());
  }

  close() {
    this.#closed = true;
    this.#stopWatching();
  }

  /** Shows the saved table at once, and then as the engine sees it. */
  async resume() {
    try {
      if (this.saved?.shown) this.#tell({ ...this.saved.shown, events: [] });
    } catch {
      // That was only a copy. The engine is about to give the real one.
      this.reply = null;
    }
    try {
      await this.send("show");
    } catch (error) {
      const { code } = /** @type {Refusal} */ (error);
      if (code === "moved-on") return;
      if (code === "engine-crashed") return this.onError(error);
      setAside(this.#key, code === "newer-version" ? "newer" : "damaged");
      this.saved = this.reply = null;
      this.onGone();
    }
  }

  /** A question that changes nothing. @param {string} op @param {object} [args] */
  ask(op, args = {}) {
    return this.#inTurn(() => this.#call(op, args));
  }

  /**
   * Anything that the engine answers with a new sitting. Requests keep their order.
   * @param {string} op @param {object} [args] @returns {Promise<void>}
   */
  send(op, args = {}) {
    const leaps = this.#leaps;
    return this.#inTurn(async () => {
      const asked = this.saved;
      const { sitting, ...reply } = await this.#call(op, args);
      if (!sameMoment(asked, read(this.#key))) this.#follow();
      if (leaps !== this.#leaps) throw new Refusal("moved-on");
      if (this.#closed && op === "show") return;
      this.#save(sitting, reply);
      this.#tell(reply);
      this.#letComputerMove();
    });
  }

  /** Keeps something beside the game. @param {Partial<Saved>} changes */
  note(changes) {
    if (!this.saved) return;
    this.saved = { ...this.saved, ...changes };
    if (sameMoment(this.saved, read(this.#key))) write(this.#key, this.saved);
  }

  /** @template T @param {() => Promise<T>} job */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {string} op @param {object} args */
  #call(op, args) {
    return call(op, { game: this.game.name, sitting: this.saved?.sitting, ...args });
  }

  /** @param {Saved["sitting"]} sitting @param {Reply} reply */
  #save(sitting, reply) {
    const earlier = sitting.record.id === this.saved?.sitting.record.id ? this.saved : null;
    const witness = this.game.witness(earlier?.witness, reply);
    const { result } = reply;
    const shown = { ...reply, events: [] };
    const kept = earlier ?? { hinted: false, rival: reply.rival };
    this.saved = { ...kept, sitting, witness, shown, over: result !== null };
    // The result goes in first: after a crash in between, finishing again adds nothing.
    if (result && this.#counts && !earlier?.over) {
      addToHistory({ ...sitting, result, witness, hinted: this.saved.hinted });
    }
    write(this.#key, this.saved);
  }

  /** @param {Reply} reply */
  #tell(reply) {
    this.reply = reply;
    if (!this.#closed) this.onReply(reply);
  }

  #letComputerMove() {
    const view = this.reply?.view;
    if (this.#closed || !view || view.turn === null || view.turn === view.seat) return;
    this.send("computer").catch((error) => {
      // A new deal, a resignation or another tab may have got in ahead.
      if (!["not-your-turn", "game-over", "moved-on"].includes(error.code)) this.onError(error);
    });
  }

  /** Catches up with what another tab has saved. */
  #follow() {
    const saved = read(this.#key);
    if (!sameMoment(saved, this.saved)) this.#leaps++;
    this.saved = saved;
    if (this.#closed) return;
    if (!saved || (saved.over && !saved.shown?.result)) return this.onGone();
    if (!saved.shown) return void this.resume();
    this.#tell(saved.shown);
    setTimeout(() => this.saved === saved && this.#letComputerMove(), OTHER_TAB_MS);
  }
}
