/** A seat at an online table, and what happened at one unseen. */
import * as v from "valibot";
import { count, options, Seen, short, time, word } from "./fields.js";

const yes = v.optional(v.boolean(), false);
const some = v.optional(count, 0);

export const Seat = v.object({
  room: word,
  // What the relay last said of the table, for Home to list while there is no answer.
  game: word,
  options: v.optional(options, {}),
  title: v.optional(short, ""),
  // A search is kept in case it was dealt just as its connection ended.
  stage: v.picklist(["searching", "lobby", "playing", "over"]),
  deal: count,
  timed: v.boolean(),
  lasting: v.boolean(),
  hosting: yes,
  company: v.optional(v.array(short), []),
  yourTurn: yes,
  gaveUp: yes,
  again: yes,
  wins: some,
  games: some,
  // When the player last came to it, and in which tab.
  visited: v.optional(time, 0),
  tab: v.optional(v.number()),
  // The player chose to do something else, and is not led back.
  aside: yes,
  // The player has left, and the relay has yet to hear of it.
  leaving: yes,
  // A code was asked for, to take the seat to another device.
  moving: yes,
  // The last deal that went into the history.
  settled: some,
  seen: v.optional(v.object({ deal: count, cards: Seen })),
  notes: v.optional(v.object({ deal: count, values: v.record(v.string(), v.any()) })),
});

export const News = v.object({
  // The game's record, or the room of a table that is gone.
  id: word,
  room: word,
  game: word,
  deal: count,
  company: v.array(short),
  what: v.picklist(["won", "lost", "drawn", "void", "closed"]),
  forfeit: v.optional(v.object({ own: v.boolean(), timedOut: v.boolean() })),
  // The player brought it about by leaving, so a brief notice is enough.
  expected: v.boolean(),
});
