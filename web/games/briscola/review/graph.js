/** The chance of winning, trick by trick. */
import { html, nothing, svg } from "lit-html";
import { percent, t } from "../../../i18n/index.js";

const WIDTH = 320;
const HEIGHT = 100;

/** @param {number} chance */
const y = (chance) => (1 - chance) * HEIGHT;

/**
 * @param {import("../types.js").View} view from any turn of the deal
 * @param {import("./screen.js").Move[]} moves
 * @param {import("./screen.js").Summary | undefined} summary
 * @param {number} at the trick on view
 * @param {(trick: number) => void} go
 */
export function graph(view, moves, summary, at, go) {
  const cards = view.hand_counts.reduce((sum, count) => sum + count, view.moves + view.stock);
  const tricks = cards / view.players;
  const x = (/** @type {number} */ trick) => (trick * WIDTH) / tricks;
  const even = 1 / view.sides.length;
  const final = summary?.final ?? null;
  const chances = [...moves.map((move) => move.before), ...(final === null ? [] : [final])];
  const line = chances.map((chance, trick) => `${x(trick)},${y(chance)}`).join(" ");
  const area = `0,${HEIGHT} ${line} ${x(Math.max(0, chances.length - 1))},${HEIGHT}`;
  /** @param {MouseEvent} event */
  const pick = (event) => {
    const drawing = /** @type {SVGSVGElement} */ (event.currentTarget);
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    go(Math.floor((point.x / WIDTH) * tricks));
  };
  const label = t("review.graph", { chances: chances.map((chance) => percent(chance)).join(", ") });
  return html`<svg class="review-graph" viewBox="-38 -8 ${WIDTH + 44} ${HEIGHT + 16}" role="img" aria-label=${label} @click=${pick}>
    <rect class="ground" width=${WIDTH} height=${HEIGHT}></rect>
    <polygon points=${area}></polygon>
    <rect class="cursor" x=${x(at)} width=${x(1)} height=${HEIGHT}></rect>
    <path class="even" d="M0 ${y(even)}H${WIDTH}"></path>
    ${[0, even, 1].map((chance) => svg`<text x="-6" y=${y(chance) + 4}>${percent(chance)}</text>`)}
    <polyline points=${line}></polyline>
    ${summary?.swings.map(({ to, cause }, trick) =>
      cause === "luck" && !moves[trick].byComputer
        ? svg`<circle class="luck" cx=${x(trick + 0.5)} cy=${y((chances[trick] + to) / 2)} r="4"></circle>`
        : nothing,
    )}
    ${moves
      .filter((move) => move.mistake)
      .map(
        (move) =>
          svg`<path class="mistake" d="M${x(move.index + 0.5) - 6} ${y((move.before + (chances[move.index + 1] ?? move.after)) / 2) - 5}h12l-6 11z"></path>`,
      )}
  </svg>`;
}

export const legend = () => html`<span class="review-legend" aria-hidden="true">
  <span><svg viewBox="0 0 12 12"><path class="mistake" d="M0 1h12l-6 11z"></path></svg>${t("review.legend-mistake")}</span>
  <span><svg viewBox="0 0 12 12"><circle class="luck" cx="6" cy="6" r="4"></circle></svg>${t("review.legend-luck")}</span>
</span>`;
