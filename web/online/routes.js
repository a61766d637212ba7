import { savedSeat } from "./seat.js";

const load = () => import("./screen.js");

/** @type {import("../shell/router.js").Route[]} */
export const routes = [
  [/^(online|invite|code|table)$/, load],
  // A chat app may tack something on to a link.
  [/^(join)\/([a-z\d]*)/i, load],
];

/** The route that leads back to an online deal or an open invitation. @returns {string | null} */
export function seatedOnline() {
  const seat = savedSeat();
  return seat && seat.stage !== "over" && !seat.aside ? "#/table" : null;
}
