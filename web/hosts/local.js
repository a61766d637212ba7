/** A table on this device: asks the engine, saves after every action, and moves for the computer. */
import { call, engineStatus } from "../engine/client.js";
import { Queue } from "../engine/queue.js";
import { Refusal } from "../engine/refusal.js";
import { recordGame } from "../store/history.js";
import {
  momentOf,
  openTable,
  quarantineTable,
  savedTable,
  saveTable,
  watchTable,
} from "../store/tables.js";
import { seenSoFar } from "./host.js";

/**
 * @typedef {import("./host.js").Snapshot} Snapshot
 * @typedef {import("../store/tables.js").SavedTable} Saved
 */

// How long another tab has to move for the computer before this one does.
const OTHER_TAB_MS = 2500;
// A new deal, a resignation or another tab got in ahead of the computer's move.
const OVERTAKEN = ["not-your-turn", "game-over", "moved-on"];
/** @type {import("./host.js").Listener} */
const NOBODY = { show() {}, handOver() {}, gone() {}, failed() {} };

/** @param {Snapshot} snapshot */
const people = ({ seats }) => seats.filter(({ level }) => !level).length;

export class LocalHost {
  /** @type {Saved | null} */
  saved;
  #game;
  #slot;
  #listener = NOBODY;
  #queue = new Queue();
  #closed = false;
  /** How often another tab has moved the game on, which voids what was asked before. */
  #leaps = 0;
  /** Of several people, the one who has said that they hold the device. @type {number | null} */
  #holder = null;
  #stopWatching;

  /** @param {string} game @param {string} [slot] for a table beside the game's main one */
  constructor(game, slot = game) {
    this.#game = game;
    this.#slot = slot;
    this.saved = openTable(slot);
    this.#stopWatching = watchTable(slot, () => this.#follow());
  }

  /** @param {import("./host.js").Listener} listener */
  subscribe(listener) {
    this.#listener = listener;
  }

  close() {
    this.#closed = true;
    this.#listener = NOBODY;
    this.#stopWatching();
  }

  get state() {
    return engineStatus().phase === "ready" ? "ready" : "loading";
  }

  get notes() {
    return this.saved?.notes[this.saved.seat] ?? {};
  }

  /** @param {Record<string, unknown>} changes */
  note(changes) {
    if (!this.saved) return;
    const { seat, notes } = this.saved;
    this.keep({ notes: { ...notes, [seat]: { ...notes[seat], ...changes } } });
  }

  /** @param {Partial<Saved>} changes */
  keep(changes) {
    if (!this.saved) return;
    this.saved = { ...this.saved, ...changes };
    if (momentOf(this.saved) === momentOf(savedTable(this.#slot)))
      saveTable(this.#slot, this.saved);
  }

  /** @param {string} action */
  act = (action) => this.send("act", { action });
  resign = () => this.send("resign");
  nextDeal = () => this.send("next-deal");
  idle = () => this.#queue.idle();

  /** @param {number} seat */
  takeDevice = (seat) => this.send("hand-over", { seat, moves: this.saved?.looked[seat] });

  /** Shows the saved table at once, and then as the engine sees it. */
  async resume() {
    this.#showCopy();
    try {
      await this.#upgradeNotes();
      await this.send("show");
    } catch (error) {
      const { code } = /** @type {Refusal} */ (error);
      if (code === "moved-on" || this.#closed) return;
      if (code === "engine-crashed") return this.#listener.failed(error);
      quarantineTable(this.#slot, code === "newer-version" ? "newer" : "damaged");
      this.saved = null;
      this.#listener.gone();
    }
  }

  /** Fetches `shown`, and with it the match, for a table that is not being played. */
  recall() {
    return this.#queue.add(async () => {
      const asked = this.saved;
      const { snapshots } = await this.#call("show", {});
      if (this.saved === asked && !this.#closed) this.keep({ shown: snapshots[0] });
    });
  }

  /**
   * Anything that the engine answers with a table. Requests keep their order.
   * @param {string} op @param {object} [args] @param {Partial<Saved>} [about] a game that this begins
   */
  send(op, args = {}, about = {}) {
    const leaps = this.#leaps;
    return this.#queue.add(async () => {
      const asked = this.saved;
      const { table, snapshots, rival } = await this.#call(op, args);
      if (momentOf(asked) !== momentOf(savedTable(this.#slot))) this.#follow();
      if (leaps !== this.#leaps) throw new Refusal("moved-on");
      if (this.#closed && op === "show") return;
      if (table.record.id !== asked?.table.record.id) this.#holder = null;
      if (op === "hand-over") this.#holder = snapshots[0].seat;
      this.#save(table, snapshots.at(-1), { rival, ...about });
      this.#tell(snapshots);
      this.#letComputerMove();
    });
  }

  /** @param {string} op @param {object} args */
  #call(op, args) {
    const { table, seat } = this.saved ?? {};
    return call(op, { game: this.#game, table, seat, ...args });
  }

  /** Shows the saved copy of the table, unless it is missing or damaged. */
  #showCopy() {
    try {
      if (this.saved?.shown) this.#tell([this.saved.shown]);
      return Boolean(this.saved?.shown);
    } catch {
      return false;
    }
  }

  async #upgradeNotes() {
    if (!this.saved?.oldNotes) return;
    const notes = await this.#call("upgrade-notes", { notes: this.saved.oldNotes });
    this.note({ ...notes, moves: this.saved?.table.record.actions.length });
    this.keep({ oldNotes: undefined });
  }

  /** @param {Saved["table"]} table @param {Snapshot} snapshot @param {Partial<Saved>} about */
  #save(table, snapshot, about) {
    const { seat, result, id, moves } = snapshot;
    const fresh = { seen: {}, looked: {}, notes: {}, over: false, closed: false, practice: false };
    const same = id === this.saved?.table.record.id ? this.saved : null;
    const kept = same ?? { ...fresh, origin: this.saved?.origin, ...about };
    const seen = seenSoFar(same?.seen[seat], snapshot);
    this.saved = {
      ...kept,
      table,
      seat,
      at: Date.now(),
      seen: { ...kept.seen, [seat]: seen },
      looked: this.#mayShow(snapshot) ? { ...kept.looked, [seat]: moves } : kept.looked,
      over: result !== null,
      shown: { ...snapshot, events: [] },
    };
    // The result goes in first: after a crash in between, finishing again adds nothing.
    if (result && !kept.practice && !kept.over) {
      const hinted = Object.values(this.saved.notes).some((notes) => notes.hinted);
      recordGame({ snapshot, seen, hinted, online: false, timedOut: false });
    }
    saveTable(this.#slot, this.saved);
  }

  /** @param {Snapshot} snapshot */
  #mayShow(snapshot) {
    return people(snapshot) === 1 || this.#holder === snapshot.seat || snapshot.result !== null;
  }

  /** @param {Snapshot[]} snapshots */
  #tell(snapshots) {
    const last = snapshots[snapshots.length - 1];
    if (this.#mayShow(last)) for (const snapshot of snapshots) this.#listener.show(snapshot);
    const { turn, seats } = last;
    const another = turn !== null && !seats[turn].level && turn !== this.#holder;
    if (another && people(last) > 1) this.#listener.handOver(turn, last);
  }

  #letComputerMove() {
    const { turn = null, seats = [] } = this.saved?.shown ?? {};
    if (this.#closed || this.saved?.closed || turn === null || !seats[turn]?.level) return;
    this.send("computer").catch((error) => {
      if (!OVERTAKEN.includes(error.code)) this.#listener.failed(error);
    });
  }

  /** Catches up with what another tab has saved. */
  #follow() {
    const saved = savedTable(this.#slot);
    if (momentOf(saved) !== momentOf(this.saved)) this.#leaps++;
    // The device has changed hands there, or the cards have.
    const sameGame = saved?.table.record.id === this.saved?.table.record.id;
    if (!sameGame || saved?.seat !== this.#holder) this.#holder = null;
    this.saved = saved;
    if (this.#closed) return;
    if (!saved || saved.closed) return this.#listener.gone();
    if (!this.#showCopy()) return void this.resume();
    setTimeout(() => this.saved === saved && this.#letComputerMove(), OTHER_TAB_MS);
  }
}
