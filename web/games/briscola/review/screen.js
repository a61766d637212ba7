/** `#/briscola/review/ID`: a finished deal, trick by trick. */
import { html, nothing } from "lit-html";
import { reasonFor, theCard } from "../../../decks/names.js";
import { call } from "../../../engine/client.js";
import { Refusal } from "../../../engine/refusal.js";
import { percent, t } from "../../../i18n/index.js";
import { bar } from "../../../shell/bar.js";
import { toggle } from "../../../shell/controls.js";
import { icon } from "../../../shell/icons.js";
import { setKeys } from "../../../shell/keys.js";
import { paint } from "../../../shell/paint.js";
import { justLeft } from "../../../shell/router.js";
import { settings } from "../../../store/settings.js";
import { finishedGame } from "../../../table/finished.js";
import { messagePage } from "../../../table/message.js";
import { graph } from "./graph.js";
import { comment, table } from "./trick.js";
import "./review.css";

/**
 * @typedef {import("../scene.js").View} View
 * @typedef {{view: View, hands: string[][], trick: View["last_trick"]}} Turn
 * @typedef {object} Move the coach's opinion of one card
 * @property {number} index
 * @property {string} card
 * @property {string[]} hand
 * @property {number} before
 * @property {number} after
 * @property {boolean} mistake
 * @property {string | null} better
 * @property {any} reason
 * @typedef {{verdict: string, mistakes: Move[], final: number | null}} Summary
 */

/** @type {import("../../../shell/router.js").Mount} */
export function mount(root, id) {
  const finished = finishedGame("briscola", id);
  /** @type {Turn[] | undefined} */
  let turns;
  /** @type {Move[]} */
  const moves = [];
  /** @type {Summary | undefined} */
  let summary;
  /** @type {unknown} */
  let failure;
  // Back from playing on is back to the trick that it began at.
  const cardsPlayed = justLeft()?.split(`/${id}/from/`)[1];
  let at = Math.floor(Number(cardsPlayed) / 2) || 0;
  let revealed = false;
  let closed = false;

  async function study() {
    if (!finished) throw new Refusal("no-record");
    const { record, seat } = finished;
    /** @type {Turn[]} */
    const retraced = (await call("briscola.retrace", { record, seat })).turns;
    turns = retraced;
    go(at);
    // A move at a time, so that progress shows and the worker is never long away.
    for (let index = 0; index < retraced.length && !closed; index++) {
      draw();
      moves.push((await call("briscola.review-move", { record, seat, index })).move);
    }
    if (!closed) summary = await call("briscola.review-summary", { record, seat, moves });
  }

  /** @param {number} trick */
  function go(trick) {
    at = Math.max(0, Math.min(trick, (turns?.length ?? 1) - 1));
    draw();
  }

  /** @param {Move} move */
  function mistake({ index, card, better, before, after }) {
    const { deck } = settings();
    const show = () => {
      go(index);
      root.querySelector(".review-trick")?.scrollIntoView({ block: "start" });
    };
    return html`<li><button class="button" @click=${show}>
      <span><b>${t("review.trick", { number: index + 1 })} · ${percent(before)} → ${percent(after)}</b>
      ${t("review.swap", { card: theCard(card, deck), better: theCard(better ?? card, deck) })}</span>${icon("next")}
    </button></li>`;
  }

  /** @param {Turn[]} turns */
  const overview = (turns) => html`<section class="panel paper" aria-busy=${!summary}>
    <h2 aria-live="polite">${summary ? t(`verdict.${summary.verdict}`) : t("review.working")}</h2>
    ${summary ? nothing : html`<progress aria-label=${t("review.working")} max=${turns.length} .value=${moves.length}></progress>`}
    <figure>${graph(moves, summary?.final ?? null, at, go)}<figcaption class="soft">${t("review.graph-caption")}</figcaption></figure>
    ${summary?.mistakes.length ? html`<h3>${t("review.costliest")}</h3><ol class="review-mistakes">${summary.mistakes.map(mistake)}</ol>` : nothing}
  </section>`;

  /** @param {Turn[]} turns */
  function stepper(turns) {
    const turn = turns[at];
    if (!turn) return nothing;
    const reveal = (/** @type {boolean} */ on) => {
      revealed = on;
      draw();
    };
    return html`<section class="panel paper review-trick">
      <div class="review-steps">
        <button class="button" aria-label=${t("review.previous")} aria-disabled=${at === 0} @click=${() => go(at - 1)}>${icon("back")}</button>
        <h2 aria-live="polite">${t("review.trick", { number: at + 1 })}</h2>
        <button class="button" aria-label=${t("review.next")} aria-disabled=${at === turns.length - 1} @click=${() => go(at + 1)}>${icon("next")}</button>
      </div>
      ${table(turn, finished?.record.actions[turn.view.moves], moves[at], revealed)}
      <div class="review-comment" aria-live="polite">${comment(moves[at])}</div>
      ${toggle({ label: t("review.reveal"), on: revealed, set: reveal })}
      <a class="button" href="#/briscola/review/${id}/from/${turn.view.moves}">${icon("cards")}${t("review.play-on")}</a>
    </section>`;
  }

  function draw() {
    if (closed) return;
    const [title, up] = [t("play.review"), "#/briscola"];
    if (failure || !turns) {
      return paint(
        root,
        messagePage(title, failure ? reasonFor(failure) : t("play.one-moment"), up),
      );
    }
    paint(
      root,
      html`<main class="page review">${bar({ title, up })}<div class="column">${overview(turns)}${stepper(turns)}</div></main>`,
    );
  }

  setKeys([
    { keys: ["ArrowLeft"], label: "review.previous", run: () => go(at - 1) },
    { keys: ["ArrowRight"], label: "review.next", run: () => go(at + 1) },
  ]);
  study()
    .catch((error) => {
      failure = error;
    })
    .then(draw);
  return {
    draw,
    close() {
      closed = true;
    },
  };
}
