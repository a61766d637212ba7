/**
 * Everything that the page stores. A key is a kind, then what tells one of that kind from another;
 * a value is a JSON object whose `v` is the version of that kind's format.
 *
 * An older tab may be open beside this one, and it sets aside any value that it reads and cannot
 * understand. It never reads a kind that it does not know, so a new shape gets a new kind.
 */
import * as v from "valibot";
import { count, LEVELS, options, Seen, short, time, word } from "./fields.js";
import { News, Seat } from "./seat-formats.js";
import { StoredSettings } from "./settings-format.js";

export { LEVELS };

const seat = v.picklist([0, 1]);
const pair = v.tuple([count, count]);
const day = v.pipe(v.string(), v.isoDate());
const level = v.picklist([...LEVELS, "online"]);

// The engine checks that a record is a game that could have been played.
const GameRecord = v.looseObject({ id: word, game: word, deck: v.string() });

/** The result of a friend who played the same cards. */
const Rival = v.object({ winner: v.nullable(seat), scores: pair });

const Sitting = v.looseObject({
  sitting: v.looseObject({ record: GameRecord, seat, level: v.picklist(LEVELS) }),
  over: v.boolean(),
  hinted: v.boolean(),
  witness: Seen,
  // The hand as the player arranged it, by card id.
  order: v.optional(v.array(count)),
  // For a game beside the main one: the link or the review that it came from.
  origin: v.optional(v.string()),
  rival: v.optional(Rival),
  // The engine's last reply: a copy to draw while the engine starts, which may be dropped.
  shown: v.optional(v.any()),
});

/** @template {v.GenericSchema<any>} Schema @param {Schema} schema */
const bySeat = (schema) => v.optional(v.record(v.pipe(v.string(), v.regex(/^\d$/)), schema), {});

const SavedTable = v.object({
  // The engine's own format, which has a version of its own.
  table: v.looseObject({
    record: v.looseObject({ ...GameRecord.entries, actions: v.array(v.string()) }),
  }),
  // Of the person who last had the device.
  seat: count,
  at: v.optional(time, 0),
  over: v.boolean(),
  // The player has moved on from it. It is kept for its match, and for who leads next.
  closed: v.optional(v.boolean(), false),
  // It stays out of the statistics.
  practice: v.optional(v.boolean(), false),
  seen: bySeat(Seen),
  // How many actions each person has been shown.
  looked: bySeat(count),
  // What the board keeps: a turn in progress, the hand's order, whether a hint was asked for.
  notes: bySeat(v.record(v.string(), v.any())),
  // Those of a released page, until the engine has translated them.
  oldNotes: v.optional(v.looseObject({})),
  // For a game beside the main one, the route that leads to it.
  origin: v.optional(v.pipe(v.string(), v.regex(/^#\/[\w./-]{1,1100}$/))),
  rival: v.optional(
    v.object({ winners: v.array(count), scores: v.array(count), forfeit: v.nullable(count) }),
  ),
  // The engine's last snapshot: a copy to draw while the engine starts, which may be dropped.
  shown: v.optional(v.any()),
});

const Entry = v.object({
  id: word,
  game: word,
  device: word,
  at: time,
  level,
  seat,
  winner: v.nullable(seat),
  scores: pair,
  reason: word,
  hinted: v.boolean(),
  opponent: v.optional(short),
  trumps: v.optional(pair),
  points: v.optional(pair),
});

// The actions of a record that the computer made in the player's place.
const byComputer = v.optional(v.array(count));

const Replay = v.object({ record: GameRecord, witness: v.optional(Seen), byComputer });

const Tally = v.object({
  played: count,
  won: count,
  drawn: count,
  score: count,
  streak: count,
  bestStreak: count,
  lastAt: time,
  // Dealt to the player's side, and dealt to all the others.
  trumps: pair,
  points: pair,
});

const Totals = v.object({ through: time, levels: v.record(level, Tally) });

/** Whom a game was played against: a level, others online, or `people` on this device. */
const against = v.picklist([...LEVELS, "online", "people"]);
const bySide = v.array(count);

const Result = v.pipe(
  v.object({
    id: word,
    game: word,
    device: word,
    at: time,
    against,
    // Those that make the deal differ from the default one.
    options,
    seat: count,
    // A null level is a person.
    seats: v.array(v.object({ level: v.nullable(v.picklist(LEVELS)), name: short })),
    sides: v.array(v.array(count)),
    winners: v.array(count),
    scores: bySide,
    reason: word,
    hinted: v.boolean(),
    trumps: v.optional(bySide),
    points: v.optional(bySide),
  }),
  v.check(
    ({ seat, seats, sides, winners, scores, trumps, points }) =>
      seat < seats.length &&
      sides.flat().length === seats.length &&
      seats.every((_, each) => sides.flat().includes(each)) &&
      winners.every((side) => side < sides.length) &&
      [scores, trumps, points].every((list) => !list || list.length === sides.length),
  ),
);

const Kind = v.object({ against, options, players: count, sides: v.pipe(count, v.minValue(1)) });

/** Someone who gave no name is known by their seat. */
const Person = v.object({ name: v.union([short, count]), played: count, won: count });

const Count = v.object({ kind: Kind, tally: Tally, people: v.array(Person) });

const ByDevice = v.array(v.tuple([word, count]));

const Puzzles = v.looseObject({
  days: v.optional(v.array(day), []),
  solved: v.optional(count, 0),
  // Only in an export.
  by: v.optional(ByDevice),
});

/**
 * @typedef {import("./settings-format.js").Settings} Settings
 * @typedef {v.InferOutput<typeof Seen>} Seen
 * @typedef {v.InferOutput<typeof Rival>} Rival
 * @typedef {v.InferOutput<typeof Sitting>} SavedSitting
 * @typedef {v.InferOutput<typeof SavedTable>} SavedTable
 * @typedef {v.InferOutput<typeof Entry>} Entry
 * @typedef {v.InferOutput<typeof Tally>} Tally
 * @typedef {v.InferOutput<typeof Totals>} Totals
 * @typedef {v.InferOutput<typeof Result>} Result
 * @typedef {v.InferOutput<typeof Kind>} Kind of table, which statistics keep apart
 * @typedef {v.InferOutput<typeof Person>} Person
 * @typedef {v.InferOutput<typeof Count>} Count the games at one kind of table
 * @typedef {v.InferOutput<typeof Puzzles>} Puzzles
 * @typedef {v.InferOutput<typeof Seat>} Seat
 * @typedef {v.InferOutput<typeof News>} News
 * @typedef {object} Format
 * @property {number} version the only one that is written
 * @property {v.GenericSchema<any>} schema
 * @property {boolean} [private] belongs to this browser, and is never exported
 */

/** @type {Record<string, Format>} */
const FORMATS = {
  device: { version: 1, schema: v.object({ id: word }), private: true },
  settings: { version: 1, schema: StoredSettings },
  // table:SLOT, a game in progress or just finished. A released page keeps it as sitting:NAME.
  table: { version: 1, schema: SavedTable },
  sitting: { version: 1, schema: Sitting },
  // entry:GAME:DEVICE:ID and replay:GAME:DEVICE:ID, a finished game and its record.
  entry: { version: 1, schema: Entry },
  replay: { version: 1, schema: Replay },
  // totals:GAME:DEVICE, the games of one device that have left the list.
  totals: { version: 1, schema: Totals },
  // The same three, for every table but two players with the default options, one of them here.
  result: { version: 1, schema: Result },
  record: {
    version: 1,
    schema: v.object({ record: GameRecord, seen: v.optional(Seen), byComputer }),
  },
  counts: { version: 1, schema: v.object({ through: time, counts: v.array(Count) }) },
  // The daily puzzles solved, and how many others. Of those, how many on each other device.
  puzzles: { version: 1, schema: Puzzles },
  "solved-elsewhere": { version: 1, schema: v.object({ by: ByDevice }), private: true },
  // draft:NAME, work in hand on a screen that checks it as it reads it: a puzzle, a typed table.
  draft: { version: 1, schema: v.looseObject({}), private: true },
  // seat:ROOM, a seat at an online table, and news:ID, what happened at one unseen.
  seat: { version: 1, schema: Seat, private: true },
  news: { version: 1, schema: News, private: true },
  // online:NAME, the token that the seats belong to, and a released page's one seat.
  online: { version: 1, schema: v.looseObject({}), private: true },
};

/** @param {string} key @returns {Format | undefined} */
export function formatOf(key) {
  const kind = key.split(":")[0];
  return Object.hasOwn(FORMATS, kind) ? FORMATS[kind] : undefined;
}

/**
 * @param {string} key
 * @param {any} stored parsed JSON
 * @returns {{value: any, fault?: undefined} | {fault: "newer" | "damaged"}}
 */
export function check(key, stored) {
  const format = formatOf(key);
  if (!format) return { fault: "damaged" };
  if (Number.isInteger(stored?.v) && stored.v > format.version) return { fault: "newer" };
  const parsed = stored?.v === format.version ? v.safeParse(format.schema, stored) : null;
  return parsed?.success ? { value: parsed.output } : { fault: "damaged" };
}

/** A value as it is stored, with its kind's version. @param {string} key @param {object} value */
export const stamped = (key, value) => ({ ...value, v: formatOf(key)?.version });
