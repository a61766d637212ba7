/** Many people tap twice where once will do. The second tap must not act on what the first brought. */

/** A tap this soon after another is its echo, and no new wish. */
export const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 14;
const CONTROLS = "button, a, label, dialog";

/** @param {MouseEvent} next @param {MouseEvent} tap */
const echoes = (next, tap) =>
  next.timeStamp - tap.timeStamp <= DOUBLE_TAP_MS &&
  Math.hypot(next.clientX - tap.clientX, next.clientY - tap.clientY) < DOUBLE_TAP_PX;

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}

/** Ignores this tap's echo, whatever it lands on. @param {MouseEvent} tap */
export function ignoreEcho(tap) {
  const options = { capture: true, once: true };
  document.addEventListener("click", (next) => echoes(next, tap) && swallow(next), options);
}

/**
 * Ignores an echo that lands on another control, or would switch the same one back. A button that
 * stays as it was, such as a key of a keypad, may be pressed as fast as anyone likes.
 */
export function ignoreStrayEchoes() {
  /** @type {{tap: MouseEvent, control: Element, text: string | null} | undefined} */
  let last;
  /** The press whose click has yet to come. A label sends a second click, and a key its own. */
  let press = "";
  addEventListener("pointerdown", ({ pointerType }) => (press = pointerType), true);

  /** @param {MouseEvent} tap */
  function judge(tap) {
    if (!press || !tap.detail) return;
    // A mouse counts its own double clicks. Not every browser does so for a finger.
    const doubled = last && echoes(tap, last.tap) && (press !== "mouse" || tap.detail > 1);
    const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
    const same = control && control === last?.control && control.textContent === last.text;
    press = "";
    if (doubled && (!same || control.matches("label, [aria-pressed]"))) return swallow(tap);
    // When a card has been played, its table knows best whether another may follow.
    const played = control?.matches("[data-card]:not([aria-pressed])");
    last = control && !played ? { tap, control, text: control.textContent } : undefined;
  }
  addEventListener("click", judge, true);
}
