/** `#/briscola/review/ID/from/MOVES`: the deal played on, against the computer, from any trick. */
import { Refusal } from "../../../engine/refusal.js";
import { t } from "../../../i18n/index.js";
import { finishedGame } from "../../../table/finished.js";
import { mountSideGame } from "../../../table/side.js";
import { briscola } from "../index.js";

/** @type {import("../../../shell/router.js").Mount} */
export const mount = (root, id, moves) =>
  mountSideGame(root, briscola, {
    slot: "again",
    origin: `${id}/${moves}`,
    again: true,
    async begin(sitting) {
      const finished = finishedGame(briscola.name, id);
      if (!finished) throw new Refusal("no-record");
      await sitting.send("rewind", { ...finished, moves: Number(moves) });
    },
    title: () => t("review.again"),
    note: () => t("play.practice"),
  });
