/** Counting finished games. The engine has said who won, and by how much. */

/**
 * @typedef {import("./formats.js").Count} Count
 * @typedef {import("./formats.js").Kind} Kind
 * @typedef {import("./formats.js").Person} Person
 * @typedef {import("./formats.js").Result} Result
 * @typedef {import("./formats.js").Tally} Tally
 */

/** @type {Tally} */
export const NO_GAMES = {
  played: 0,
  won: 0,
  drawn: 0,
  score: 0,
  streak: 0,
  bestStreak: 0,
  lastAt: 0,
  trumps: [0, 0],
  points: [0, 0],
};

/** @param {{sides: number[][]}} result @param {number} seat */
export const sideOf = ({ sides }, seat) => sides.findIndex((side) => side.includes(seat));

/** @param {{sides: number[][], winners: number[]}} result @param {number} seat */
export function outcome(result, seat) {
  if (!result.winners.includes(sideOf(result, seat))) return "lost";
  return result.winners.length > 1 ? "drawn" : "won";
}

/** A list by side, starting from this one. @template T @param {T[]} list @param {number} side */
export const mineFirst = (list, side) => [...list.slice(side), ...list.slice(0, side)];

/** The streak that goes on is that of whichever played last. @param {Tally} a @param {Tally} b @returns {Tally} */
export function sum(a, b) {
  return {
    played: a.played + b.played,
    won: a.won + b.won,
    drawn: a.drawn + b.drawn,
    score: a.score + b.score,
    streak: (a.lastAt > b.lastAt ? a : b).streak,
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    lastAt: Math.max(a.lastAt, b.lastAt),
    trumps: [a.trumps[0] + b.trumps[0], a.trumps[1] + b.trumps[1]],
    points: [a.points[0] + b.points[0], a.points[1] + b.points[1]],
  };
}

/** @param {Tally} tally @param {Result} game a later one on the same device @returns {Tally} */
function withGame(tally, game) {
  const side = sideOf(game, game.seat);
  const how = outcome(game, game.seat);
  const streak = how === "won" ? tally.streak + 1 : 0;
  /** @param {number[]} [dealt] @returns {[number, number]} */
  const share = (dealt = []) => {
    const [mine = 0, ...others] = mineFirst(dealt, side);
    return [mine, others.reduce((a, b) => a + b, 0)];
  };
  return sum(tally, {
    played: 1,
    won: Number(how === "won"),
    drawn: Number(how === "drawn"),
    score: game.scores[side],
    streak,
    bestStreak: streak,
    lastAt: game.at,
    trumps: share(game.trumps),
    points: share(game.points),
  });
}

/** @param {Result} game @returns {Person[]} */
function peopleIn(game) {
  if (game.against !== "people") return [];
  return game.seats.flatMap(({ level, name }, seat) => {
    const won = Number(outcome(game, seat) === "won");
    return level ? [] : [{ name: name.trim() || seat, played: 1, won }];
  });
}

/** "Anna" and "anna" are one person, spelt the later way. @param {Person[]} people @returns {Person[]} */
function byName(people) {
  /** @type {Map<string | number, Person>} */
  const all = new Map();
  for (const { name, played, won } of people) {
    const key = typeof name === "string" ? name.toLowerCase() : name;
    const before = all.get(key) ?? { played: 0, won: 0 };
    all.set(key, { name, played: before.played + played, won: before.won + won });
  }
  return [...all.values()];
}

/** @param {Result} game @returns {Kind} */
export const kindOf = ({ against, options, seats, sides }) => ({
  against,
  options,
  players: seats.length,
  sides: sides.length,
});

/** The same text for the same players and rules, whoever the opponent. @param {Kind} kind */
export const rulesKey = ({ players, options }) =>
  [players, ...Object.entries(options).sort()].join(" ");

/** @param {Kind} kind */
const keyOf = (kind) => `${kind.against} ${rulesKey(kind)}`;

/** @param {Map<string, Count>} all @param {Kind} kind @returns {Count} which the caller adds to */
function countFor(all, kind) {
  const key = keyOf(kind);
  const count = all.get(key) ?? { kind, tally: NO_GAMES, people: [] };
  all.set(key, count);
  return count;
}

/**
 * @param {Count[]} counts
 * @param {Result[]} [games] later than the counts and of the same device, the oldest first
 * @returns {Count[]} one for each kind of table
 */
export function combined(counts, games = []) {
  /** @type {Map<string, Count>} */
  const all = new Map();
  for (const { kind, tally, people } of counts) {
    const count = countFor(all, kind);
    count.tally = sum(count.tally, tally);
    count.people = count.people.concat(people);
  }
  for (const game of games) {
    const count = countFor(all, kindOf(game));
    count.tally = withGame(count.tally, game);
    count.people.push(...peopleIn(game));
  }
  return [...all.values()].map((count) => ({ ...count, people: byName(count.people) }));
}
