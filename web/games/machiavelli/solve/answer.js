/** `#/machiavelli/solve/best`: the best move for the cards entered. */
import { t } from "../../../i18n/index.js";
import { demonstrate } from "../demonstration.js";
import { keptQuestion, solve } from "./question.js";

/** @type {import("../../../shell/router.js").Mount} */
export const mount = (root) =>
  demonstrate(root, {
    title: () => t("solve.short-title"),
    up: "#/machiavelli/solve",
    subject: solve(keptQuestion()).then(({ view, best: { moves, count, goes_out } }) => ({
      view,
      moves,
      words: () => [
        t("solve.best"),
        t(goes_out ? "solve.all" : count ? "solve.some" : "solve.none", { count }),
      ],
    })),
  });
