/** How swords and cudgels lie on the four to the seven. Each is drawn upright about its middle. */
import { use } from "../art/svg.js";

/** @param {string} id a sword or cudgel 124 long @returns {Record<string, string>} */
export function longSuitPips(id) {
  /** @param {number[]} columns @param {number} y @param {number} scale @param {number} [lean] */
  const rows = (columns, y, scale, lean = 0) =>
    columns
      .map((x) => {
        const turn = Math.sign(x) * lean;
        return use(id, { x, y: -y, scale, turn }) + use(id, { x: -x, y, scale, turn: 180 + turn });
      })
      .join("");
  const lying = use(id, { turn: 90, scale: 1.12 });
  return {
    4: rows([-39, 39], 75, 1.14, 15),
    5: rows([-42, 42], 86, 1.02) + lying,
    6: rows([-52, 0, 52], 76, 1.12),
    7: rows([-53, 0, 53], 86, 1) + lying,
  };
}
