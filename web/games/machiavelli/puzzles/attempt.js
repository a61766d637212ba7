/** A go at a puzzle. One is kept for each grade, the last link, the latest daily puzzle, and the
 * daily one before that if it was left unfinished. */
import * as v from "valibot";
import { call } from "../../../engine/client.js";
import { onOtherTab, read, write } from "../../../store/storage.js";
import { GRADES, today } from "./record.js";

const names = v.array(v.string());
const seconds = v.pipe(v.number(), v.minValue(0));

const Attempt = v.object({
  // The day, the seed or the link's token.
  origin: v.string(),
  puzzle: v.object({ table: v.array(names), hand: names }),
  draft: v.nullable(v.looseObject({})),
  seconds,
  hinted: v.boolean(),
  solved: v.boolean(),
  rival: v.nullable(v.object({ seconds, hinted: v.boolean() })),
});

/** @typedef {v.InferOutput<typeof Attempt>} Attempt */

/** @param {string} name a day, a grade, or a link's token */
export const kindOf = (name) =>
  GRADES.includes(name) ? name : /^\d{4}-\d\d-\d\d$/.test(name) ? "daily" : "link";

/** @param {string} slot */
function inSlot(slot) {
  const parsed = v.safeParse(Attempt, read(`draft:puzzle-${slot}`));
  return parsed.success ? parsed.output : null;
}

/** @param {string} name */
const slotOf = (name) => (inSlot("earlier")?.origin === name ? "earlier" : kindOf(name));

/** @param {string} name @param {Attempt} attempt */
export function keep(name, attempt) {
  const slot = slotOf(name);
  const ousted = slot === "daily" ? inSlot(slot) : null;
  if (ousted && ousted.origin !== name && !ousted.solved) write("draft:puzzle-earlier", ousted);
  write(`draft:puzzle-${slot}`, attempt);
}

/** What is stored for that name now, which another tab may have written. @param {string} name */
export function stored(name) {
  const attempt = inSlot(slotOf(name));
  return GRADES.includes(name) || attempt?.origin === name ? attempt : null;
}

/** @param {string} name @param {() => void} listener */
export const onOtherTabsAttempt = (name, listener) =>
  onOtherTab(`draft:puzzle-${slotOf(name)}`, listener);

/** The day of a daily puzzle that was begun before today, and is still to finish. */
export const unfinishedDay = () =>
  ["daily", "earlier"].map(inSlot).find((each) => each && !each.solved && each.origin !== today())
    ?.origin;

/** The engine makes a few tries at a time, so that it stays free to answer. @param {object} recipe */
async function make(recipe) {
  for (let attempt = 0; ; ) {
    const made = await call("machiavelli.puzzle-make", { ...recipe, attempt });
    if (made.puzzle) return made;
    attempt = made.attempt;
  }
}

/** @param {string} name @returns {Promise<Attempt>} */
export async function fresh(name) {
  const kind = kindOf(name);
  const origin = GRADES.includes(name) ? String(Math.random()) : name;
  const { puzzle, rival = null } =
    kind === "link"
      ? await call("machiavelli.puzzle-open-link", { token: name })
      : await make(kind === "daily" ? { date: origin } : { grade: kind, seed: origin });
  return { origin, puzzle, rival, draft: null, seconds: 0, hinted: false, solved: false };
}

/** A link to today's puzzle becomes the player's own go at it, so that it counts for the streak.
 * @param {Attempt} linked @returns {Promise<string | null>} the day, if it did */
export async function joinDaily({ puzzle, rival }) {
  const day = today();
  const made = await fresh(day);
  if (JSON.stringify(made.puzzle) !== JSON.stringify(puzzle)) return null;
  const daily = stored(day) ?? made;
  keep(day, { ...daily, rival: rival ?? daily.rival });
  return day;
}
