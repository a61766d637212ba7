/** A tap this soon after another is its echo, and no new wish. */
export const DOUBLE_TAP_MS = 450;
