/**
 * Everything that the page stores. A key is a kind, then what tells one of that kind from another;
 * a value is a JSON object whose `v` is its format's version.
 */
import * as v from "valibot";

export const VERSION = 1;
export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert"]);

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(count, v.maxValue(8.64e15));
const seat = v.picklist([0, 1]);
const word = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const short = v.pipe(v.string(), v.maxLength(64));
const card = v.pipe(v.string(), v.regex(/^[A2-9TJQK][CDHS]$/));
const pair = v.tuple([count, count]);
const day = v.pipe(v.string(), v.isoDate());
const level = v.picklist([...LEVELS, "online"]);
/** @param {boolean} fallback */
const flag = (fallback) => v.optional(v.boolean(), fallback);

const Settings = v.looseObject({
  language: v.optional(v.picklist(["auto", "it", "en"]), "auto"),
  deck: v.optional(v.picklist(["napoletane", "french"]), "napoletane"),
  fourColours: flag(false),
  indices: flag(true),
  largeCards: flag(false),
  speed: v.optional(v.picklist(["slow", "normal", "fast"]), "normal"),
  sound: flag(true),
  hidePoints: flag(false),
  confirmCard: flag(false),
  tracker: flag(false),
  briscolaMatch: flag(false),
  levels: v.optional(v.record(word, v.picklist(LEVELS)), {}),
  handOrder: v.optional(v.picklist(["suit", "rank", "own"]), "suit"),
  nickname: v.optional(short, ""),
  reactions: flag(true),
});

// The engine checks that a record is a game that could have been played.
const GameRecord = v.looseObject({ id: word, game: word, deck: v.string() });

/** What the page saw of the deck during play, for the engine to hold against the record. */
const Witness = v.object({ fingerprint: short, held: v.array(card), face_up: v.array(card) });

/** The result of a friend who played the same cards. */
const Rival = v.object({ winner: v.nullable(seat), scores: pair });

const Sitting = v.looseObject({
  sitting: v.looseObject({ record: GameRecord, seat, level: v.picklist(LEVELS) }),
  over: v.boolean(),
  hinted: v.boolean(),
  witness: Witness,
  // The hand as the player arranged it, by card id.
  order: v.optional(v.array(count)),
  // For a game beside the main one: the link or the review that it came from.
  origin: v.optional(v.string()),
  rival: v.optional(Rival),
  // The engine's last reply: a copy to draw while the engine starts, which may be dropped.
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

const Replay = v.object({ record: GameRecord, witness: v.optional(Witness) });

const Tally = v.object({
  played: count,
  won: count,
  drawn: count,
  score: count,
  streak: count,
  bestStreak: count,
  lastAt: time,
  // Dealt to the player, and dealt to the other.
  trumps: pair,
  points: pair,
});

const Totals = v.object({ through: time, levels: v.record(level, Tally) });

const Puzzles = v.looseObject({ days: v.optional(v.array(day), []), solved: v.optional(count, 0) });

/**
 * @typedef {v.InferOutput<typeof Settings>} Settings
 * @typedef {v.InferOutput<typeof Witness>} Witness
 * @typedef {v.InferOutput<typeof Rival>} Rival
 * @typedef {v.InferOutput<typeof Sitting>} SavedSitting
 * @typedef {v.InferOutput<typeof Entry>} Entry
 * @typedef {v.InferOutput<typeof Replay>} Replay
 * @typedef {v.InferOutput<typeof Tally>} Tally
 * @typedef {v.InferOutput<typeof Totals>} Totals
 * @typedef {v.InferOutput<typeof Puzzles>} Puzzles
 * @typedef {object} Format
 * @property {v.GenericSchema<any>} schema
 * @property {(ours: any, theirs: any) => object} [merge] for an import; without it, ours stays
 * @property {boolean} [private] belongs to this browser, and is never exported
 */

/** @type {Record<string, Format>} */
const FORMATS = {
  device: { schema: v.object({ id: word }), private: true },
  settings: { schema: Settings },
  // sitting:NAME, the game in progress or the one just finished.
  sitting: { schema: Sitting },
  // entry:GAME:DEVICE:ID and replay:GAME:DEVICE:ID, a finished game and its record.
  entry: { schema: Entry },
  replay: { schema: Replay },
  // totals:GAME:DEVICE, the games of one device that have left the list.
  totals: {
    schema: Totals,
    merge: (ours, theirs) => (theirs.through > ours.through ? theirs : ours),
  },
  // The daily puzzles solved, and how many others.
  puzzles: {
    schema: Puzzles,
    merge: (ours, theirs) => ({
      days: [...new Set([...ours.days, ...theirs.days])].sort(),
      solved: Math.max(ours.solved, theirs.solved),
    }),
  },
  // draft:NAME, work in hand on a screen that checks it as it reads it: a puzzle, a typed table.
  draft: { schema: v.looseObject({}), private: true },
  // online:NAME, what this browser needs to get its seat back.
  online: { schema: v.looseObject({}), private: true },
};

/** @returns {Settings} */
export const defaultSettings = () => v.parse(Settings, {});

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
  if (Number.isInteger(stored?.v) && stored.v > VERSION) return { fault: "newer" };
  const format = formatOf(key);
  const parsed = format && stored?.v === VERSION ? v.safeParse(format.schema, stored) : null;
  return parsed?.success ? { value: parsed.output } : { fault: "damaged" };
}
