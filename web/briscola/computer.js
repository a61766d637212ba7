/** The Briscola table with the computer across it. */
import { html } from "lit-html";
import { t } from "../i18n/index.js";
import { engineIsReady } from "../shell/status.js";
import { tool } from "./cloth.js";
import { BriscolaTable } from "./table.js";

const THINKING_MS = 550;

/** @param {import("../play/sitting.js").Reply["match"] | undefined} match @param {number} seat */
function matchWords(match, seat) {
  if (!match?.target) return {};
  const [mine, theirs] = [match.scores[seat], match.scores[1 - seat]];
  const decided = match.winner !== null;
  return {
    score: t("briscola.match-score", { mine, theirs }),
    title: decided
      ? t(match.winner === seat ? "briscola.match-won" : "briscola.match-lost")
      : undefined,
    next: t(decided ? "play.new-match" : "briscola.next-deal"),
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("../play/sitting.js").Sitting} sitting
 * @param {import("../play/screen.js").Controls} controls
 * @returns {import("../play/screen.js").Table}
 */
export function computerTable(root, sitting, controls) {
  const deal = () => controls.deal();
  const table = new BriscolaTable(root, {
    thinking: THINKING_MS,
    play: (card) => sitting.send("act", { action: card }),
    keys: [{ keys: ["N"], label: "briscola.new-deal", run: deal }],
    dress() {
      const { level, seat = 0 } = sitting.saved?.sitting ?? {};
      const match = matchWords(sitting.reply?.match, seat);
      return {
        opponent: t("play.computer"),
        caption: level && t(`level.${level}`),
        ownCaption: match.score,
        phase: engineIsReady() ? undefined : "loading",
        tools: tool("cards", t("briscola.new-deal"), deal),
        menu: () => [{ label: t("play.change-level"), icon: "flag", run: controls.leave }],
        ending: {
          title: match.title,
          note: match.score,
          actions: html`<button class="button primary large" @click=${deal}>${match.next ?? t("briscola.new-deal")}</button>
            <button class="button" @click=${controls.leave}>${t("play.change-level")}</button>`,
        },
      };
    },
  });
  return table;
}
