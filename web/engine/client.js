// The page's side of the engine: starts the worker, sends it calls, and replaces it if it dies.

import { Connection } from "./connection.js";
import { beginFastStart } from "./crash-record.js";
import { observable } from "./observable.js";
import { Queue } from "./queue.js";
import { Refusal } from "./refusal.js";

/** @import { Way } from "./worker.js" */
/**
 * @typedef {object} EngineStatus
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} progress
 * @property {"download" | "start"} [cause] what failed
 */

const ATTEMPTS = 3;
const ENTROPY_BYTES = 128;

const status = observable(/** @type {EngineStatus} */ ({ phase: "loading", progress: 0 }));
export const engineStatus = status.get;
export const onEngineChange = status.subscribe;

/** The worker, from when it begins to load until it fails. @type {Connection | undefined} */
let connection;
/** How the next worker starts. @type {Way} */
let nextWay = "restored";
/** Calls go one at a time, so that a crash or a hang is laid to the right one. */
const queue = new Queue();

/** Starts the engine, or tries again after a failed load. Otherwise does nothing. */
export async function startEngine() {
  if (connection) return;
  status.set({ phase: "loading", progress: 0 });
  /** @type {ReturnType<typeof beginFastStart>} */
  let ended;
  /** @type {Way | undefined} */
  let starting;
  try {
    connection = new Connection();
    // After the worker is asked for, as the first use of storage is slow.
    if (nextWay !== "started ordinarily") ended = beginFastStart();
    if (!ended) nextWay = "started ordinarily";
    const cached = Boolean(navigator.serviceWorker?.controller);
    await connection.start({ way: nextWay, cached }, (step) => {
      starting = step.starting;
      status.set({ phase: "loading", progress: step.progress });
    });
  } catch (error) {
    console.warn("The engine did not load:", error);
    disconnect();
    // A download or a snapshot that fails says nothing against the fast start itself.
    ended?.(starting === "started afresh" ? "failed" : "interrupted");
    if (!starting || starting === "started ordinarily") {
      return status.set({ phase: "failed", progress: 0, cause: starting ? "start" : "download" });
    }
    nextWay = starting === "restored" ? "started afresh" : "started ordinarily";
    return void startEngine();
  }
  ended?.("worked");
  if (ended) nextWay = "restored";
  if (performance.getEntriesByName("playable").length === 0) performance.mark("playable");
  status.set({ phase: "ready", progress: 1 });
}

addEventListener("online", () => status.get().phase === "failed" && startEngine());

function disconnect() {
  connection?.close();
  connection = undefined;
}

/** Waits for the engine, through a failed load and its retry. */
async function ready() {
  while (!connection || status.get().phase !== "ready") {
    await new Promise((resolve) => {
      const stop = status.subscribe(() => resolve(stop()));
    });
  }
  return connection;
}

/** The engine keeps no state, so a new worker can simply be asked again. @param {string} request */
async function send(request) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const engine = await ready();
    try {
      return await engine.call(request);
    } catch (error) {
      console.warn("The engine crashed:", error);
      disconnect();
      // A second crash casts doubt on the snapshot too.
      if (attempt === 2 && nextWay === "restored") nextWay = "started afresh";
      startEngine();
    }
  }
  throw new Refusal("engine-crashed");
}

/** A restored snapshot repeats Python's own random numbers, so every call brings new ones. */
function entropy() {
  return crypto.getRandomValues(new Int32Array(ENTROPY_BYTES / 4)).join();
}

/**
 * Asks the engine, once it is up. Rejects with a Refusal.
 * @param {string} op
 * @param {Record<string, unknown>} [args]
 * @returns {Promise<any>}
 */
export async function call(op, args = {}) {
  const request = JSON.stringify({ ...args, op, entropy: entropy() });
  const { ok, error } = JSON.parse(await queue.add(() => send(request)));
  if (error) throw new Refusal(error.code, error.details, error.message);
  return ok;
}
