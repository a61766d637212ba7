/** `#/machiavelli/review/ID/TURN`: what that turn could have been. */
import { Refusal } from "../../../engine/refusal.js";
import { t } from "../../../i18n/index.js";
import { demonstrate } from "../demonstration.js";
import { judgeTurn, verdict } from "./turns.js";

/** @type {import("../../../shell/router.js").Mount} */
export const mount = (root, id, number) =>
  demonstrate(root, {
    title: () => t("play.review"),
    up: `#/machiavelli/review/${id}`,
    subject: judgeTurn(id, Number(number) - 1).then(({ turn }) => {
      if (!turn) throw new Refusal("no-such-hand");
      return {
        view: turn.view,
        moves: turn.best?.moves ?? turn.played,
        words: () => verdict(turn),
      };
    }),
  });
