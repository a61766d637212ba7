/**
 * The history is two lists, which work alike. The first release reads only the first, and has room
 * there for two players with the default options. Everything else is in the second.
 */

/**
 * @typedef {import("./formats.js").Count} Count
 * @typedef {import("./formats.js").Result} Result
 * @typedef {{through: number, counts: Count[]}} Counted one device's games up to a time
 *
 * @typedef {object} List
 * @property {string} result the kind of key for a finished game
 * @property {string} record the kind for its record
 * @property {string} totals the kind for the games that have left the list
 * @property {string} seen the field that has the seen cards, beside a record
 * @property {(stored: any) => Result} readResult
 * @property {(result: Result) => object} storeResult
 * @property {(stored: any) => Counted} readTotals
 * @property {(counted: Counted) => object} storeTotals
 */

/** @type {List} */
const TWO_PLAYERS = {
  result: "entry",
  record: "replay",
  totals: "totals",
  seen: "witness",
  /** @param {import("./formats.js").Entry} entry */
  readResult: ({ level, winner, opponent = "", ...same }) => ({
    ...same,
    sides: [[0], [1]],
    winners: winner === null ? [0, 1] : [winner],
    against: level,
    options: {},
    seats: [0, 1].map((seat) =>
      seat === same.seat
        ? { level: null, name: "" }
        : { level: level === "online" ? null : level, name: opponent },
    ),
  }),
  storeResult: ({ against, options, seats, sides, winners, ...same }) => ({
    ...same,
    level: against,
    winner: winners.length === 1 ? winners[0] : null,
    opponent: seats.find((_, seat) => seat !== same.seat)?.name || undefined,
  }),
  /** @param {import("./formats.js").Totals} totals */
  readTotals: ({ through, levels }) => ({
    through,
    counts: Object.entries(levels).map(([level, tally]) => ({
      kind: {
        against: /** @type {Result["against"]} */ (level),
        options: {},
        players: 2,
        sides: 2,
      },
      tally,
      people: [],
    })),
  }),
  storeTotals: ({ through, counts }) => ({
    through,
    levels: Object.fromEntries(counts.map(({ kind, tally }) => [kind.against, tally])),
  }),
};

/** @template T @param {T} value */
const unchanged = (value) => value;

/** @type {List} */
const OTHER_TABLES = {
  result: "result",
  record: "record",
  totals: "counts",
  seen: "seen",
  readResult: unchanged,
  storeResult: unchanged,
  readTotals: unchanged,
  storeTotals: unchanged,
};

export const LISTS = [TWO_PLAYERS, OTHER_TABLES];

/** @param {Result} game */
export const listOf = ({ seats, against, options }) =>
  seats.length === 2 && against !== "people" && Object.keys(options).length === 0
    ? TWO_PLAYERS
    : OTHER_TABLES;

/** @param {Pick<Result, "game" | "device" | "id">} game */
export const nameOf = ({ game, device, id }) => `${game}:${device}:${id}`;

/** @param {Result} game */
export const resultKey = (game) => `${listOf(game).result}:${nameOf(game)}`;

/** @param {Result} game */
export const recordKey = (game) => `${listOf(game).record}:${nameOf(game)}`;
