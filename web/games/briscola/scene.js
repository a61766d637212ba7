/** What is on the Briscola table at one moment: a view, moved on by one event at a time. */

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Play} Play
 * @typedef {import("../../engine/types.js").Snapshot<View, import("./types.js").Event, import("./types.js").Ending>} Snapshot
 *
 * @typedef {object} Scene
 * @property {View} view what does not move: the seat, the briscola, the points
 * @property {(string | null)[][]} hands by seat: cards, or a key for each back. A card keeps its
 *   place, so that none slides under a finger.
 * @property {number} stock
 * @property {(Play & {from?: string})[]} trick
 * @property {number | null} turn the seat to mark
 * @property {{seat: number, points: number} | null} taken while a whole trick is on show
 */

let backs = 0;
const newBack = () => `back-${backs++}`;

/** Puts `key` in a seat's first place that holds `old`. @param {Scene} scene @param {number} seat @param {string | null} old @param {string | null} key */
function swap({ hands }, seat, old, key) {
  const at = hands[seat].indexOf(old);
  return hands.map((hand, s) => hand.map((held, i) => (s === seat && i === at ? key : held)));
}

/** @param {View} view @param {Scene | null} [before] @returns {Scene} */
export function sceneOf(view, before) {
  const hands = view.hand_counts.map((count, seat) => {
    if (seat === view.seat) return view.places;
    const kept = before?.hands[seat];
    if (kept?.filter(Boolean).length === count) return kept;
    return view.places.map((_, place) => (place < count ? newBack() : null));
  });
  return { view, hands, stock: view.stock, trick: view.trick, turn: view.turn, taken: null };
}

/** The table with the whole deck still in the stock. @param {View} view @returns {Scene} */
export function undealt(view) {
  const stock = view.hand_counts.reduce((sum, count) => sum + count, view.stock);
  const hands = view.hand_counts.map(() => view.places.map(() => null));
  return { view, hands, stock, trick: [], turn: null, taken: null };
}

/** @param {Scene} scene @param {Play} play @returns {Scene} */
export function played(scene, { seat, card }) {
  // Which back is turned over must say nothing of how long the card was held.
  const held = scene.hands[seat].filter((key) => key !== null);
  const from = held.includes(card) ? card : held[Math.floor(Math.random() * held.length)];
  const trick = [...scene.trick, { seat, card, from }];
  return { ...scene, hands: swap(scene, seat, from, null), trick, turn: null };
}

/** @param {Scene} scene @param {{seat: number, card: string | null}} draw @returns {Scene} */
export const drew = (scene, { seat, card }) => ({
  ...scene,
  stock: scene.stock - 1,
  hands: swap(scene, seat, null, card ?? newBack()),
});
