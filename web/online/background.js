/** Looks after a visit while the player is on another screen. */
import { t } from "../i18n/index.js";
import { dismiss, notify } from "../shell/notices.js";
import { sound } from "../shell/sound.js";

const NOTICE = "online";

export const clearNotice = () => dismiss(NOTICE);

/** @param {import("./visit.js").Visit} visit */
export function watchFromAfar(visit) {
  const dealt = visit.state !== null;
  const toTable = () => location.assign("#/table");
  /** @param {string} text @param {string} label @param {() => void} run */
  const tell = (text, label, run) =>
    notify(text, { id: NOTICE, stays: true, action: { label, run } });

  visit.watcher = {
    changed() {
      if (visit.trouble && visit.ended) clearNotice();
    },
    state({ result, view }) {
      if (!dealt) {
        sound("turn");
        notify(t("online.found"), { outlasts: 1 });
        toTable();
      } else if (result) {
        visit.end();
        const action = { label: t("online.to-table"), run: toTable };
        notify(t("online.ended-meanwhile"), {
          id: NOTICE,
          action,
          outlasts: Number.POSITIVE_INFINITY,
        });
      } else if (view.playable.length)
        tell(t("online.turn-meanwhile"), t("online.to-table"), toTable);
    },
  };
  if (visit.wish.type !== "search") return;
  tell(t("online.still-searching"), t("online.stop"), () => {
    visit.leave();
    clearNotice();
  });
}
