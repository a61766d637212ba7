/** `#/machiavelli/solve`: enter a real table and hand. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { reasonFor } from "../../../decks/names.js";
import { t } from "../../../i18n/index.js";
import { bar } from "../../../shell/bar.js";
import { segments } from "../../../shell/controls.js";
import { confirm } from "../../../shell/dialog.js";
import { paint } from "../../../shell/paint.js";
import { Keypad } from "./keypad.js";
import { blankQuestion, keepQuestion, keptQuestion, solve } from "./question.js";
import "./solve.css";

/** @type {import("../../../shell/router.js").Mount} */
export function mount(root) {
  let question = keptQuestion();
  /** @type {any} */
  let refusal = null;
  const keypad = new Keypad(changed);

  /** @param {string} selector */
  const reveal = (selector) => root.querySelector(selector)?.scrollIntoView({ block: "nearest" });

  function changed() {
    refusal = null;
    keepQuestion(question);
    draw();
    reveal(".solve-row[aria-pressed=true]");
  }

  async function clear() {
    const words = { title: t("solve.clear-title"), text: t("solve.clear-text") };
    if (!(await confirm({ ...words, yes: t("solve.clear"), no: t("solve.keep") }))) return;
    question = { ...blankQuestion(), way: question.way };
    keypad.row = 0;
    changed();
  }

  /** The tapped meld or hand that the refusal is about. */
  function culprit() {
    const { table, hand } = question.tapped;
    const { index, card } = refusal?.details ?? {};
    if (refusal?.code === "empty-hand") return hand;
    if (card) return [...table, hand].filter((cards) => cards.includes(card)).at(-1);
    return table.filter((meld) => meld.length)[index];
  }

  async function ask() {
    try {
      await solve(question);
      if (root.isConnected) location.assign("#/machiavelli/solve/best");
    } catch (error) {
      refusal = error;
      const wrong = question.way === "tap" && culprit();
      if (wrong)
        keypad.row = wrong === question.tapped.hand ? "hand" : question.tapped.table.indexOf(wrong);
      draw();
      reveal(".culprit");
      const box = /** @type {HTMLTextAreaElement | null} */ (
        root.querySelector("[aria-invalid=true]")
      );
      box?.focus();
      box?.setSelectionRange(refusal.details.start ?? 0, refusal.details.end ?? 0);
    }
  }

  /** @param {"table" | "hand"} name @param {string} label @param {number} rows */
  function box(name, label, rows) {
    const wrong = refusal && (refusal.details?.field ?? "hand") === name;
    /** @param {Event} event */
    const typed = (event) => {
      question.typed[name] = /** @type {HTMLTextAreaElement} */ (event.target).value;
      changed();
    };
    return html`<label><b>${label}</b>
      <textarea class="field" rows=${rows} autocapitalize="characters" autocomplete="off" spellcheck="false"
        placeholder=${t(`solve.example-${name}`)} aria-invalid=${Boolean(wrong)} aria-describedby="solve-fault solve-how"
        .value=${live(question.typed[name])} @input=${typed}></textarea></label>`;
  }

  function draw() {
    if (!root.isConnected) return;
    const tapping = question.way === "tap";
    const way = segments({
      name: "way",
      legend: t("solve.about"),
      options: [
        ["tap", t("solve.tap")],
        ["type", t("solve.type")],
      ],
      value: question.way,
      choose(chosen) {
        question.way = chosen;
        changed();
      },
    });
    paint(
      root,
      html`<main class="page solve">
        ${bar({ title: t("solve.short-title"), up: "#/machiavelli" })}
        <div class="column">
          <div class="panel paper">
            ${way}
            <p class="soft" id="solve-how">${t(tapping ? "solve.how-to-tap" : "solve.how-to-type")}</p>
            ${tapping ? keypad.rows(question.tapped, culprit()) : [box("table", t("solve.table"), 6), box("hand", t("play.your-hand"), 2)]}
          </div>
          <div class="panel paper solve-keys ${tapping ? "tapping" : ""}">
            <p class="solve-fault" id="solve-fault" role="alert">${refusal ? reasonFor(refusal) : nothing}</p>
            ${tapping ? keypad.keys(question.tapped) : nothing}
            <div class="actions">
              <button class="button" @click=${clear}>${t("solve.clear")}</button>
              <button class="button primary" @click=${ask}>${t("solve.go")}</button>
            </div>
          </div>
        </div>
      </main>`,
    );
  }

  return { draw };
}
