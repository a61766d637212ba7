/**
 * A flat status object that tells its listeners when a field changes.
 * @template {Record<string, unknown>} T
 * @param {T} value
 */
export function observable(value) {
  /** @type {Set<(value: T) => void>} */
  const listeners = new Set();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      if (Object.keys(next).every((key) => next[key] === value[key])) return;
      value = next;
      // Queued, so that a listener's error never reaches whoever set the value.
      for (const listener of listeners) queueMicrotask(() => listener(next));
    },
    /** Returns the function that stops listening. @param {(value: T) => void} listener */
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
