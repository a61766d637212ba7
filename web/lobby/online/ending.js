/** What an online table adds to a result: who gave up, the running score, and the next game. */
import { html, nothing } from "lit-html";
import { forfeitAt } from "../../hosts/relay/ledger.js";
import { otherPeople } from "../../hosts/relay/messages.js";
import { list, t } from "../../i18n/index.js";
import { dialogDepth, openDialog } from "../../shell/dialog.js";
import { replace } from "../../shell/router.js";
import { standInButton } from "./alerts.js";
import { visitorAlert } from "./moving.js";
import { button } from "./panels.js";
import { chooseReaction } from "./reactions.js";
import { seats } from "./room.js";
import { personName, rulesOf } from "./words.js";

/**
 * @typedef {import("../../hosts/relay/host.js").RelayHost} RelayHost
 * @typedef {import("../../hosts/relay/messages.js").OwnTable} OwnTable
 * @typedef {import("./screen.js").Exits} Exits
 */

/** @param {OwnTable} table */
function whoGaveUp(table) {
  const forfeit = forfeitAt(table);
  if (!forfeit) return "";
  const how = forfeit.timedOut ? "timed-out" : "resigned";
  return t(`online.${forfeit.own ? "you" : "they"}-${how}`, {
    name: personName(table, forfeit.seat),
  });
}

/** "Games won at this table: You 2, Anna 1". @param {OwnTable} table */
function runningScore(table) {
  const others =
    table.players.length === 2 ? [1 - table.seat] : otherPeople(table).map(({ seat }) => seat);
  const score = [table.seat, ...others].map(
    (seat) =>
      `${seat === table.seat ? t("play.you") : personName(table, seat)}\u00a0${table.players[seat].wins}`,
  );
  return t("online.running-score", { score: score.join(", ") });
}

/** What the next game is waiting for. @param {RelayHost} host @param {OwnTable} table @returns {{text: string, action?: unknown} | null} */
function news(host, table) {
  if (!host.live) return { text: t("online.reconnecting") };
  const visitor = visitorAlert(host);
  if (visitor) return visitor;
  const others = otherPeople(table);
  const left = table.players.findIndex(({ left }) => left);
  const away = others.find(({ present, stand_in }) => !present && !stand_in);
  const ready = others.filter(({ again }) => again).map(({ seat }) => personName(table, seat));
  if (away) {
    const text = t("online.is-away", { name: personName(table, away.seat) });
    const asked = table.players[table.seat].again;
    return { text, action: asked && !table.timed ? standInButton(host, away.seat) : nothing };
  }
  if (ready.length)
    return { text: t("online.wants-again", { name: list(ready), count: ready.length }) };
  return left < 0 ? null : { text: t("online.has-left", { name: personName(table, left) }) };
}

/** The host's powers, before anything is changed. A change takes everyone to the lobby. @param {RelayHost} host @param {Exits} exits */
function rearrange(host, exits) {
  openDialog(
    () => t("online.rearrange"),
    ({ close }) => {
      const table = /** @type {OwnTable} */ (host.table);
      // Not while the dialog that made the change is still closing.
      if ((table.stage !== "over" || host.ended) && dialogDepth() === 1) close();
      return html`<p>${rulesOf(exits.game, table.options)}</p>${seats(host, exits.game, close)}`;
    },
  );
}

/** @param {RelayHost} host @param {OwnTable} table as it was when the deal ended, or is now @param {Exits} exits */
export function onlineEnding(host, table, exits) {
  const { game } = exits;
  const { players, seat, snapshot, code } = table;
  const hosting = table.host === seat;
  const asked = players[seat].again;
  const others = otherPeople(table);
  const deserted = players.length === 2 && players.some(({ left }) => left);
  const goesOn = snapshot?.match.is_match && snapshot.match.winner === null;
  const again = asked
    ? "online.rematch-asked"
    : goesOn
      ? `${game.name}.next-deal`
      : "online.rematch";
  const findAnother = () => replace(`#/${game.name}/online`);
  const nobodyHere = !code && others.length > 0 && !others.some(({ present }) => present);
  const { text, action } = news(host, table) ?? {};
  return {
    why: whoGaveUp(table),
    lost: Boolean(players[seat].gave_up),
    scored: snapshot?.match.is_match,
    note: html`${runningScore(table)}<b class="online-news" role="status">${text}</b>`,
    actions: html`${action}
      ${
        deserted
          ? nothing
          : html`<button class="button primary large" aria-disabled=${asked || !host.live}
              @click=${() => asked || host.nextDeal()}>${t(again)}</button>`
      }
      ${!code && (deserted || nobodyHere) ? button(t("online.find-another"), findAnother, deserted ? "primary large" : "") : nothing}
      <div class="actions">
        ${hosting ? button(t("online.rearrange"), () => rearrange(host, exits), deserted ? "primary" : "") : nothing}
        ${others.length && !hosting ? button(t("online.react"), () => chooseReaction(host)) : nothing}
        ${code ? button(t("online.enough"), exits.stepAway) : button(t("online.leave"), exits.leave)}
      </div>`,
  };
}
