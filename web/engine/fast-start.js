// Starts Python from a memory snapshot, or makes one. This relies on Pyodide's private parts.

import { loadPyodide } from "pyodide";
import { bridge, FIND_ENTRY } from "./bridge.js";
import { address, compile, counter, download } from "./download.js";
import { restoreInto, saveSnapshot, WASM_PAGE } from "./snapshot.js";

/** Gets every part at once. @param {(share: number) => void} [onProgress] from 0 to 1 */
export async function downloadRuntime(onProgress) {
  const total = RUNTIME.wasm.size + RUNTIME.stdlib.size + RUNTIME.engine.size;
  const count = onProgress && counter(total, onProgress);
  const [wasm, stdlib, engine, glue] = await Promise.all([
    download(RUNTIME.wasm, count).then(compile),
    download(RUNTIME.stdlib, count).then((response) => response.arrayBuffer()),
    download(RUNTIME.engine, count).then((response) => response.arrayBuffer()),
    import(address(RUNTIME.glue)),
  ]);
  return { wasm, stdlib, engine, createPyodideModule: glue.default };
}

/**
 * Starts Python with the engine imported: from a memory snapshot if given one, else making one.
 * @param {Awaited<ReturnType<typeof downloadRuntime>>} runtime
 * @param {import("./snapshot.js").Snapshot} [snapshot]
 * @returns {Promise<(request: string) => string>} the way to call the engine
 */
export function startFast({ wasm, stdlib, engine, createPyodideModule }, snapshot) {
  /** @type {WebAssembly.Memory} */
  let memory;

  /** @param {WebAssembly.Imports} [imports] */
  async function instantiate(imports = {}) {
    const instance = await WebAssembly.instantiate(wasm, imports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    // Pyodide does not itself make room for a snapshot whose memory had grown.
    if (snapshot) memory.grow((snapshot.size - memory.buffer.byteLength) / WASM_PAGE);
    return { module: wasm, instance };
  }

  return new Promise((resolve, reject) => {
    /** @param {object} settings */
    async function createModule(settings) {
      const module = await createPyodideModule(settings);
      if (!snapshot) return module;
      restoreInto(snapshot, memory);
      resolve(bridge(module, snapshot.entry));
      // The loader keeps this function, and with it the snapshot, unless that is let go.
      snapshot = undefined;
      // All that the loader has left to do is to join Python to JavaScript, so it stops here.
      return new Promise(() => {});
    }

    // Pyodide's loader fetches its own files, shows no progress, and hangs if one fails. It has
    // no option for being handed them, so this worker's two ways of loading hand them over.
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiating = instantiate(imports);
      instantiating.catch(reject);
      return instantiating;
    };
    loadPyodide({
      indexURL: new URL("./", location.href).href,
      lockFileContents: RUNTIME.lockFile,
      createPyodideModule: createModule,
      env: { PYTHONPATH: RUNTIME.enginePath },
      // Files are no part of a snapshot.
      fsInit: async (files) => files.writeFile(RUNTIME.enginePath, new Uint8Array(engine)),
      // This keeps the loader from starting Python.
      ...(snapshot && { _loadSnapshot: new Uint8Array() }),
    })
      .then((python) => {
        const entry = python.runPython(FIND_ENTRY);
        saveSnapshot(memory, entry);
        resolve(bridge(/** @type {any} */ (python)._module, entry));
      })
      .catch(reject);
  });
}
