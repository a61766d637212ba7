/** @type {import("../shell/router.js").Route[]} */
export const routes = [
  [/^help(?:\/(briscola|machiavelli|questions))?$/, () => import("./screen.js")],
];
