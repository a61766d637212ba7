/** Hands snapshots to a board in order, each once the events of the one before are played out. */
import { Tempo } from "../shell/motion.js";

/** @typedef {import("../hosts/host.js").Snapshot} Snapshot */

/** Whether two snapshots show one hand in one game. @param {Snapshot | null} a @param {Snapshot} b */
const sameCards = (a, b) => a?.id === b.id && a.seat === b.seat;

export class Playback {
  /** The last that the host gave. @type {Snapshot | null} */
  latest = null;
  /** The last that the board has reached, which may be behind. @type {Snapshot | null} */
  shown = null;
  playing = false;
  tempo = new Tempo();
  /** @type {Snapshot[]} */
  #pending = [];
  #closed = false;
  #board;

  /** @param {Pick<import("./game.js").Board, "reset" | "play" | "settle" | "caughtUp">} board */
  constructor(board) {
    this.#board = board;
  }

  close() {
    this.#closed = true;
    this.tempo.hurry();
  }

  /** Cuts short the pause that is running, and no later one. */
  skipPause() {
    const { hurried } = this.tempo;
    this.tempo.hurry();
    this.tempo.hurried = hurried;
  }

  /** @param {Snapshot} snapshot */
  add(snapshot) {
    const same = sameCards(this.latest, snapshot);
    const follows = same ? snapshot.moves === Number(this.latest?.moves) + 1 : snapshot.moves === 0;
    this.latest = snapshot;
    if (!same && this.playing) {
      this.#pending = [];
      this.tempo.hurry();
    }
    // After a gap the events would not fit what is on the table.
    const step = follows ? snapshot : { ...snapshot, events: [] };
    if (!this.playing && !step.events.length) return this.#settle(step);
    this.#pending.push(step);
    if (!this.playing) this.#playOut();
  }

  async #playOut() {
    this.playing = true;
    for (let step = this.#pending.shift(); step; step = this.#pending.shift()) {
      if (step.events.length) {
        this.#turnTo(step);
        await this.#board.play(step);
      }
      if (this.#closed) return;
      this.playing = this.#pending.length > 0;
      this.#settle(step);
    }
  }

  /** @param {Snapshot} snapshot */
  #turnTo(snapshot) {
    if (sameCards(this.shown, snapshot)) return;
    this.tempo.hurried = false;
    this.shown = snapshot;
    this.#board.reset();
  }

  /** @param {Snapshot} snapshot */
  #settle(snapshot) {
    try {
      this.#turnTo(snapshot);
      this.shown = snapshot;
      if (snapshot.turn === snapshot.seat || snapshot.result) this.tempo.hurried = false;
      this.#board.settle(snapshot);
    } catch (error) {
      // A saved copy of the table may be damaged. The engine's own follows it.
      this.shown = this.latest = null;
      throw error;
    }
    if (!this.playing) this.#board.caughtUp(snapshot);
  }
}
