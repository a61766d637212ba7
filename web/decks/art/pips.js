/** Setting pips out on a card. */
import { use } from "./svg.js";

/** @param {string} id @param {number} scale @param {number[][]} centres each x, y and perhaps a turn */
export const pipsAt = (id, scale, centres) =>
  centres.map(([x, y, turn]) => use(id, { x, y, turn, scale })).join("");

/** The centres of two columns. @param {number} x @param {number[]} rows */
export const columns = (x, rows) => rows.flatMap((y) => [-x, x].map((side) => [side, y]));

/** The centres of a row, and of the same row at the other end, upside down. @param {number[]} row @param {number} y @param {number} [lean] outwards */
export const bothEnds = (row, y, lean = 0) =>
  row.flatMap((x) => [
    [x, -y, Math.sign(x) * lean],
    [-x, y, 180 + Math.sign(x) * lean],
  ]);
