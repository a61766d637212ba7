// The worker in which Python runs.

import { expose } from "comlink";
import { downloadRuntime, startPython } from "./runtime.js";
import { loadSnapshot } from "./snapshot.js";

/** @typedef {{trustSnapshot: boolean, cached: boolean}} StartOptions */
/** @typedef {{progress: number, restoring: boolean}} Step */
/** @typedef {typeof engine} Engine */

/** The share of the progress bar that stands for the download; the rest is Python's start. */
const DOWNLOAD_SHARE = 0.85;

/** @type {(request: string) => string} */
let callPython;

/**
 * Takes a lock for as long as this worker lives, where the browser has locks.
 * @returns {Promise<string | undefined>} its name
 */
function holdLock() {
  const name = `osteria engine ${crypto.getRandomValues(new Uint32Array(4)).join("")}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    navigator.locks
      .request(name, () => new Promise(() => resolve(name)))
      .catch(() => resolve(undefined));
  });
}

const engine = {
  /** @param {StartOptions} options @param {(step: Step) => void} report */
  async start({ trustSnapshot, cached }, report) {
    /** @param {number} share */
    const onDownload = (share) => report({ progress: share * DOWNLOAD_SHARE, restoring: false });
    const [snapshot, runtime, lock] = await Promise.all([
      trustSnapshot ? loadSnapshot() : undefined,
      // Counting costs more than it tells when the files are on the device.
      downloadRuntime(cached ? undefined : onDownload),
      holdLock(),
    ]);
    report({ progress: DOWNLOAD_SHARE, restoring: Boolean(snapshot) });
    callPython = await startPython(runtime, snapshot);
    if (JSON.parse(callPython('{"op": "ping"}')).ok !== "pong") throw new Error("No answer");
    performance.mark(snapshot ? "restored" : "started afresh");
    return lock;
  },

  /** @param {string} request */
  call: (request) => callPython(request),
};

expose(engine);
