/** Keeps something that floats over the page off whatever a player may want to tap or to see. */

// The "New meld" button is all the empty cloth, so only the line of its label counts.
const CONTROLS = "a[href], button:not(.board-free), .board-free .icon, input, textarea, label";
const SIGHTS = ".bar, h1, .plate, [data-card], .status, .board-status, .mach-note";
// Where something must be hidden, it is anything sooner than a control.
const CONTROL_WEIGHT = 1e6;
const GAP = 4;

/** @param {string} selector */
const boxesOf = (selector) =>
  [...document.querySelectorAll(`#app :is(${selector}):not([inert] *)`)].map((element) =>
    element.getBoundingClientRect(),
  );

/**
 * The top that hides least: the present one if none is better, or else the highest.
 * @param {DOMRect} floating @param {number} highest
 */
function clearestTop({ top: now, height, left, right }, highest) {
  const [controls, sights] = [boxesOf(CONTROLS), boxesOf(SIGHTS)];
  /** @param {DOMRect[]} boxes @param {number} top */
  const area = (boxes, top) =>
    boxes.reduce((sum, box) => {
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, top + height) - Math.max(box.top, top);
      return across > 0 && down > 0 ? sum + across * down : sum;
    }, 0);
  const bottoms = [...new Set([...controls, ...sights].map((box) => box.bottom))].sort(
    (a, b) => a - b,
  );
  let best = { top: highest, hidden: Number.POSITIVE_INFINITY };
  for (const top of [now, highest, ...bottoms.map((bottom) => bottom + GAP), ...bottoms]) {
    if (top < highest || top + height > innerHeight) continue;
    const hidden = CONTROL_WEIGHT * area(controls, top) + area(sights, top);
    if (hidden < best.hidden) best = { top, hidden };
    if (!hidden) break;
  }
  return best.top;
}

/**
 * @param {HTMLElement} element fixed at the top of the window
 * @returns {(showing: boolean) => void} to call when its content has changed
 */
export function keepClear(element) {
  let drop = 0;
  let frame = 0;

  function place() {
    const floating = element.getBoundingClientRect();
    const highest = floating.top - drop;
    drop = clearestTop(floating, highest) - highest;
    element.style.translate = `0 ${drop}px`;
  }

  // In the next frame, when the page has to be laid out anyway.
  function placeSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(place);
  }

  const changes = new MutationObserver(placeSoon);
  return (showing) => {
    if (showing) {
      changes.observe(document.body, { childList: true, subtree: true });
      addEventListener("resize", placeSoon);
      return placeSoon();
    }
    changes.disconnect();
    removeEventListener("resize", placeSoon);
    cancelAnimationFrame(frame);
    drop = 0;
    element.style.translate = "";
  };
}
