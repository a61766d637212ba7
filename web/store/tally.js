/** Counting finished games. Who won, and by how much, is the engine's word. */

/** @typedef {import("./formats.js").Tally} Tally @typedef {import("./formats.js").Entry} Entry */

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

/** @param {{winner: number | null}} result @param {number} seat */
export function outcome({ winner }, seat) {
  return winner === null ? "drawn" : winner === seat ? "won" : "lost";
}

/** A pair by seat, as the player's and the other's. @param {number[]} pair @param {number} seat @returns {[number, number]} */
export const mineFirst = (pair, seat) => [pair[seat], pair[1 - seat]];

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

/** @param {Tally} tally @param {Entry} entry a later game on the same device @returns {Tally} */
export function withGame(tally, entry) {
  const won = entry.winner === entry.seat;
  const streak = won ? tally.streak + 1 : 0;
  return sum(tally, {
    played: 1,
    won: Number(won),
    drawn: Number(entry.winner === null),
    score: entry.scores[entry.seat],
    streak,
    bestStreak: streak,
    lastAt: entry.at,
    trumps: mineFirst(entry.trumps ?? [0, 0], entry.seat),
    points: mineFirst(entry.points ?? [0, 0], entry.seat),
  });
}
