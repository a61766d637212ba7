/** A table on the relay, from the search or the invitation on. It outlives its sockets and its screens. */
import { relayUrl } from "../../config.js";
import { engineStatus } from "../../engine/client.js";
import { Refusal } from "../../engine/refusal.js";
import { holdSeat, savedSeat, saveSeat } from "../../store/seats.js";
import { changeSettings, settings } from "../../store/settings.js";
import { LONGEST_NAME } from "../../store/settings-format.js";
import { Connection } from "./connection.js";
import { heard, lost } from "./ledger.js";
import { GONE } from "./messages.js";

/**
 * @typedef {import("./messages.js").Table} Table
 * @typedef {{type: "reaction", seat: number, reaction: string} | {type: "seat-code", code: string, seconds: number}
 *   | {type: "error", code: string, request: string}} Aside a message that is not about the table's state
 */

const RETRY_MS = 3000;
const ENTRANCES = ["hello", "search", "invite", "join", "tables"];
/** What these say is not lost with a connection. */
const SENT_AGAIN = ["act", "work", "rename", "join"];
/** Refusals that time may mend. */
const PASSING = ["not-saved", "relay-full", "too-many-connections", "too-fast"];
/** The table that came before these has already said all there is to say. */
const OVERTAKEN = ["stale", "game-over"];

const identity = () => ({
  name: [...settings().nickname.normalize()].slice(0, LONGEST_NAME).join(""),
  portrait: settings().portrait || undefined,
});

/** A seat from another device brings these along. @param {import("./messages.js").Player} player */
function keepIdentity({ name, portrait }) {
  const own = settings();
  changeSettings({ nickname: own.nickname || name, portrait: own.portrait || portrait });
}

/** @param {import("../host.js").Snapshot | null | undefined} snapshot */
const moment = (snapshot) =>
  JSON.stringify([snapshot?.id, snapshot?.moves, snapshot?.turn, snapshot?.seats]);

export class RelayHost {
  /** @type {Table | null} */
  table = null;
  /** Whether the relay has answered the request on this socket. */
  live = false;
  /** Why it is not live, as an error code, once that is known. @type {string | null} */
  trouble = null;
  ended = false;
  /** The seat was taken over after a code was asked for, to move it to another device. */
  mayHaveMoved = false;
  online = 0;
  began = performance.now();
  /** Set for a game whose turns are put together in this page's engine. */
  needsEngine = false;
  /** @type {(message: Aside) => void} */
  onAside = () => {};
  /** @type {Pick<import("../host.js").Listener, "show"> | null} */
  #listener = null;
  /** The move that the relay has yet to answer. @type {{action: string, done: (refusal?: Refusal) => void, deal: number, moves: number} | null} */
  #move = null;
  #tab = Math.random();
  #changed;
  /** @type {Connection | undefined} */
  #connection;

  /** @param {import("./messages.js").Request} request @param {() => void} changed */
  constructor(request, changed) {
    /** @type {import("./messages.js").Request} */
    this.request = request;
    this.#changed = changed;
    if (!relayUrl) this.close("no-relay");
    else this.#connection = new Connection(relayUrl, this.#hear, this.#down);
  }

  /** Known once there is a table to come back to. */
  get room() {
    return this.request.room;
  }

  get searching() {
    return !this.ended && this.request.type === "search";
  }

  /** @returns {import("../host.js").Host["state"]} */
  get state() {
    const { turn = null, players = [] } = this.table ?? {};
    const mover = turn === null ? null : players[turn];
    // The computer has taken over this seat, or the table waits for someone who is away.
    const held =
      mover && (turn === this.table?.seat ? mover.gave_up : !mover.present && !mover.level);
    if (!this.live || held) return "waiting";
    return this.needsEngine && engineStatus().phase !== "ready" ? "loading" : "ready";
  }

  /** The listener is shown the table as it stands. @param {Pick<import("../host.js").Listener, "show"> | null} listener */
  subscribe(listener) {
    this.#listener = listener;
    if (this.table?.snapshot) listener?.show(this.table.snapshot);
  }

  /** Hangs up. The seat stays this browser's. @param {string | null} [trouble] */
  close(trouble = null) {
    if (this.ended) return;
    this.#connection?.close();
    Object.assign(this, { ended: true, live: false, trouble });
    this.#move?.done();
  }

  /** Refused while the connection is down. @param {string} type @param {object} [fields] */
  send(type, fields) {
    const { deal, moves } = this.table ?? {};
    if (this.live) this.#connection?.send({ type, deal, moves, ...fields });
    else if (!SENT_AGAIN.includes(type)) {
      this.onAside({ type: "error", code: this.trouble ?? "relay-unreachable", request: type });
    }
  }

  /** A move outlasts a broken connection: it is sent again if the table still waits for it. @param {string} action */
  act = (action) =>
    new Promise((resolve, reject) => {
      const { room, deal, moves } = /** @type {Table} */ (this.table);
      /** @param {Refusal} [refusal] */
      const done = (refusal) => {
        this.#move = null;
        if (refusal) reject(refusal);
        else resolve(undefined);
      };
      saveSeat(room, { moving: false });
      this.#move = { action, done, deal, moves };
      this.send("act", { action });
    });

  resign = async () => this.send("resign");
  nextDeal = async () => this.send("again");

  rename() {
    // A visitor has no seat to rename, and asks again under the new name.
    if (this.table?.seat === null) this.send("join", { room: this.room, ...identity() });
    else this.send("rename", identity());
  }

  get notes() {
    const { notes } = savedSeat(this.room) ?? {};
    return notes && notes.deal === this.table?.deal ? notes.values : {};
  }

  /** @param {Record<string, unknown>} changes */
  note(changes) {
    if (!this.table) return;
    const { room, deal, moves, turn, seat, players } = this.table;
    saveSeat(room, { notes: { deal, values: { ...this.notes, ...changes } } });
    // Notes that are tied to this move are a turn in the making.
    const atWork = changes.moves === moves && seat !== null && turn === seat;
    if (atWork && !players[seat].working) this.send("work");
  }

  #down = () => {
    this.live = false;
    if (!PASSING.includes(this.trouble ?? "")) {
      this.trouble = navigator.onLine ? "relay-unreachable" : "no-network";
    }
    this.#changed();
  };

  /** @param {object} request */
  #ask(request) {
    this.#connection?.send({ ...request, ...identity() });
  }

  #enter() {
    const holder = savedSeat(this.room)?.tab ?? this.#tab;
    // A tab that was cut off when another took over must not take the seat back as it reconnects.
    if (this.table && holder !== this.#tab) return this.close("taken-over");
    // The search may have led to a deal just as the connection broke.
    if (this.searching && this.table) this.#ask({ type: "tables", rooms: [this.table.room] });
    else this.#ask(this.request);
  }

  /** @param {Table | undefined} found where the interrupted search still has a seat */
  #resumeSearch(found) {
    this.#ask(found?.deal ? { type: "join", room: found.room } : this.request);
  }

  /** @param {any} message */
  #hear = (message) => {
    this.online = message.online ?? this.online;
    if (message.type === "welcome") this.#enter();
    else if (message.type === "table") this.#update({ ...message, at: performance.now() });
    else if (message.type === "tables") this.#resumeSearch(message.tables[0]);
    else if (message.type === "error") this.#refused(message);
    else if (message.type === "reaction" || message.type === "seat-code") this.onAside(message);
    this.#changed();
  };

  /** @param {Table} table */
  #update(table) {
    const { room, seat, snapshot } = table;
    const [before, resumed, byCode] = [this.table, !this.live, this.request.code];
    Object.assign(this, { table, live: true, trouble: null });
    if (table.stage !== "searching") this.request = { type: "join", room };
    if (seat === null) {
      if (savedSeat(room)?.moving) this.close("seat-moved");
      return lost(room, true);
    }
    heard({ ...table, seat });
    // A search was moved. After a break, the lookout must first see that its old room was not dealt.
    if (before && before.room !== room && !resumed) lost(before.room);
    if (this.searching) return saveSeat(room, { leaving: false });
    if (resumed || savedSeat(room)?.tab === undefined) {
      holdSeat(room, this.#tab);
      saveSeat(room, { leaving: false, visited: Date.now() });
    }
    if (byCode) keepIdentity(table.players[seat]);
    if (snapshot && moment(snapshot) !== moment(before?.snapshot)) this.#listener?.show(snapshot);

    const move = this.#move;
    const awaited = move?.deal === table.deal && move.moves === table.moves && table.turn === seat;
    if (!awaited) move?.done();
    else if (resumed) this.send("act", { action: move.action });
  }

  /** @param {{type: "error", code: string, request: string, details: object}} error */
  #refused(error) {
    const { code, request, details } = error;
    if (request === "ping" || request === "work") return;
    if (request && !ENTRANCES.includes(request)) {
      const refusal = OVERTAKEN.includes(code) ? undefined : new Refusal(code, details);
      if (request === "act") this.#move?.done(refusal);
      else if (refusal) this.onAside(error);
    } else if (PASSING.includes(code)) {
      Object.assign(this, { live: false, trouble: code });
      setTimeout(() => this.live || this.#connection?.restart(), RETRY_MS);
    } else {
      if (this.room && GONE.includes(code)) lost(this.room, true);
      this.mayHaveMoved = code === "taken-over" && Boolean(savedSeat(this.room)?.moving);
      this.close(code);
    }
  }
}
