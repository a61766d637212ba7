/** The Briscola table with the computer across it. */
import { html } from "lit-html";
import { cardName, withCardNames } from "../../decks/names.js";
import { t } from "../../i18n/index.js";
import { waysOnline } from "../../online/routes.js";
import { announce } from "../../shell/notices.js";
import { engineIsReady } from "../../shell/status.js";
import { changeSettings, settings } from "../../store/settings.js";
import { afterwards, fingerprintItem } from "../../table/afterwards.js";
import { complain } from "../../table/screen.js";
import { tool } from "./cloth.js";
import { briscola } from "./index.js";
import { BriscolaTable } from "./table.js";
import { tracker } from "./tracker.js";

/**
 * @typedef {import("../../table/sitting.js").Sitting} Sitting
 * @typedef {import("../../table/screen.js").Controls} Controls
 * @typedef {{card: string, reason: {code: string, details: object}}} Hint
 */

export const THINKING_MS = 550;

/** @param {Hint["reason"]} reason */
export const reasonText = ({ code, details }) =>
  withCardNames(`reason.${code}`, details, settings().deck);

/** @param {Sitting} sitting @param {string} [key] */
function matchScore({ reply }, key = "briscola.match-result") {
  if (!reply?.match.target) return undefined;
  const [mine, theirs] = reply.match.scores;
  return t(key, { mine, theirs });
}

/** @param {Sitting} sitting @param {Controls} controls @returns {import("./table.js").Dress["ending"]} */
function ending(sitting, { side, deal, leave }) {
  const { reply, saved } = sitting;
  if (!reply?.result || !saved) return { actions: "" };
  if (side) return { note: side.note(reply.result), actions: side.actions };
  const { target, winner } = reply.match;
  const gaveUp = reply.result.reason === "forfeit";
  const next = !target
    ? "briscola.new-deal"
    : winner === null
      ? "briscola.next-deal"
      : "play.new-match";
  return {
    title:
      winner === null
        ? undefined
        : t(winner === reply.view.seat ? "briscola.match-won" : "briscola.match-lost"),
    note: gaveUp ? html`${t("play.you-gave-up")}<br>${matchScore(sitting)}` : matchScore(sitting),
    actions: html`<button class="button primary large" @click=${() => deal()}>${t(next)}</button>
      ${afterwards(briscola, saved.sitting.record.id)}
      <button class="button" @click=${leave}>${t("play.change-level")}</button>`,
  };
}

/** @param {Sitting} sitting @param {Controls} controls */
function menu({ reply }, controls) {
  const { tracker } = settings();
  /** @type {import("../../shell/dialog.js").MenuItem[]} */
  const items = [
    {
      label: t(tracker ? "coach.hide-tracker" : "coach.show-tracker"),
      icon: "eye",
      run: () => changeSettings({ tracker: !tracker }),
    },
  ];
  if (reply) items.push(fingerprintItem(reply.fingerprint));
  if (controls.side) return items;
  items.push({ label: t("play.change-level"), icon: "flag", run: controls.leave });
  // The deal waits, so going online costs nothing.
  return [...items, ...waysOnline()];
}

/** @param {HTMLElement} root @param {Sitting} sitting @param {Controls} controls @returns {import("../../table/screen.js").Table} */
export function computerTable(root, sitting, controls) {
  /** @type {{of: string, hint: Hint} | undefined} */
  let advice;
  const deal = () => controls.deal();
  const position = () => `${sitting.reply?.fingerprint} ${sitting.reply?.view.moves}`;

  async function askHint() {
    if (!table.accepting) return;
    const of = position();
    try {
      /** @type {Hint} */
      const hint = await sitting.ask("briscola.hint");
      advice = { of, hint };
      sitting.note({ hinted: true });
      announce(`${cardName(hint.card, settings().deck)}. ${reasonText(hint.reason)}`);
      table.draw();
    } catch (error) {
      complain(briscola, error);
    }
  }

  /** @type {BriscolaTable} */
  const table = new BriscolaTable(root, {
    thinking: THINKING_MS,
    play: (card) => sitting.send("act", { action: card }),
    keys: [
      { keys: ["H"], label: "coach.hint", run: askHint },
      ...(controls.side ? [] : [{ keys: ["N"], label: "briscola.new-deal", run: deal }]),
    ],
    dress(shown) {
      const level = sitting.saved?.sitting.level;
      const hint = table.accepting && advice?.of === position() ? advice?.hint : undefined;
      return {
        title: controls.side?.title,
        up: controls.side && "#/briscola",
        opponent: t("play.computer"),
        called: t("play.the-computer"),
        caption: level && t(`level.${level}`),
        // The engine is ahead of the table, and the score must not give the ending away.
        ownCaption:
          sitting.reply?.result && !table.over
            ? undefined
            : matchScore(sitting, "briscola.match-score"),
        phase: engineIsReady() ? undefined : "loading",
        advised: hint?.card,
        advice: hint && reasonText(hint.reason),
        fingerprint: sitting.reply?.fingerprint,
        extra: shown && settings().tracker ? tracker(shown) : undefined,
        tools: [
          tool("hint", t("coach.hint"), askHint, !table.accepting),
          controls.side ? "" : tool("cards", t("briscola.new-deal"), deal),
        ],
        menu: () => menu(sitting, controls),
        ending: ending(sitting, controls),
      };
    },
  });
  return table;
}
