import { proxy, wrap } from "comlink";

/** @import { Engine, StartOptions, Step } from "./worker.js" */

/** Far longer than any call, or any pause in a download that is still alive. */
let silenceMs = 60_000;

/** One worker. Whatever is asked of it ends in an answer or an error, even if it dies or hangs. */
export class Connection {
  #worker = new Worker(ENGINE_WORKER, { type: "module", name: "engine" });
  #engine = /** @type {import("comlink").Remote<Engine>} */ (wrap(this.#worker));
  /** @type {Error | undefined} */
  #death;
  /** @type {((error: Error) => void) | undefined} */
  #reject;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  constructor() {
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close(event.message ?? "its script could not be loaded");
    });
  }

  /** @param {StartOptions} options @param {(step: Step) => void} onStep */
  async start(options, onStep) {
    const report = proxy((/** @type {Step} */ step) => {
      if (this.#death || !this.#reject) return;
      this.#expectNews();
      onStep(step);
    });
    const lock = await this.#watch(() => this.#engine.start(options, report));
    // A worker that the browser kills sends no event, but it lets go of its lock.
    if (lock) navigator.locks.request(lock, () => this.close("it was ended")).catch(() => {});
  }

  /** @param {string} request */
  call(request) {
    return this.#watch(() => this.#engine.call(request));
  }

  close(reason = "it was closed") {
    this.#death ??= new Error(`The worker stopped: ${reason}`);
    this.#worker.terminate();
    this.#reject?.(this.#death);
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // The device may just be very slow, so the next worker gets longer.
      silenceMs *= 2;
      this.close("it fell silent");
    }, silenceMs);
  }

  /** @template T @param {() => Promise<T>} ask @returns {Promise<T>} */
  async #watch(ask) {
    if (this.#death) throw this.#death;
    this.#expectNews();
    try {
      return await new Promise((resolve, reject) => {
        this.#reject = reject;
        ask().then(resolve, reject);
      });
    } finally {
      clearTimeout(this.#timer);
      this.#reject = undefined;
    }
  }
}
