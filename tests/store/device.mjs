// The page's own store under Node, on a pretend localStorage. Each line of standard input is a
// visit, {"stored": {KEY: TEXT}, "room": CHARACTERS, "files": [BASE64]}, and is answered with a line.

import { createInterface } from "node:readline";

const PREFIX = "osteria:/:";
let room = Number.POSITIVE_INFINITY;

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    const size = Object.entries({ ...this, [key]: text }).flat().join("").length;
    if (size > room) throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

Object.assign(globalThis, {
  document: { querySelector: () => ({ content: "{}" }) },
  location: new URL("http://localhost/"),
  addEventListener() {},
});
const { exportText, importFile } = await import("../../web/store/transfer.js");
const { onTrouble } = await import("../../web/store/storage.js");

async function imported(file) {
  const troubles = [];
  onTrouble((trouble) => troubles.push(trouble));
  const outcome = await importFile(new Blob([Buffer.from(file, "base64")])).then(
    (changed) => ({ changed, exported: exportText() }),
    (error) => (error.name === "Refusal" ? { refused: error.code } : { crashed: error.stack }),
  );
  const stored = Object.entries(localStorage).map(([k, text]) => [k.slice(PREFIX.length), text]);
  return { ...outcome, troubles, stored: Object.fromEntries(stored) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const visit = JSON.parse(line);
  globalThis.localStorage = new Storage();
  for (const [key, text] of Object.entries(visit.stored)) localStorage[PREFIX + key] = text;
  room = visit.room ?? Number.POSITIVE_INFINITY;
  const outcomes = [];
  for (const file of visit.files) outcomes.push(await imported(file));
  console.log(JSON.stringify(outcomes));
}
