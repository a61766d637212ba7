// The licences of everything that the site hands to a browser.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { source, WEB } from "./cache.js";

/** @param {string} title @param {unknown} text */
const section = (title, text) => `${title}\n${"=".repeat(title.length)}\n\n${`${text}`.trim()}\n`;

/** @param {string} name of an npm package */
function packageNotice(name) {
  const { version, license } = JSON.parse(`${source("node_modules", name, "package.json")}`);
  const title = `${name} ${version} (${license})`;
  // Pyodide's package has no licence file, and holds more than its own code.
  if (name === "pyodide") return section(title, source("compile", "pyodide-notices.txt"));
  const file = readdirSync(join(WEB, "node_modules", name)).find((f) => /^licen[cs]e/i.test(f));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  return section(title, source("node_modules", name, file));
}

/** @param {string[]} inputs the paths of the bundled files */
export function notices(inputs) {
  const names = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const packages = [...new Set(names)].sort().map(packageNotice);
  return [section("Osteria", source("..", "LICENSE")), ...packages].join("\n\n");
}
