/**
 * The relay's messages, as docs/protocol.md describes them.
 *
 * @typedef {object} Player
 * @property {"person" | "computer" | "empty"} kind
 * @property {string} name
 * @property {string} portrait
 * @property {string | null} level
 * @property {boolean} present
 * @property {boolean} left
 * @property {boolean} stand_in
 * @property {"resigned" | "timeout" | null} gave_up
 * @property {boolean} working
 * @property {boolean} again
 * @property {number | null} seconds_left
 * @property {number} wins
 * @property {number} games
 *
 * @typedef {{id: string, name: string, portrait: string}} Visitor
 * @typedef {Record<string, number | boolean | null>} Options
 *
 * @typedef {object} Table
 * @property {string} room
 * @property {string | null} code
 * @property {string} title
 * @property {string} game
 * @property {Options} options
 * @property {"searching" | "lobby" | "playing" | "over"} stage
 * @property {number | null} seat
 * @property {number | null} host
 * @property {Player[]} players
 * @property {Visitor[]} visitors
 * @property {number} deal
 * @property {number} moves
 * @property {number | null} turn
 * @property {import("../host.js").Snapshot | null} snapshot
 * @property {string[]} reactions
 * @property {boolean} timed
 * @property {number | null} fill_seconds
 * @property {number} idle_seconds
 * @property {Table[]} [missed]
 * @property {number[]} [by_computer]
 * @property {string} [moved_from]
 * @property {number} at when it arrived, by `performance.now()`; the page adds this
 *
 * @typedef {Table & {seat: number}} OwnTable one where this browser has a seat
 * @typedef {{type: "search" | "invite" | "join", game?: string, options?: Options, room?: string, code?: string}} Request
 *   how to get to a table
 */

/** The errors that leave no seat to come back to. */
export const GONE = ["no-such-room", "damaged-room", "table-full", "removed"];

/** The other people who have a seat. @param {Table} table */
export const otherPeople = ({ players, seat }) =>
  players.flatMap((player, at) =>
    at !== seat && player.kind === "person" && !player.left ? [{ ...player, seat: at }] : [],
  );

/** What is left now of one of the table's countdowns. @param {Table} table @param {number | null} seconds */
export const remaining = ({ at }, seconds) =>
  seconds === null ? null : Math.max(0, Math.ceil(seconds - (performance.now() - at) / 1000));
