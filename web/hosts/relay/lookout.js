/** Asks the relay about the saved seats without sitting down, and leaves those that the player has left. */
import { relayUrl } from "../../config.js";
import { Queue } from "../../engine/queue.js";
import { Refusal } from "../../engine/refusal.js";
import { savedSeat, savedSeats, saveSeat } from "../../store/seats.js";
import { Connection } from "./connection.js";
import { heard, lastHeard, lost, sitsOut } from "./ledger.js";
import { otherPeople } from "./messages.js";

/** @typedef {import("./messages.js").OwnTable} OwnTable */

const MOST_TABLES = 20;
const OFTEN_MS = 3000;
const SELDOM_MS = 30_000;
const ACTIVE_SECONDS = 1800;

/** @param {OwnTable | undefined} table */
const isActive = (table) =>
  !table ||
  table.idle_seconds < ACTIVE_SECONDS ||
  otherPeople(table).some(({ present }) => present);

export class Lookout {
  /** @type {Connection | null} */
  #connection = null;
  /** @type {{type: string, resolve: (message: any) => void, reject: (error: Refusal) => void} | null} */
  #awaited = null;
  #queue = new Queue();
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isOpen;
  #changed;

  /** @param {(room: string) => boolean} isOpen whether this tab is at the table @param {() => void} changed */
  constructor(isOpen, changed) {
    this.#isOpen = isOpen;
    this.#changed = changed;
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
    addEventListener("online", () => this.look());
  }

  get #rooms() {
    const rooms = relayUrl ? savedSeats().map(({ room }) => room) : [];
    return rooms.filter((room) => !this.#isOpen(room)).slice(0, MOST_TABLES);
  }

  /** Now, and from then on while there are seats. @returns {Promise<boolean>} whether the relay answered */
  look = () =>
    this.#queue.add(async () => {
      clearTimeout(this.#timer);
      try {
        if (this.#rooms.length) await this.#round();
        this.#failures = 0;
      } catch (error) {
        if (!(error instanceof Refusal)) reportError(error);
        this.#failures++;
      }
      this.#planNext();
      this.#changed();
      return !this.#failures;
    });

  #planNext() {
    const rooms = this.#rooms;
    const active = rooms.some((room) => isActive(lastHeard.get(room)));
    if (!active || this.#failures) this.#hangUp();
    if (!rooms.length || (!active && document.hidden)) return;
    const wait = active ? OFTEN_MS * Math.max(1, this.#failures) : SELDOM_MS;
    this.#timer = setTimeout(this.look, Math.min(wait, SELDOM_MS));
  }

  async #round() {
    if (!this.#connection) {
      const down = () => this.#fail("relay-unreachable");
      this.#connection = new Connection(String(relayUrl), this.#hear, down);
      await this.#ask(null, "welcome");
    }
    /** @type {{tables: OwnTable[], gone: string[]}} */
    const { tables, gone } = await this.#ask({ type: "tables", rooms: this.#rooms }, "tables");
    // The player may have sat down, or another tab have left, while the answer was on its way.
    /** @param {string} room */
    const watched = (room) => (this.#isOpen(room) ? null : savedSeat(room));
    for (const { room, moved_from } of tables) {
      const search = moved_from && watched(moved_from);
      if (search && !savedSeat(room)) saveSeat(room, { ...search, visited: Date.now() });
    }
    for (const room of gone) if (watched(room)) lost(room);
    for (const table of tables) {
      // Another tab may have heard of a later deal meanwhile.
      const current = table.deal >= (watched(table.room)?.deal ?? Number.POSITIVE_INFINITY);
      if (current) heard({ ...table, at: performance.now() });
    }
    for (const table of tables) {
      if (watched(table.room)?.leaving && this.#connection) await this.#leave(table);
    }
  }

  /** A seat is given up only once its result is recorded, as the relay tells it nothing more. @param {OwnTable} table */
  async #leave(table) {
    const { room, deal, seat, turn, players } = table;
    if (table.stage === "searching") return;
    if (turn === null || sitsOut(table)) {
      const left = await this.#ask({ type: "leave", room }, "left");
      if (left.table) heard({ ...left.table, at: performance.now() });
      return lost(room);
    }
    const { name, portrait, gave_up } = players[seat];
    // With more than two seats the deal goes on, but the computer moves only while somebody is there.
    const stalled = players[turn].level && !players.some(({ present }) => present);
    if (gave_up && !stalled) return;
    await this.#ask({ type: "join", room, name, portrait: portrait || undefined }, "table");
    if (gave_up) return;
    await this.#ask({ type: "resign", deal }, "table");
    if (players.length === 2) this.look();
  }

  /** @param {object | null} message @param {string} type of its answer @returns {Promise<any>} */
  #ask(message, type) {
    return new Promise((resolve, reject) => {
      if (!this.#connection) return reject(new Refusal("relay-unreachable"));
      this.#awaited = { type, resolve, reject };
      if (message) this.#connection.send(message);
    });
  }

  /** @param {any} message */
  #hear = (message) => {
    if (message.type === "error") this.#fail(message.code);
    else if (message.type === this.#awaited?.type) this.#awaited?.resolve(message);
  };

  /** @param {string} code */
  #fail(code) {
    this.#hangUp();
    this.#awaited?.reject(new Refusal(code));
  }

  #hangUp() {
    this.#connection?.close();
    this.#connection = null;
  }
}
