// Pyodide without what only extension modules would use, which it would set up at every start.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PYODIDE, source } from "./cache.js";
import { slimGlue } from "./glue.js";
import { withoutGcTrampoline } from "./wasm-gc.js";

const EXPORT_SECTION = 7;

/** @param {number} value @returns {number[]} as WebAssembly writes a number */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);

/** @param {Buffer} wasm @param {(name: string) => boolean} keep */
function filterExports(wasm, keep) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  };
  while (wasm[at] !== EXPORT_SECTION) {
    at++;
    const size = number();
    at += size;
  }
  const before = wasm.subarray(0, ++at);
  number(); // The section's size.
  const kept = [];
  for (let count = number(); count > 0; count--) {
    const start = at;
    const length = number();
    const name = wasm.toString("utf8", at, at + length);
    at += length + 1; // The name, and what kind of thing it names.
    number(); // Which one.
    if (keep(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(at)]);
}

/** Pyodide's WebAssembly and the JavaScript around it. */
export function slimPyodide() {
  const wasm = readFileSync(join(PYODIDE, "pyodide.asm.wasm"));
  const loader = readFileSync(join(PYODIDE, "pyodide.mjs"), "utf8");
  const { glue, usesExport } = slimGlue(
    withoutGcTrampoline(readFileSync(join(PYODIDE, "pyodide.asm.mjs"), "utf8")),
    `${loader} ${source("engine", "bridge.js")}`,
    WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name),
  );
  return { wasm: filterExports(wasm, usesExport), glue };
}
