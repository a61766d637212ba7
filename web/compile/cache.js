// Slow steps are kept by the content of their inputs.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const PYODIDE = join(WEB, "node_modules", "pyodide");
export const CACHE = join(WEB, "node_modules", ".cache", "osteria");

/** @param {...(string | Uint8Array)} parts */
export function digest(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 16);
}

/**
 * The path of a file that `make` fills, unless it did so before for the same inputs.
 * @param {string} name
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<Uint8Array> | Uint8Array} make
 */
export async function cached(name, inputs, make) {
  const path = join(CACHE, `${digest(...inputs)}-${name}`);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

/** A file under web/. @param {...string} path */
export const source = (...path) => readFileSync(join(WEB, ...path));
