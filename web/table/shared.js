/** `#/GAME/deal/TOKEN`: the cards that a friend played. */
import { gameNamed } from "../games/index.js";
import { t } from "../i18n/index.js";
import { notify } from "../shell/notices.js";
import { mountSideGame } from "./side.js";

/** @param {{scores: number[]}} result */
const margin = ({ scores }) => scores[0] - scores[1];

/** @param {any} result @param {import("./sitting.js").Sitting} sitting */
function compare(result, sitting) {
  const rival = sitting.saved?.rival;
  if (!rival) return "";
  const verdict = ["worse", "same", "better"][Math.sign(margin(result) - margin(rival)) + 1];
  // The word joiner keeps a line from ending at the dash.
  const score = rival.scores.join("–\u2060");
  return `${t("share.their-result", { score })} ${t(`share.${verdict}`)}`;
}

/** @type {import("../shell/router.js").Mount} */
export const mount = (root, name, token = "") =>
  mountSideGame(root, gameNamed(name), {
    slot: "shared",
    origin: token,
    async begin(sitting) {
      await sitting.send("open-link", { token });
      if (root.isConnected) notify(t("share.welcome"));
    },
    title: () => t("share.challenge"),
    note: compare,
  });
