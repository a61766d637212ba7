/** A go at a puzzle. The daily one, each grade and the last link have one apiece, kept over a reload. */
import * as v from "valibot";
import { call } from "../../../engine/client.js";
import { read, write } from "../../../store/storage.js";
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

/** @param {string} name "daily", a grade, or a link's token */
export const kindOf = (name) => (name === "daily" || GRADES.includes(name) ? name : "link");

/** @param {string} name @param {Attempt} attempt */
export const keep = (name, attempt) => write(`draft:puzzle-${kindOf(name)}`, attempt);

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
  const origin = { daily: today(), link: name }[kind] ?? String(Math.random());
  const { puzzle, rival = null } =
    kind === "link"
      ? await call("machiavelli.puzzle-open-link", { token: name })
      : await make(kind === "daily" ? { date: origin } : { grade: kind, seed: origin });
  return { origin, puzzle, rival, draft: null, seconds: 0, hinted: false, solved: false };
}

/** The attempt to go on with, if there is one. @param {string} name */
export function kept(name) {
  const kind = kindOf(name);
  const parsed = v.safeParse(Attempt, read(`draft:puzzle-${kind}`));
  if (!parsed.success) return null;
  const { origin, solved } = parsed.output;
  const current = { daily: origin === today(), link: origin === name }[kind] ?? !solved;
  return current ? parsed.output : null;
}
