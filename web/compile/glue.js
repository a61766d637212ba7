// Pyodide's JavaScript holds all of Emscripten's library (OpenGL, SDL, audio) and a wrapper for
// each of 8,500 symbols, for extension modules to link against. The page loads no such module, so
// only what Python or the loader can reach is kept.

import { transformSync } from "esbuild";
import { TARGET } from "./floors.js";

const OPENING = "async function _createPyodideModule(moduleArg={}){";
const CLOSING = ";return moduleRtn}export default _createPyodideModule;";
const WRAPPER = /([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\];/g;
const OFFER = /Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<![\w$.])([\w$]+)\.sig="\w+";/g;
const LIBRARY = /(?<=var wasmImports=\{)[^}]+/;

/** Each is replaced by the second. */
const PATCHES = [
  // These give each export an address for such modules, after listing every address there is.
  ["updateGOT(origExports);", ""],
  ["updateTableMap(0,wasmTable.length)", ""],
  // Python takes the addresses of OpenGL's functions, and never calls them. They become null.
  ["if(!value&&!entry.required)", "if(!value)"],
];

/** @param {string} text @param {RegExp} pattern */
const allOf = (text, pattern) => new Set(text.match(pattern));

/** esbuild drops unused code only at the top level, so the body is put there meanwhile. @param {string} glue */
function withoutUnusedCode(glue) {
  const body = glue.slice(OPENING.length, glue.indexOf(CLOSING));
  // A direct eval could name anything. The page's policy forbids eval of either kind.
  const { code } = transformSync(`${body.replaceAll(/\beval\(/g, "(0,eval)(")};DONE(moduleRtn)`, {
    format: "esm",
    target: TARGET,
    treeShaking: true,
    minifyWhitespace: true,
  });
  // In brackets, a function is compiled while it downloads, not again when called.
  return `export default(${OPENING}${code.replace("DONE(moduleRtn)", "return moduleRtn")}});`;
}

/**
 * @param {string} glue pyodide.asm.mjs
 * @param {string} callers the other JavaScript that uses it
 * @param {string[]} imported the names that the WebAssembly asks for
 * @returns {{glue: Buffer, usesExport: (name: string) => boolean}}
 */
export function slimGlue(glue, callers, imported) {
  if (![OPENING, CLOSING, ...PATCHES.map(([old]) => old)].every((part) => glue.includes(part))) {
    throw new Error("This version of Pyodide is laid out differently");
  }
  const needed = new Set(imported.filter((name) => !name.startsWith("emscripten_gl")));
  const properties = allOf(glue + callers, /(?<=\.)[\w$]+|(?<=Module\[")[\w$]+(?="\](?!=[^=]))/g);
  const library = String(glue.match(LIBRARY))
    .split(",")
    .filter((entry) => needed.has(entry.split(":")[0]));
  const linked = new Set(library.map((entry) => entry.split(":").at(-1)));
  const trimmed = PATCHES.reduce((text, [old, patch]) => text.replace(old, patch), glue)
    .replace(LIBRARY, () => library.join())
    .replace(SIGNATURE, (statement, name) => (linked.has(name) ? statement : ";"))
    .replace(OFFER, (statement, name) => (properties.has(name) ? statement : ";"));

  const named = allOf(withoutUnusedCode(trimmed.replace(WRAPPER, "")) + callers, /[\w$]+/g);
  // The module finds some of its own functions through its imports.
  const usesExport = (/** @type {string} */ name) =>
    named.has(name) || named.has(`_${name}`) || needed.has(name);
  const slim = trimmed.replace(WRAPPER, (wrapper, _, name) => (usesExport(name) ? wrapper : ""));
  return { glue: Buffer.from(withoutUnusedCode(slim)), usesExport };
}
