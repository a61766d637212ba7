// Constants that compile/bundle.js writes into the code.

/** The worker's script, relative to the page. */
declare const ENGINE_WORKER: string;

/** The file of each deck that the page's script does not hold, relative to the page. */
declare const DECK_FILES: Record<string, string>;

/** What the worker loads, relative to itself. `id` changes with any part of it. */
declare const RUNTIME: Record<
  "wasm" | "glue" | "stdlib" | "engine",
  { name: string; size: number }
> & { id: string; lockFile: string; enginePath: string };

declare module "*.css";
