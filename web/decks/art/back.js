/** The back of a card: a lattice of tiles round a brass rosette, the same either way up. */
import { BRASS, PAPER } from "./inks.js";
import { box, dot, line, patch, place, rosette, round, star, times } from "./svg.js";

const COLUMNS = 6;

/** @param {number} width @param {number} height @param {string} colour */
export function back(width, height, colour) {
  const unit = width / 100;
  const tall = Math.round(height / unit);
  const rows = Math.round(((tall - 24) / 76) * COLUMNS);
  const [across, down] = [76 / COLUMNS, (tall - 24) / rows];
  /** @param {(x: number, y: number) => string} draw */
  const tiles = (draw) =>
    times(rows * COLUMNS, (i) =>
      draw(
        round(12 + across * ((i % COLUMNS) + 0.5)),
        round(12 + down * (Math.floor(i / COLUMNS) + 0.5)),
      ),
    );
  const [w, h] = [round(across / 2), round(down / 2)];
  return place(
    { scale: unit },
    patch(colour, box(5, 5, 90, tall - 10, 3.5)),
    line(box(9, 9, 82, tall - 18, 1.5), 1.1, BRASS),
    line(
      tiles(
        (x, y) =>
          `M${x} ${round(y - h)}q0 ${h} ${w} ${h}q${-w} 0 ${-w} ${h}q0 ${-h} ${-w} ${-h}q${w} 0 ${w} ${-h}`,
      ),
      0.6,
      BRASS,
    ),
    patch(
      PAPER,
      tiles((x, y) => `M${x} ${round(y - 1.4)}l1.4 1.4-1.4 1.4-1.4-1.4z`),
    ),
    place(
      { x: 50, y: tall / 2 },
      dot(colour, 0, 0, 26),
      dot(BRASS, 0, 0, 23.5),
      dot(colour, 0, 0, 22),
      patch(BRASS, star(16, 12, 20.5)),
      dot(colour, 0, 0, 11),
      patch(PAPER, rosette(8, 4.5, 11.5)),
      dot(colour, 0, 0, 2.6),
    ),
  );
}
