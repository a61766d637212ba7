/** The host's dialogs: a seat, the rules, and the table's name. */
import { html, nothing } from "lit-html";
import { t } from "../../i18n/index.js";
import { segments } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { LEVELS } from "../../store/formats.js";
import { chosenOptions } from "../choices.js";
import { playerCount } from "../start.js";
import { games } from "./entry.js";
import { button } from "./panels.js";
import { personName, rulesOf } from "./words.js";

/** @typedef {import("../../hosts/relay/host.js").RelayHost} RelayHost @typedef {import("../../hosts/relay/messages.js").OwnTable} OwnTable */

const LONGEST_TITLE = 30;

/** @param {RelayHost} host @param {number} seat */
export function changeSeat(host, seat) {
  openDialog(
    () => t("online.seat", { number: seat + 1 }),
    ({ close }) => {
      const table = /** @type {OwnTable} */ (host.table);
      const { kind, left } = table.players[seat] ?? {};
      /** @param {string} type @param {object} [fields] */
      const ask = (type, fields) => () => {
        host.send(type, { seat, ...fields });
        close();
      };
      const swaps = table.players.flatMap((other, at) =>
        at === seat || table.players.length < 3 || (other.kind === "empty" && kind === "empty")
          ? []
          : button(
              other.kind === "empty"
                ? t("online.move-to", { number: at + 1 })
                : t(at === table.seat ? "online.swap-with-me" : "online.swap-with", {
                    name: personName(table, at),
                  }),
              ask("swap", { with: at }),
            ),
      );
      if (kind === "person" && !left) {
        return html`${swaps}${button(t("online.remove", { name: personName(table, seat) }), ask("set-seat"))}`;
      }
      return html`<h3>${t("online.give-to-computer")}</h3>
        <div class="online-pairs">${LEVELS.map((level) => button(t(`level.${level}`), ask("set-seat", { level })))}</div>
        ${kind === "computer" ? button(t("online.free-seat"), ask("set-seat")) : nothing}
        ${swaps}`;
    },
  );
}

/** With the start screen's own controls, which remember what is chosen. @param {RelayHost} host @param {import("../../table/game.js").Game} game */
export function changeRules(host, game) {
  let chosen = game;
  openDialog(
    () => t("online.change-rules"),
    ({ close, draw }) => {
      const options = chosenOptions(chosen);
      const own = chosen.start(chosen);
      const apply = () => {
        host.send("set-rules", { game: chosen.name, options });
        close();
      };
      return html`${segments({
        name: "game",
        legend: t("online.game"),
        options: games.map(({ name }) => [name, t(`${name}.name`)]),
        value: chosen.name,
        choose: (name) => {
          chosen = games.find((each) => each.name === name) ?? game;
          draw();
        },
      })}
      ${playerCount(chosen)}${own.options}${own.below}
      <p class="soft" role="status">${rulesOf(chosen, options)}</p>
      ${button(t("online.use-rules"), apply, "primary")}`;
    },
  );
}

/** @param {RelayHost} host */
export function nameTable(host) {
  const title = host.table?.title ?? "";
  openDialog(
    () => t("online.name-table"),
    ({ close }) => {
      /** @param {SubmitEvent} event */
      const submit = (event) => {
        event.preventDefault();
        const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
        host.send("set-title", { title: form.get("title") });
        close();
      };
      return html`<form class="online-label" @submit=${submit}>
        <input class="field" name="title" maxlength=${LONGEST_TITLE} autocomplete="off" autofocus .value=${title}
          aria-label=${t("online.table-name")} placeholder=${t("online.title-example")}>
        <button class="button primary">${t("play.done")}</button>
      </form>`;
    },
  );
}
