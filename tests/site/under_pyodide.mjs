// Runs the Python on standard input under Pyodide, with the engine and the trimmed library exactly
// as browsers get them: node under_pyodide.mjs STDLIB_ZIP ENGINE_ZIP [MODULE.py ...]

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const [stdLibURL, engine, ...modules] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL, env: { PYTHONPATH: "/engine.zip" }, fsInit });

async function fsInit(files) {
  files.writeFile("/engine.zip", readFileSync(engine));
  for (const path of modules) files.writeFile(`/home/pyodide/${basename(path)}`, readFileSync(path));
}

try {
  python.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
