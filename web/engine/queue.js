/** Jobs that run one at a time, in the order given, whether or not the earlier ones fail. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @template T @param {() => Promise<T>} job @returns {Promise<T>} */
  add(job) {
    const done = this.#last.then(job);
    this.#last = done.catch(() => {});
    return done;
  }

  /** Resolves when no job is left, counting those that other jobs add. */
  async idle() {
    for (let awaited; awaited !== this.#last; ) {
      awaited = this.#last;
      await awaited;
    }
  }
}
