// Python's memory just after its start, kept on the device so that later starts can skip the work.
// It is only ever a shortcut: on any trouble here, the engine starts afresh.
// In IndexedDB, which unlike the Cache API is there on plain http too.

import { clear, createStore, get, set } from "idb-keyval";

/**
 * @typedef {object} Snapshot
 * @property {number} entry where the engine's entry point is
 * @property {number} size of the memory, in bytes
 * @property {number[]} used where each block that is not all zeros starts, in words
 * @property {Int32Array<ArrayBuffer>} words those blocks
 */

export const WASM_PAGE = 65536;
const BLOCK_WORDS = 4096;
// Named after the site's path, as another app may share the origin.
const DATABASE = `osteria engine ${new URL("../", location.href).pathname}`;
const READ_LIMIT_MS = 3000;

/** Closed after each use, so that it never blocks a newer page. @type {import("idb-keyval").UseStore} */
const store = (mode, use) =>
  createStore(DATABASE, "snapshots")(mode, (snapshots) => {
    snapshots.transaction.db.close();
    return use(snapshots);
  });

/**
 * Two thirds of the memory are zeros, so only the other blocks are kept.
 * @param {WebAssembly.Memory} memory
 * @param {number} entry
 * @returns {Snapshot}
 */
function pack(memory, entry) {
  const all = new Int32Array(memory.buffer);
  const used = [];
  for (let start = 0; start < all.length; start += BLOCK_WORDS) {
    let at = start;
    while (at < start + BLOCK_WORDS && all[at] === 0) at++;
    if (at < start + BLOCK_WORDS) used.push(start);
  }
  const words = new Int32Array(used.length * BLOCK_WORDS);
  for (const [index, start] of used.entries()) {
    words.set(all.subarray(start, start + BLOCK_WORDS), index * BLOCK_WORDS);
  }
  return { entry, size: all.byteLength, used, words };
}

/**
 * Writes a snapshot straight into a new Python's memory, which beyond the last block is all zeros.
 * @param {Snapshot} snapshot
 * @param {WebAssembly.Memory} memory
 */
export function restoreInto({ used, words }, memory) {
  const all = new Int32Array(memory.buffer);
  let end = 0;
  for (const [index, start] of used.entries()) {
    all.fill(0, end, start);
    all.set(words.subarray(index * BLOCK_WORDS, (index + 1) * BLOCK_WORDS), start);
    end = start + BLOCK_WORDS;
  }
}

/**
 * Damaged memory could run and play wrongly, so all of it is checked. Each step is reversible,
 * which makes any one changed word change the result.
 * @param {Snapshot} snapshot
 */
function checksum({ entry, size, used, words }) {
  let sum = 0;
  for (const part of [Int32Array.of(entry, size, ...used), words]) {
    for (let i = 0; i < part.length; i++) {
      sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ part[i], 0x9e3779b1);
    }
  }
  return sum;
}

/** @returns {Promise<Snapshot | undefined>} */
async function read() {
  const saved = await get(RUNTIME.id, store);
  if (!saved) return undefined;
  const bytes = saved.words instanceof Blob ? await saved.words.arrayBuffer() : saved.words;
  const snapshot = { ...saved, words: new Int32Array(bytes) };
  if (checksum(snapshot) !== saved.checksum) throw new Error("it is damaged");
  return snapshot;
}

/**
 * The snapshot of exactly this runtime and engine, if there is a sound one.
 * @returns {Promise<Snapshot | undefined>}
 */
export function loadSnapshot() {
  return Promise.race([
    read().catch((error) => void console.info("Snapshot not used:", error)),
    // Storage that never answers must not hold up the game.
    new Promise((resolve) => setTimeout(resolve, READ_LIMIT_MS)),
  ]);
}

/**
 * Takes a snapshot at once, and stores it in the background in place of any other.
 * @param {WebAssembly.Memory} memory
 * @param {number} entry
 */
export async function saveSnapshot(memory, entry) {
  try {
    const snapshot = pack(memory, entry);
    await clear(store);
    const saved = { ...snapshot, checksum: checksum(snapshot) };
    /** @param {Blob | ArrayBuffer} words */
    const put = (words) => set(RUNTIME.id, { ...saved, words }, store);
    // A Blob is quicker to read back, but WebKit refuses one in a private window.
    await put(new Blob([snapshot.words])).catch(() => put(snapshot.words.buffer));
    performance.mark("snapshot saved");
  } catch (error) {
    console.info("Snapshot not saved:", error);
  }
}
