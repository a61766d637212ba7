/** Who sits where, when several people play on one device. */
import { html, nothing } from "lit-html";
import { list, t } from "../i18n/index.js";
import { segments } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { LONGEST_NAME } from "../store/settings-format.js";
import { partnerOf } from "../table/seats.js";
import { choosePerson, chosenPeople } from "./choices.js";

/** @typedef {import("../table/game.js").Game} Game */

/** @param {number} seat */
const numbered = (seat) => t("play.player", { number: seat + 1 });

/** @param {Game} game @param {string | null} name @param {number} seat @param {number} players */
function seatRow(game, name, seat, players) {
  const legend = [
    seat ? numbered(seat) : t("play.you"),
    seat === partnerOf(game, players, 0) && t("play.partner"),
  ]
    .filter(Boolean)
    .join(" · ");
  /** @param {Event} event */
  const rename = ({ target }) =>
    choosePerson(game, seat, /** @type {HTMLInputElement} */ (target).value);
  const kind = segments({
    name: `seat-${seat}`,
    legend,
    options: [
      ["computer", t("play.computer")],
      ["person", t("play.person")],
    ],
    value: name === null ? "computer" : "person",
    choose: (kind) => choosePerson(game, seat, kind === "person" ? "" : null),
  });
  return html`<div class="seat-row">
    ${seat ? kind : html`<b>${legend}</b>`}
    ${
      name === null
        ? nothing
        : html`<input class="field" type="text" maxlength=${LONGEST_NAME} autocomplete="off" .value=${name} @input=${rename}
            placeholder=${t("play.name")} aria-label=${t("play.name-of", { name: numbered(seat) })}>`
    }
  </div>`;
}

/** @param {Game} game */
function choosePeople(game) {
  openDialog(
    () => t("play.who-plays"),
    ({ close }) => {
      const people = chosenPeople(game);
      return html`<p>${t("play.who-plays-text")}</p>
        ${people.map((name, seat) => seatRow(game, name, seat, people.length))}
        <button class="button primary" @click=${() => close()}>${t("play.done")}</button>`;
    },
  );
}

/** Names the people, once there are several. @param {Game} game */
export function peopleButton(game) {
  const names = chosenPeople(game).flatMap((name, seat) =>
    name === null ? [] : [name.trim() || numbered(seat)],
  );
  const label = names.length > 1 ? list(names) : t("play.several-people");
  return html`<button class="button people" @click=${() => choosePeople(game)}>${icon("friends")}<span>${label}</span></button>`;
}
