// The page's own store under Node, on a pretend localStorage. Each line of standard input is
// {"stored": {KEY: TEXT}, "room": CHARACTERS, "step": NAME, "args": [...]}, and is
// answered with a line. A line {"engine": REQUEST} in between asks for the engine's reply.

import { createInterface } from "node:readline";

const PREFIX = "osteria:/:";
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let room = Number.POSITIVE_INFINITY;

class Storage {
  get length() {
    return Object.keys(this).length;
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    const sizes = Object.entries({ ...this, [key]: text }).map(([k, t]) => k.length + t.length);
    if (sizes.reduce((a, b) => a + b) > room) throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

Object.assign(globalThis, {
  document: { querySelector: () => ({ content: '{"build": "today"}' }) },
  location: new URL("http://localhost/"),
  addEventListener() {},
});
globalThis.navigator ??= {};
const { Refusal } = await import("../../web/engine/refusal.js");
const files = "export-file history importing quarantine seats settings storage tables".split(" ");
const modules = await Promise.all(files.map((name) => import(`../../web/store/${name}.js`)));
const store = Object.assign({}, ...modules, await import("../../web/hosts/relay/ledger.js"));

async function call(op, args) {
  console.log(JSON.stringify({ engine: JSON.stringify({ ...args, op, entropy: "00" }) }));
  const { ok, error } = JSON.parse((await lines.next()).value);
  if (error) throw new Refusal(error.code);
  return ok;
}

store.importFile = async (file, choices) => {
  const plan = await store.planImport(new Blob([Buffer.from(file, "base64")]), call);
  const slots = plan.tables.filter(({ verdict }) => verdict === "ask").map(({ slot }) => slot);
  const report = store.applyImport(plan, choices);
  const tables = Object.fromEntries(report.tables.map(({ slot, verdict }) => [slot, verdict]));
  return { ...report, tables, asked: [...slots, ...plan.clashes] };
};

for (let line = await lines.next(); !line.done; line = await lines.next()) {
  const request = JSON.parse(line.value);
  globalThis.localStorage = new Storage();
  for (const [key, text] of Object.entries(request.stored)) localStorage[PREFIX + key] = text;
  room = request.room ?? Number.POSITIVE_INFINITY;
  const troubles = [];
  store.onTrouble((trouble) => troubles.push(trouble));
  store.announce("settings");
  let outcome;
  try {
    outcome = { value: await store[request.step](...request.args) };
  } catch (error) {
    outcome = error.name === "Refusal" ? { value: { refused: error.code } } : { crashed: error.stack };
  }
  const stored = Object.entries(localStorage).map(([k, text]) => [k.slice(PREFIX.length), text]);
  console.log(JSON.stringify({ ...outcome, troubles, stored: Object.fromEntries(stored) }));
}
