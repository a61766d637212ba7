/** The chance of winning, trick by trick. */
import { html, svg } from "lit-html";
import { percent, t } from "../../../i18n/index.js";

const WIDTH = 320;
const HEIGHT = 100;
const TRICKS = 20;

/** @param {number} trick */
const x = (trick) => (trick * WIDTH) / TRICKS;
/** @param {number} chance */
const y = (chance) => (1 - chance) * HEIGHT;

/**
 * @param {import("./screen.js").Move[]} moves
 * @param {number | null} final how the deal ended, if it was played out
 * @param {number} at the trick on view
 * @param {(trick: number) => void} go
 */
export function graph(moves, final, at, go) {
  const chances = [...moves.map((move) => move.before), ...(final === null ? [] : [final])];
  const line = chances.map((chance, trick) => `${x(trick)},${y(chance)}`).join(" ");
  const area = `0,${HEIGHT} ${line} ${x(Math.max(0, chances.length - 1))},${HEIGHT}`;
  /** @param {MouseEvent} event */
  const pick = (event) => {
    const drawing = /** @type {SVGSVGElement} */ (event.currentTarget);
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    go(Math.round((point.x / WIDTH) * TRICKS));
  };
  const label = t("review.graph", { chances: chances.map((chance) => percent(chance)).join(", ") });
  return html`<svg class="review-graph" viewBox="-38 -8 ${WIDTH + 44} ${HEIGHT + 16}" role="img" aria-label=${label} @click=${pick}>
    <rect class="ground" width=${WIDTH} height=${HEIGHT}></rect>
    <polygon points=${area}></polygon>
    <path class="even" d="M0 ${y(0.5)}H${WIDTH}"></path>
    ${[0, 0.5, 1].map((chance) => svg`<text x="-6" y=${y(chance) + 4}>${percent(chance)}</text>`)}
    <polyline points=${line}></polyline>
    <path class="cursor" d="M${x(at)} -4V${HEIGHT + 4}"></path>
    ${moves
      .filter((move) => move.mistake)
      .map(
        (move) =>
          svg`<path class="mistake" d="M${x(move.index) - 6} ${y(move.before) - 5}h12l-6 11z"></path>`,
      )}
  </svg>`;
}
