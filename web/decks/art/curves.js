/** Outlines worked out from a few points, for limbs, branches and shading. */
import { times } from "./svg.js";

/** @param {number[]} values */
const written = (...values) => values.map((value) => Math.round(value * 10) / 10).join(" ");

/** A Catmull-Rom spline from the first point through the others. @param {number[][]} points */
const through = (points) =>
  times(points.length - 1, (i) => {
    const [a, b, c, d] = [
      points[i - 1] ?? points[i],
      points[i],
      points[i + 1],
      points[i + 2] ?? points[i + 1],
    ];
    const leaving = [0, 1].map((axis) => b[axis] + (c[axis] - a[axis]) / 6);
    const arriving = [0, 1].map((axis) => c[axis] - (d[axis] - b[axis]) / 6);
    return `C${written(...leaving, ...arriving, c[0], c[1])}`;
  });

/** One side of a tube: 1 is its edge, 0 its middle, -1 the other edge. @param {string} spine @param {number} side */
function edge(spine, side) {
  const points = spine.split(",").map((point) => point.trim().split(" ").map(Number));
  return points.map(([x, y, radius], i) => {
    const [before, after] = [points[i - 1] ?? points[i], points[i + 1] ?? points[i]];
    const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
    return [x + side * radius * Math.sin(angle), y - side * radius * Math.cos(angle), radius];
  });
}

/** The outline of something long with round ends. @param {string} spine "x y radius, x y radius, ..." */
export function tube(spine) {
  const [out, home] = [edge(spine, 1), edge(spine, -1).reverse()];
  /** @param {number[]} point */
  const cap = ([x, y, radius]) => `A${radius} ${radius} 0 0 1 ${written(x, y)}`;
  return `M${written(out[0][0], out[0][1])}${through(out)}${cap(home[0])}${through(home)}${cap(out[0])}Z`;
}

/** Lines along a tube: stripes, grain or folds. @param {string} spine @param {...number} sides from -1 to 1 */
export const grain = (spine, ...sides) =>
  sides
    .map((side) => edge(spine, side))
    .map((points) => `M${written(points[0][0], points[0][1])}${through(points)}`)
    .join("");

/** Evenly spaced copies of one stroke. @param {number[]} from @param {number[]} to @param {number} count @param {string} stroke in relative commands */
export const hatch = ([x, y], [toX, toY], count, stroke) =>
  times(count, (i) => {
    const share = i / (count - 1);
    return `M${written(x + (toX - x) * share, y + (toY - y) * share)}${stroke}`;
  });
