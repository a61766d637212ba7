/** `#/machiavelli/review/ID`: the turns where the player could have gone out, or laid more. */
import { html, nothing } from "lit-html";
import { t } from "../../i18n/index.js";
import { bar } from "../../shell/bar.js";
import { icon } from "../../shell/icons.js";
import { paint } from "../../shell/paint.js";
import { waitingPage } from "../page.js";
import { judgeTurn, verdict } from "./turns.js";

/** @typedef {import("./turns.js").Judged} Judged */

const UP = "#/machiavelli";

/** Kept, so that coming back from a turn does not go over the hand again. @type {{id: string, turns: Judged[], count: number, done: boolean}} */
let last = { id: "", turns: [], count: 0, done: false };

/** @param {string} id @param {"out" | "more"} missed @param {Judged[]} all */
function section(id, missed, all) {
  const turns = all.filter((turn) => turn.missed === missed);
  if (!turns.length) return nothing;
  return html`<section class="panel paper" aria-labelledby="missed-${missed}">
    <h2 id="missed-${missed}">${t(`turns.${missed}-title`)}</h2>
    ${missed === "more" ? html`<p class="soft">${t("turns.holding-back")}</p>` : nothing}
    <ul class="mach-list">${turns.map((turn) => {
      const [heading, text] = verdict(turn);
      return html`<li><a class="button" href="#/machiavelli/review/${id}/${turn.index + 1}">
        <span><b>${heading}</b> ${text}</span>${icon("next")}</a></li>`;
    })}</ul>
  </section>`;
}

/** @type {import("../../shell/router.js").Mount} */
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
    const words = !count ? "none" : best === count ? "perfect" : "summary";
    return html`<p>${t(`turns.${words}`, { best, count })}</p>`;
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
          ${section(id, "out", turns)}${section(id, "more", turns)}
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

  goOver().catch((error) => {
    failure = error;
    draw();
  });
  return { draw };
}
