// The steps that run under Pyodide, whose bytecode is not the host Python's.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { cached, PYODIDE, source } from "./cache.js";

const packer = source("compile", "pack.py");
const recipe = [version, packer, source("compile", "python.js")];

/**
 * @param {string} [stdLibURL]
 * @returns {Promise<{python: import("pyodide").PyodideAPI, boot: string}>}
 */
async function start(stdLibURL) {
  // Column numbers for tracebacks are a tenth of the bytecode.
  const env = { PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ indexURL: PYODIDE, stdLibURL, env });
  const boot = python.runPython("import sys; ' '.join(sys.modules)");
  python.runPython(packer.toString());
  return { python, boot };
}

/** The whole standard library as bytecode: slow, but once for each version of Pyodide. */
function compileStdlib() {
  return cached("stdlib.zip", recipe, async () => {
    const { python } = await start();
    python.runPython("compile_stdlib('/tmp/out.zip')");
    return python.FS.readFile("/tmp/out.zip");
  });
}

/**
 * Installs the engine with micropip, and packs it and the part of the library that it needs.
 * @param {string} engineWheel
 * @param {string} micropipWheel
 */
export async function packPython(engineWheel, micropipWheel) {
  const wheel = readFileSync(engineWheel);
  const pack = async () => {
    const { python, boot } = await start(await compileStdlib());
    const path = `/tmp/${basename(engineWheel)}`;
    python.FS.writeFile(path, wheel);
    python.unpackArchive(new Uint8Array(readFileSync(micropipWheel)), "wheel");
    await python.pyimport("micropip").install(`emfs:${path}`);
    python.globals.get("pack")(boot, "/tmp/engine.zip", "/tmp/stdlib.zip");
    return python;
  };
  /** @type {ReturnType<typeof pack> | undefined} */
  let packing;
  /** @param {string} name */
  const packed = async (name) => {
    const path = await cached(name, [...recipe, wheel], async () => {
      packing ??= pack();
      return (await packing).FS.readFile(`/tmp/${name}`);
    });
    return readFileSync(path);
  };
  return { engine: await packed("engine.zip"), stdlib: await packed("stdlib.zip") };
}

/** Pyodide's list of packages, emptied: the page installs none. */
export function emptyLockFile() {
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  return JSON.stringify({ info, packages: {} });
}
