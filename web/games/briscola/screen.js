/** `#/briscola`: the start screen, or the deal in progress. */
import { html, nothing } from "lit-html";
import { faceUp } from "../../decks/card.js";
import { t } from "../../i18n/index.js";
import { seatedOnline, waysOnline } from "../../online/routes.js";
import { toggle } from "../../shell/controls.js";
import { goUp, justLeft, replace } from "../../shell/router.js";
import { changeSettings, settings } from "../../store/settings.js";
import { takeDealRequest } from "../../table/at-once.js";
import { mountGame } from "../../table/screen.js";
import { linkButton, matchSoFar, startScreen } from "../../table/start.js";
import { computerTable } from "./computer.js";
import { briscola } from "./index.js";
import "./start.css";

const match = () => (settings().briscolaMatch ? { to_target: true } : { new_match: true });

/** @param {import("../../table/sitting.js").Sitting} sitting */
const inMatch = ({ saved }) => settings().briscolaMatch && saved?.shown?.match?.target;

const quickRules = () => html`<ul class="points">
    ${[1, 2, 3, 4].map((line) => html`<li>${t(`briscola.rule-${line}`)}</li>`)}
  </ul>
  <div class="card-values">${["AD", "3D", "KD", "QD", "JD"].map(
    (card) =>
      html`<figure>${faceUp(card, settings().deck)}<figcaption>${t(`briscola.worth-${card[0]}`)}</figcaption></figure>`,
  )}</div>`;

/** @param {import("../../table/sitting.js").Sitting} sitting @param {import("../../table/screen.js").Controls} controls */
const start = (sitting, controls) =>
  startScreen(briscola, controls, {
    options: html`${toggle({
      label: t("briscola.as-match"),
      on: settings().briscolaMatch,
      set: (briscolaMatch) => changeSettings({ briscolaMatch }),
    })}${inMatch(sitting) ? matchSoFar(sitting, controls) : nothing}`,
    others: html`<div class="actions">
      ${waysOnline().map(({ icon, label, href }) => linkButton(icon, label, href))}
      ${linkButton("learn", t("tutorial.button"), "#/briscola/tutorial")}
    </div>`,
    rules: quickRules(),
  });

/** @type {import("../../shell/router.js").Mount} */
export function mount(root) {
  const dealAtOnce = takeDealRequest(briscola.name);
  // A person is waiting at an online table, and the computer is not.
  const online = seatedOnline();
  if (!online) return mountGame(root, briscola, { start, table: computerTable, match, dealAtOnce });
  // Back from that table must not lead straight to it again.
  if (justLeft() === online) goUp("#/");
  else replace(online);
  return { draw() {} };
}
