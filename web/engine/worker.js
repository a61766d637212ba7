// The worker in which Python runs.

import { expose } from "comlink";
import { downloadRuntime, startFast } from "./fast-start.js";
import { startOrdinarily } from "./ordinary-start.js";
import { loadSnapshot } from "./snapshot.js";

/**
 * How Python starts, the quickest way first. "restored" is "started afresh" if there is no snapshot.
 * @typedef {"restored" | "started afresh" | "started ordinarily"} Way
 */
/** @typedef {{way: Way, cached: boolean}} StartOptions */
/** @typedef {{progress: number, starting?: Way}} Step `starting` comes once all is downloaded */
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

/** @param {StartOptions} options @param {(step: Step) => void} report */
async function startPython({ way, cached }, report) {
  let downloaded = false;
  /** @param {number} share */
  const onProgress = (share) => downloaded || report({ progress: share * DOWNLOAD_SHARE });
  const onDownloaded = () => {
    downloaded = true;
    report({ progress: DOWNLOAD_SHARE, starting: way });
  };
  if (way === "started ordinarily") {
    callPython = await startOrdinarily(onProgress, onDownloaded);
  } else {
    const [snapshot, runtime] = await Promise.all([
      way === "restored" ? loadSnapshot() : undefined,
      // Counting costs more than it tells when the files are on the device.
      downloadRuntime(cached ? undefined : onProgress),
    ]);
    if (!snapshot) way = "started afresh";
    onDownloaded();
    callPython = await startFast(runtime, snapshot);
  }
  if (JSON.parse(callPython('{"op": "ping"}')).ok !== "pong") throw new Error("No answer");
  performance.mark(way);
}

const engine = {
  /** @param {StartOptions} options @param {(step: Step) => void} report */
  async start(options, report) {
    const [lock] = await Promise.all([holdLock(), startPython(options, report)]);
    return lock;
  },

  /** @param {string} request */
  call: (request) => callPython(request),
};

expose(engine);
