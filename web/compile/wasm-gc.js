// Pyodide compiles two small helpers that use WebAssembly's garbage collection, and has JavaScript
// versions for browsers without it. On iOS 18 that feature can hang or kill the tab
// (pyodide/pyodide#5428). A worker cannot tell an iPad from a Mac, and JavaScript's versions cost
// the engine little, so every browser gets them, and the tests run what an iPhone runs.

/** @param {string} code @param {RegExp} pattern with the g flag @param {string} replacement */
function replaceOnce(code, pattern, replacement) {
  if (code.match(pattern)?.length !== 1) {
    throw new Error(`This version of Pyodide may use wasm-GC, as it lacks ${pattern}`);
  }
  return code.replace(pattern, replacement);
}

/** The helper through which Python calls C functions. @param {string} glue pyodide.asm.mjs */
export const withoutGcTrampoline = (glue) =>
  replaceOnce(
    glue,
    /(function getPyEMTrampolinePtr\(\)\{).{1,400}?\.trampoline_call\)\}/g,
    "$1return 0}",
  );

/** The helper that marks a failed call to JavaScript. @param {string} loader pyodide.mjs */
export const withoutGcErrorMarker = (loader) =>
  replaceOnce(
    loader,
    /let (\w+)=await WebAssembly\.compile\(\w+\);return await WebAssembly\.instantiate\(\1\)/g,
    "return",
  );
