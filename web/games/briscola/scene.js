/** What is on the Briscola table at one moment: a view, moved on by one event at a time. */

/**
 * @typedef {{seat: number, card: string}} Play
 *
 * @typedef {object} View the engine's, for one seat
 * @property {number} seat
 * @property {number} moves
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {(string | null)[]} places the hand as it lies
 * @property {string[]} playable
 * @property {number[]} hand_counts
 * @property {number} stock
 * @property {string} briscola
 * @property {string} trumps
 * @property {Play[]} trick
 * @property {{plays: Play[], winner: number, points: number} | null} last_trick
 * @property {string[]} played
 * @property {number[]} points
 * @property {number[]} tricks
 *
 * @typedef {object} Scene
 * @property {View} view what does not move: the seat, the briscola, the points
 * @property {(string | null)[]} mine a card keeps its place, so that none slides under a finger
 * @property {(string | null)[]} theirs a key for each card back
 * @property {number} stock
 * @property {(Play & {from?: string})[]} trick
 * @property {{seat: number, points: number} | null} taken while a whole trick is on show
 */

const PLACES = [0, 1, 2];
let backs = 0;

/** @param {(string | null)[]} places @param {string} key */
const fill = (places, key) => places.map((held, i) => (i === places.indexOf(null) ? key : held));

/** @param {(string | null)[]} places @param {string | null | undefined} key */
const vacate = (places, key) => places.map((held) => (held === key ? null : held));

/** @param {View} view @param {Scene | null} [before] @returns {Scene} */
export function sceneOf(view, before) {
  const count = view.hand_counts[1 - view.seat];
  const theirs =
    before?.theirs.filter(Boolean).length === count
      ? before.theirs
      : PLACES.map((i) => (i < count ? `back-${backs++}` : null));
  return { view, mine: view.places, theirs, stock: view.stock, trick: view.trick, taken: null };
}

/** The table with the whole deck still in the stock. @param {View} view @returns {Scene} */
export function undealt(view) {
  const stock = view.stock + view.hand_counts[0] + view.hand_counts[1];
  return {
    view,
    mine: [null, null, null],
    theirs: [null, null, null],
    stock,
    trick: [],
    taken: null,
  };
}

/** @param {Scene} scene @param {Play} play @returns {Scene} */
export function played(scene, { seat, card }) {
  if (seat === scene.view.seat) {
    return { ...scene, mine: vacate(scene.mine, card), trick: [...scene.trick, { seat, card }] };
  }
  // Which back is turned over must say nothing of how long the card was held.
  const held = scene.theirs.filter((key) => key !== null);
  const from = held.includes(card) ? card : held[Math.floor(Math.random() * held.length)];
  return {
    ...scene,
    theirs: vacate(scene.theirs, from),
    trick: [...scene.trick, { seat, card, from }],
  };
}

/** @param {Scene} scene @param {{seat: number, card: string | null}} draw @returns {Scene} */
export function drew(scene, { seat, card }) {
  const stock = scene.stock - 1;
  return seat === scene.view.seat
    ? { ...scene, stock, mine: fill(scene.mine, /** @type {string} */ (card)) }
    : { ...scene, stock, theirs: fill(scene.theirs, card ?? `back-${backs++}`) };
}
