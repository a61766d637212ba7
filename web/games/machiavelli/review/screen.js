/** `#/machiavelli/review/ID`: the turns where the player could have gone out or laid more, then the good ones. */
import { html, nothing } from "lit-html";
import { t } from "../../../i18n/index.js";
import { bar } from "../../../shell/bar.js";
import { icon } from "../../../shell/icons.js";
import { paint } from "../../../shell/paint.js";
import { justLeft } from "../../../shell/router.js";
import { waitingPage } from "../page.js";
import { judgeTurn, verdict } from "./turns.js";

/** @typedef {import("./turns.js").Judged} Judged */

const UP = "#/machiavelli";

/** Kept, so that coming back from a turn does not go over the hand again. @type {{id: string, turns: Judged[], count: number, done: boolean}} */
let last = { id: "", turns: [], count: 0, done: false };

/** @param {string} id @param {"out" | "more" | null} missed @param {Judged[]} all */
function section(id, missed, all) {
  const turns = all.filter((turn) => turn.missed === missed && (missed || turn.laid));
  const kind = missed ?? "best";
  if (!turns.length) return nothing;
  return html`<section class="panel paper" aria-labelledby="turns-${kind}">
    <h2 id="turns-${kind}">${t(`turns.${kind}-title`)}</h2>
    ${missed === "more" ? html`<p class="soft">${t("turns.holding-back")}</p>` : nothing}
    <ul class="mach-list">${turns.map((turn) => {
      const [heading, text] = verdict(turn);
      return html`<li><a class="button" href="#/machiavelli/review/${id}/${turn.index + 1}">
        <span><b>${heading}</b> ${text}</span>${icon("next")}</a></li>`;
    })}</ul>
  </section>`;
}

/** @type {import("../../../shell/router.js").Mount} */
export function mount(root, id) {
  if (last.id !== id || !last.done) last = { id, turns: [], count: 0, done: false };
  const review = last;
  /** @type {unknown} */
  let failure;

  function summary() {
    const { turns, count, done } = review;
    if (!done) {
      return html`<p>${t("turns.working")}</p>
        <progress aria-label=${t("turns.working")} max=${count || 1} value=${turns.length}></progress>`;
    }
    const best = turns.filter((turn) => !turn.missed).length;
    if (!count) return html`<p>${t("turns.none")}</p>`;
    if (best < count) return html`<p>${t("turns.summary", { best, count })}</p>`;
    return html`<h2 class="mach-praise">${icon("star")}${t("turns.perfect-title")}</h2>
      <p>${t("turns.perfect")}</p>`;
  }

  function draw() {
    if (!root.isConnected) return;
    if (failure) return paint(root, waitingPage(t("play.review"), UP, failure));
    const turns = review.done ? review.turns : [];
    paint(
      root,
      html`<main class="page">
        ${bar({ title: t("play.review"), up: UP })}
        <div class="column" aria-busy=${!review.done}>
          <div class="panel paper" role="status">${summary()}</div>
          ${section(id, "out", turns)}${section(id, "more", turns)}${section(id, null, turns)}
        </div>
      </main>`,
    );
  }

  async function goOver() {
    while (!review.done && root.isConnected) {
      const { count, turn } = await judgeTurn(id, review.turns.length);
      if (turn) review.turns.push(turn);
      Object.assign(review, { count, done: !turn });
      draw();
    }
  }

  /** Back from a turn is back to its place in the list. The router scrolls to the top first. */
  function findPlace() {
    const links = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".mach-list a")]);
    const link = links.find((link) => link.getAttribute("href") === justLeft());
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: "center" });
  }

  queueMicrotask(findPlace);
  goOver().catch((error) => {
    failure = error;
    draw();
  });
  return { draw };
}
