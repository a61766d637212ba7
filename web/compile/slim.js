// Pyodide exports some 8,500 symbols for extension modules to link against, and wraps each one at
// every start. The page loads no such module, so only the symbols that JavaScript names stay.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { PYODIDE, source } from "./cache.js";
import { TARGET } from "./floors.js";
import { withoutGcTrampoline } from "./wasm-gc.js";

const EXPORT_SECTION = 7;
const DECLARATIONS = /var ([\w$,]+);(?=function assignWasmExports\()/;
const ASSIGNMENT = /([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\];/g;
// These give each export an address for such modules, after listing every address there is.
const LINKING = ["updateGOT(origExports);", "updateTableMap(0,wasmTable.length)"];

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

/** In brackets, a function is compiled while it downloads, not again when called. @param {string} glue */
function inBrackets(glue) {
  const { code } = transformSync(glue.replace("export default _createPyodideModule;", ""), {
    target: TARGET,
    minifyWhitespace: true,
  });
  // What esbuild needs for older browsers comes before the function.
  const start = code.indexOf("async function _createPyodideModule(");
  return Buffer.from(`${code.slice(0, start)}export default(${code.slice(start)});`);
}

/** Pyodide's WebAssembly and the JavaScript around it, without the unused symbols. */
export function slimPyodide() {
  const wasm = readFileSync(join(PYODIDE, "pyodide.asm.wasm"));
  const glue = withoutGcTrampoline(readFileSync(join(PYODIDE, "pyodide.asm.mjs"), "utf8"));
  const loader = readFileSync(join(PYODIDE, "pyodide.mjs"), "utf8");
  if (!DECLARATIONS.test(glue) || !LINKING.every((call) => glue.includes(call))) {
    throw new Error("This version of Pyodide is laid out differently");
  }

  const callers = `${loader} ${source("engine", "bridge.js")}`;
  const code = glue.replace(DECLARATIONS, "").replace(ASSIGNMENT, "") + callers;
  const named = new Set(code.match(/[\w$]+/g));
  // The module finds some of its own functions through its imports.
  for (const { name } of WebAssembly.Module.imports(new WebAssembly.Module(wasm))) named.add(name);
  /** @param {string} name */
  const used = (name) => named.has(name) || named.has(`_${name}`);

  const unlinked = LINKING.reduce((text, call) => text.replace(call, ""), glue);
  const slim = unlinked.replace(ASSIGNMENT, (assignment, _, name) =>
    used(name) ? assignment : "",
  );
  const left = new Set(slim.replace(DECLARATIONS, "").match(/[\w$]+/g));
  /** @param {string} _ @param {string} names */
  const declare = (_, names) => `var ${names.split(",").filter((name) => left.has(name))};`;
  return { wasm: filterExports(wasm, used), glue: inBrackets(slim.replace(DECLARATIONS, declare)) };
}
