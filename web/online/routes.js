import { t } from "../i18n/index.js";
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

/** @returns {{label: string, icon: import("../shell/icons.js").IconName, href: string}[]} */
export const waysOnline = () => [
  { label: t("briscola.play-online"), icon: "globe", href: "#/online" },
  { label: t("briscola.invite"), icon: "friends", href: "#/invite" },
  { label: t("briscola.enter-code"), icon: "keyboard", href: "#/code" },
];
