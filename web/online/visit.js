/**
 * One visit to the relay: a search or an invitation, then the deals that come of it. It outlives
 * its sockets and its screens, and keeps the saved seat and the history up to date.
 */

import { relayUrl } from "../config.js";
import { witness } from "../games/briscola/witness.js";
import { addToHistory } from "../store/history.js";
import { settings } from "../store/settings.js";
import { Connection } from "./connection.js";
import { becomeNewest, forgetSeat, savedSeat, saveSeat } from "./seat.js";

/**
 * @typedef {{type: "search" | "invite" | "join", room?: string, code?: string}} Wish
 * @typedef {{name: string, present: boolean, left: boolean, rematch: boolean, seconds_left: number | null}} Player
 * @typedef {{room: string, seat: number, players: Player[]}} Seating
 * @typedef {Seating & {code: string | null}} Waiting
 * @typedef {{result: any, record?: any, claimed?: boolean}} Outcome
 * @typedef {Seating & Outcome & import("../games/briscola/table.js").State & {
 *   match: {number: number, scores: number[]}, fingerprint: string, previous?: Outcome}} State
 *
 * @typedef {object} Watcher
 * @property {() => void} changed
 * @property {(state: State, resumed: boolean) => void} [state] comes before `changed`
 * @property {(reaction: {seat: number, reaction: string}) => void} [reaction]
 * @property {(error: {code: string, request: string}) => void} [refused] something asked at the table
 */

export const LONGEST_NAME = 20;
const RETRY_MS = 3000;
/** Refusals that time may mend. */
const PASSING = ["not-saved", "relay-full", "too-many-connections", "too-fast"];
const ENTRANCES = ["hello", "search", "invite", "join"];

const nickname = () => [...settings().nickname.normalize()].slice(0, LONGEST_NAME).join("");

export class Visit {
  /** @type {Waiting | null} */
  waiting = null;
  /** @type {State | null} */
  state = null;
  /** Whether the relay has answered the wish on this socket. */
  live = false;
  /** Why it is not live, as an error code, once that is known. @type {string | null} */
  trouble = null;
  ended = false;
  online = 0;
  began = performance.now();
  /** @type {Watcher} */
  watcher = { changed() {} };
  #stateAt = 0;
  #instead;
  #isNewest = becomeNewest();
  /** @type {Connection | undefined} */
  #connection;

  /** @param {Wish} wish @param {Wish} [instead] if the room is gone */
  constructor(wish, instead) {
    /** @type {Wish} */
    this.wish = wish;
    this.#instead = instead;
    if (relayUrl) {
      this.#connection = new Connection(
        relayUrl,
        (message) => this.#hear(message),
        () => this.#lost(),
      );
    } else this.end("no-relay");
  }

  /** @param {string} type @param {object} [fields] */
  send(type, fields) {
    const seen = this.state && { deal: this.state.match.number, moves: this.state.view.moves };
    this.#connection?.send({ type, ...seen, ...fields });
  }

  rename() {
    if (this.live) this.send("rename", { name: nickname() });
  }

  /** Until the win may be claimed against a seat. @param {number} seat */
  secondsLeft(seat) {
    const left = this.state?.players[seat].seconds_left ?? null;
    if (left === null || !this.live) return null;
    return Math.max(0, Math.ceil(left - (performance.now() - this.#stateAt) / 1000));
  }

  /** Hangs up. The seat stays this browser's. @param {string | null} [trouble] */
  end(trouble = null) {
    this.#connection?.close();
    Object.assign(this, { ended: true, live: false, trouble });
  }

  /** Gives the seat up. */
  leave() {
    if (this.live) this.send("leave");
    forgetSeat(this.wish.room);
    this.end();
  }

  #lost() {
    this.live = false;
    if (!PASSING.includes(this.trouble ?? "")) {
      this.trouble = navigator.onLine ? "relay-unreachable" : "no-network";
    }
    this.watcher.changed();
  }

  #ask() {
    // A tab that was cut off when another took over must not take the seat back as it reconnects.
    if (!this.#isNewest()) return this.end("taken-over");
    this.#connection?.send({ ...this.wish, name: nickname() });
  }

  /** @param {any} message */
  #hear(message) {
    this.online = message.online ?? this.online;
    if (message.type === "welcome") this.#ask();
    else if (message.type === "waiting") this.#wait(message);
    else if (message.type === "state") this.#sit(message);
    else if (message.type === "reaction") this.watcher.reaction?.(message);
    else if (message.type === "error") this.#refused(message);
    this.watcher.changed();
  }

  /** @param {Waiting} waiting */
  #wait(waiting) {
    Object.assign(this, { waiting, live: true, trouble: null });
    // A search ends with its socket, so it leaves nothing to come back to.
    if (waiting.code === null) return;
    const { room, seat } = waiting;
    const aside = this.wish.room === room && savedSeat()?.aside;
    this.wish = { type: "join", room };
    this.#instead = undefined;
    saveSeat({ room, stage: seat === 0 ? "hosting" : "visiting", aside });
  }

  /** @param {State} state */
  #sit(state) {
    const resumed = !this.live;
    const { room, seat, match, result, previous } = state;
    Object.assign(this, { state, waiting: null, live: true, trouble: null });
    this.wish = { type: "join", room };
    this.#instead = undefined;
    this.#stateAt = performance.now();

    const saved = savedSeat();
    /** @param {number} deal */
    const seenOf = (deal) =>
      saved?.room === room && saved.deal === deal ? saved.witness : undefined;
    const before = seenOf(match.number);
    // A fingerprint first seen together with its deck would prove nothing.
    const seen = result && !before ? undefined : witness(before, state);
    /** @param {Outcome} outcome @param {typeof seen} witness */
    const keep = ({ record, result }, witness) => {
      const opponent = state.players[1 - seat].name;
      addToHistory({ record, result, seat, level: "online", witness, opponent });
    };
    if (previous) keep(previous, seenOf(match.number - 1));
    if (result) keep(state, seen);
    saveSeat({ room, stage: result ? "over" : "playing", deal: match.number, witness: seen });
    this.watcher.state?.(state, resumed);
  }

  /** @param {{code: string, request: string}} error */
  #refused(error) {
    const { code, request } = error;
    if (request === "ping") return;
    if (request && !ENTRANCES.includes(request)) return this.watcher.refused?.(error);
    if (PASSING.includes(code)) {
      Object.assign(this, { live: false, trouble: code });
      setTimeout(() => this.live || this.#connection?.restart(), RETRY_MS);
      return;
    }
    const gone = code === "no-such-room" || code === "table-full";
    if (gone) forgetSeat(this.wish.room);
    if (!gone || !this.#instead) return this.end(code);
    this.wish = this.#instead;
    this.#instead = undefined;
    this.#ask();
  }
}
