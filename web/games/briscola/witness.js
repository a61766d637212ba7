/** @typedef {import("../../store/formats.js").Witness} Witness */

/**
 * Notes the cards that the page is shown, for the check that the deck never changed.
 * @param {Witness | undefined} before of the same deal
 * @param {{view: any, fingerprint: string}} state
 * @returns {Witness}
 */
export function witness(before, { view, fingerprint }) {
  const [briscola = view.briscola, ...played] = before?.face_up ?? [];
  return {
    fingerprint: before?.fingerprint ?? fingerprint,
    held: [...new Set([...(before?.held ?? []), ...view.hand])],
    // What was seen stays as it was seen, whatever a later view says of it.
    face_up: [briscola, ...played, ...view.played.slice(played.length)],
  };
}
