// Python's memory just after its start, kept on the device so that later starts can skip the work.
// It is only ever a shortcut: on any trouble here, the engine starts the ordinary way.
// In IndexedDB, which unlike the Cache API is there on plain http too.

/** @typedef {{starts: number[], words: Int32Array, size: number, checksum: number}} Packed */
/** @typedef {{memory: Uint8Array<ArrayBuffer>, size: number}} Snapshot `size` is the whole's */

const BLOCK_WORDS = 4096;
const STORE = "snapshots";
const READ_LIMIT_MS = 3000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {string} scope
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} action
 */
async function inStore(scope, mode, action) {
  const opening = indexedDB.open(`osteria engine ${scope}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await outcome(opening);
  try {
    return await outcome(action(database.transaction(STORE, mode).objectStore(STORE)));
  } finally {
    database.close();
  }
}

/**
 * Two thirds of the memory are zeros, so only the other blocks are kept. This is a plain array, as
 * WebKit refuses to store a Blob in a private window.
 * @param {Uint8Array} memory
 * @returns {Packed}
 */
function pack(memory) {
  const all = new Int32Array(memory.buffer);
  const starts = [];
  for (let start = 0; start < all.length; start += BLOCK_WORDS) {
    const end = Math.min(start + BLOCK_WORDS, all.length);
    let at = start;
    while (at < end && all[at] === 0) at++;
    if (at < end) starts.push(start);
  }
  const words = new Int32Array(starts.length * BLOCK_WORDS);
  for (const [index, start] of starts.entries()) {
    words.set(all.subarray(start, start + BLOCK_WORDS), index * BLOCK_WORDS);
  }
  return { starts, words, size: memory.length, checksum: checksum(starts, words) };
}

/** @param {Packed} packed @returns {Snapshot} */
function unpack({ starts, words, size, checksum: expected }) {
  if (checksum(starts, words) !== expected) throw new Error("it is damaged");
  // The zeros at the end are left off: a new Python's memory has those already.
  const all = new Int32Array((starts.at(-1) ?? 0) + BLOCK_WORDS);
  for (const [index, start] of starts.entries()) {
    all.set(words.subarray(index * BLOCK_WORDS, (index + 1) * BLOCK_WORDS), start);
  }
  return { memory: new Uint8Array(all.buffer, 0, Math.min(size, all.byteLength)), size };
}

/**
 * Damaged memory could run and play wrongly, so all of it is checked. Each step is reversible,
 * which makes any one changed word change the result.
 * @param {number[]} starts
 * @param {Int32Array} words
 */
function checksum(starts, words) {
  let sum = 0;
  for (const part of [Int32Array.from(starts), words]) {
    for (let i = 0; i < part.length; i++) {
      sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ part[i], 0x9e3779b1);
    }
  }
  return sum;
}

/** @param {string} scope @param {string} runtimeId */
async function read(scope, runtimeId) {
  const packed = await inStore(scope, "readonly", (store) => store.get(runtimeId));
  return packed && unpack(packed);
}

/**
 * The snapshot of exactly this runtime and engine, if there is a sound one.
 * @param {string} scope
 * @param {string} runtimeId
 * @returns {Promise<Snapshot | undefined>}
 */
export function loadSnapshot(scope, runtimeId) {
  return Promise.race([
    read(scope, runtimeId).catch((error) => void console.info("Snapshot not used:", error)),
    // Storage that never answers must not hold up the game.
    new Promise((resolve) => setTimeout(resolve, READ_LIMIT_MS)),
  ]);
}

/**
 * Takes a snapshot at once, and stores it in the background in place of any other.
 * @param {string} scope
 * @param {string} runtimeId
 * @param {() => Uint8Array} take
 */
export async function saveSnapshot(scope, runtimeId, take) {
  try {
    const memory = take();
    await inStore(scope, "readwrite", (store) => {
      store.clear();
      return store.put(pack(memory), runtimeId);
    });
    performance.mark("snapshot saved");
  } catch (error) {
    console.info("Snapshot not saved:", error);
  }
}
