/**
 * Keeps the notices off whatever a player may want to tap or to see. Where a table has no such
 * place, it shrinks to make one, for as long as a passing notice shows.
 */

// The "New meld" button is all the empty cloth, so only the line of its label counts.
const CONTROLS = "a[href], button:not(.board-free), .board-free .icon, input, textarea, label";
/** The cards, and the panels of advice or results. */
const ON_TABLE = ".table-screen :is(.card, .paper)";
/** Hiding any of those, or a score, is worse than hiding all other text. */
const ESSENTIAL_WEIGHT = 1e6;
const GAP = 4;
/** Room above and below a score, for the frame around it. */
const FRAME = 8;

/** @param {string} selector */
const boxesOf = (selector) =>
  [...document.querySelectorAll(`#app :is(${selector}):not([inert] *)`)].map((element) =>
    element.getBoundingClientRect(),
  );

/** The boxes of the screen's text. A table's scores and counts are its texts that have no words. */
function textBoxes() {
  const found = { numbers: /** @type {DOMRect[]} */ ([]), words: /** @type {DOMRect[]} */ ([]) };
  const app = /** @type {Element} */ (document.getElementById("app"));
  const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = node.textContent?.trim();
    if (!text || node.parentElement?.closest(".visually-hidden, .card")) continue;
    range.selectNode(node);
    const isNumber = /^[\d\s/–−+-]+$/.test(text) && node.parentElement?.closest(".table-screen");
    const box = range.getBoundingClientRect();
    if (!isNumber) found.words.push(box);
    else found.numbers.push(new DOMRect(box.x, box.y - FRAME, box.width, box.height + 2 * FRAME));
  }
  return found;
}

/**
 * The top that hides least: the present one if none is better, or else the highest.
 * @param {DOMRect} floating @param {number} highest
 * @returns {{top: number, clear: boolean}} `clear` if it hides nothing essential
 */
function bestPlace({ top: now, height, left, right }, highest) {
  const { numbers, words } = textBoxes();
  const essential = [...boxesOf(CONTROLS), ...boxesOf(ON_TABLE), ...numbers];
  /** @param {DOMRect[]} boxes @param {number} top */
  const area = (boxes, top) =>
    boxes.reduce((sum, box) => {
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, top + height) - Math.max(box.top, top);
      return across > 0 && down > 0 ? sum + across * down : sum;
    }, 0);
  const bottoms = [...new Set([...essential, ...words].map((box) => box.bottom))].sort(
    (a, b) => a - b,
  );
  let best = { top: highest, hidden: Number.POSITIVE_INFINITY };
  for (const top of [now, highest, ...bottoms.map((bottom) => bottom + GAP), ...bottoms]) {
    if (top < highest || top + height > innerHeight) continue;
    const hidden = ESSENTIAL_WEIGHT * area(essential, top) + area(words, top);
    if (hidden < best.hidden) best = { top, hidden };
    if (!hidden) break;
  }
  return { top: best.top, clear: area(essential, best.top) === 0 };
}

/** Those that will end, as a card's flight does. */
const runningAnimations = () =>
  (document.getElementById("app")?.getAnimations({ subtree: true }) ?? []).filter(
    ({ playState, effect }) =>
      playState === "running" && Number.isFinite(effect?.getComputedTiming().endTime),
  );

/**
 * @param {HTMLElement} element fixed at the top of the window
 * @returns {(showing: "nothing" | "passing" | "staying") => void} to call when its content changes
 */
export function keepClear(element) {
  let drop = 0;
  let frame = 0;
  let showing = "nothing";
  /** The table that has made room. It keeps it, so that its cards move only twice. @type {HTMLElement | null} */
  let shrunk = null;

  function giveRoomBack() {
    shrunk?.style.removeProperty("--notice-room");
    shrunk = null;
  }

  function place() {
    if (showing === "nothing") return;
    const floating = element.getBoundingClientRect();
    const highest = floating.top - drop;
    if (!shrunk?.isConnected) {
      const { top, clear } = bestPlace(floating, highest);
      const flights = runningAnimations();
      // Where cards are in the air says nothing of where they will lie.
      if (flights.length) Promise.allSettled(flights.map((f) => f.finished)).then(placeSoon);
      const needsRoom = !clear && !flights.length && showing === "passing";
      shrunk = needsRoom ? document.querySelector(".table-screen") : null;
      drop = shrunk ? 0 : top - highest;
    }
    shrunk?.style.setProperty("--notice-room", `${floating.height + 2 * GAP}px`);
    element.style.translate = `0 ${drop}px`;
  }

  // In the next frame, when the page has to be laid out anyway.
  function placeSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(place);
  }

  function placeAfresh() {
    giveRoomBack();
    placeSoon();
  }

  const changes = new MutationObserver(placeSoon);
  return (now) => {
    showing = now;
    if (now !== "passing") giveRoomBack();
    if (now !== "nothing") {
      changes.observe(document.body, { childList: true, subtree: true });
      addEventListener("resize", placeAfresh);
      return placeSoon();
    }
    changes.disconnect();
    removeEventListener("resize", placeAfresh);
    drop = 0;
    element.style.translate = "";
  };
}
