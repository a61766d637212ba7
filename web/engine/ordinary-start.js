// Starts Pyodide the way its documentation says, for a browser in which the fast start fails.

import { loadPyodide } from "pyodide";
import { address, checked, compile, counter, download } from "./download.js";

/**
 * @param {(share: number) => void} onProgress from 0 to 1
 * @param {() => void} onDownloaded
 * @returns {Promise<(request: string) => string>} the way to call the engine
 */
export async function startOrdinarily(onProgress, onDownloaded) {
  const [engine, glue] = await Promise.all([
    download(RUNTIME.engine).then((response) => response.arrayBuffer()),
    import(address(RUNTIME.glue)),
  ]);
  /** @type {import("pyodide").PyodideAPI} */
  const python = await new Promise((resolve, reject) => {
    // The loader would hang if this failed, and it shows no progress.
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        const count = counter(RUNTIME.wasm.size, onProgress);
        const module = await compile(checked(await response, count));
        onDownloaded();
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
    loadPyodide({
      indexURL: new URL("./", address(RUNTIME.wasm)).href,
      stdLibURL: address(RUNTIME.stdlib),
      lockFileContents: RUNTIME.lockFile,
      createPyodideModule: glue.default,
    }).then(resolve, reject);
  });
  python.FS.writeFile(RUNTIME.enginePath, new Uint8Array(engine));
  python.pyimport("sys").path.append(RUNTIME.enginePath);
  return python.pyimport("osteria.engine.api").call;
}
