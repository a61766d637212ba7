/** Many people tap twice where once will do. The second tap must not act on what the first brought. */

/** A tap this soon after another, at the same spot, is the second half of a double tap. */
export const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 14;
const CONTROLS = "button, a, label, dialog";

/** @param {MouseEvent} next @param {MouseEvent} tap */
const isSecondTap = (next, tap) =>
  next.timeStamp - tap.timeStamp <= DOUBLE_TAP_MS &&
  Math.hypot(next.clientX - tap.clientX, next.clientY - tap.clientY) < DOUBLE_TAP_PX;

/** @param {Event} event */
function cancel(event) {
  event.stopPropagation();
  event.preventDefault();
}

/** If this tap begins a double tap, ignores the second half, whatever it lands on. @param {MouseEvent} tap */
export function ignoreSecondTap(tap) {
  const options = { capture: true, once: true };
  document.addEventListener("click", (next) => isSecondTap(next, tap) && cancel(next), options);
}

/**
 * Ignores the second half of a double tap if it lands on another control, or would switch the same
 * one back. A button that stays as it was, such as a keypad's, may be pressed at any speed.
 */
export function ignoreStraySecondTaps() {
  /** @type {{tap: MouseEvent, control: Element, text: string | null} | undefined} */
  let last;
  /** The press whose click has yet to come. A label sends a second click, and a key its own. */
  let press = "";
  addEventListener("pointerdown", ({ pointerType }) => (press = pointerType), true);

  /** @param {MouseEvent} tap */
  function onClick(tap) {
    if (!press || !tap.detail) return;
    // A mouse counts its own double clicks. Not every browser does so for a finger.
    const doubled = last && isSecondTap(tap, last.tap) && (press !== "mouse" || tap.detail > 1);
    const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
    const same = control && control === last?.control && control.textContent === last.text;
    press = "";
    if (doubled && (!same || control.matches("label, [aria-pressed]"))) return cancel(tap);
    // When a card has been played, its table knows best whether another may follow.
    const played = control?.matches("[data-card]:not([aria-pressed])");
    last = control && !played ? { tap, control, text: control.textContent } : undefined;
  }
  addEventListener("click", onClick, true);
}
