// Python's memory just after its start, kept on the device so that later starts can skip the work.
// It is only ever a shortcut: on any trouble here, the engine starts the ordinary way.
// In IndexedDB, which unlike the Cache API is there on plain http too.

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
 * Damaged memory could run and play wrongly, so all of it is checked. Each step is reversible,
 * which makes any one changed word change the result.
 * @param {Uint8Array} memory
 */
function checksum(memory) {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length >> 2);
  let sum = memory.length;
  for (let i = 0; i < words.length; i++) {
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ /** @type {number} */ (words[i]), 0x9e3779b1);
  }
  return sum;
}

/** @param {string} scope @param {string} runtimeId */
async function read(scope, runtimeId) {
  const saved = await inStore(scope, "readonly", (store) => store.get(runtimeId));
  if (!saved) return undefined;
  const memory = new Uint8Array(await saved.memory.arrayBuffer());
  if (checksum(memory) !== saved.checksum) throw new Error("it is damaged");
  return memory;
}

/**
 * The snapshot of exactly this runtime and engine, if there is a sound one.
 * @param {string} scope
 * @param {string} runtimeId
 * @returns {Promise<Uint8Array | undefined>}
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
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (take());
    await inStore(scope, "readwrite", (store) => {
      store.clear();
      return store.put({ memory: new Blob([memory]), checksum: checksum(memory) }, runtimeId);
    });
    performance.mark("snapshot saved");
  } catch (error) {
    console.info("Snapshot not saved:", error);
  }
}
