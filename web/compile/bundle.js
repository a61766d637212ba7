// The steps that esbuild does.

import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { cached, WEB } from "./cache.js";

/** @typedef {Map<string, string | Uint8Array>} Site what each path holds */

/**
 * Bundles one entry into assets/, each file named after its content.
 * @param {Site} site
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
export async function bundle(site, entry, constants) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: "assets",
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: ["chrome100", "firefox114", "safari16"],
    minify: true,
    charset: "utf8",
    // Pyodide's loader imports these only under Node.
    external: ["node:*", "ws"],
    loader: { ".svg": "file", ".png": "file", ".webp": "file", ".woff2": "file" },
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    write: false,
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs);
  const [script, main] = outputs.find(([, output]) => output.entryPoint === entry) ?? [];
  if (!script || !main) throw new Error(`esbuild made nothing of ${entry}`);
  for (const file of outputFiles) {
    const path = relative(WEB, file.path).replaceAll(sep, "/");
    // The entry's stylesheet already holds those of the parts that load later.
    if (!path.endsWith(".css") || path === main.cssBundle) site.set(path, file.contents);
  }
  return {
    script,
    stylesheet: main.cssBundle,
    preloads: main.imports.filter(({ kind }) => kind === "import-statement").map((i) => i.path),
    inputs: Object.keys(metafile.inputs),
  };
}

/**
 * The pages that need no JavaScript.
 * @param {string | undefined} stylesheet
 * @returns {Promise<Record<string, string>>}
 */
export async function staticPages(stylesheet) {
  const entry = join(WEB, "help", "static.js");
  if (!existsSync(entry)) return {};
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    platform: "node",
    loader: { ".css": "empty" },
    write: false,
  });
  const code = Buffer.concat(outputFiles.map((file) => file.contents));
  const path = await cached("static.mjs", [code], () => code);
  return (await import(pathToFileURL(path).href)).staticPages({ stylesheet });
}
