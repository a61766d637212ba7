/** Moves the Briscola scene on, an event at a time, at a pace that can be followed. */
import { glide, sweep } from "../../shell/motion.js";
import { announce } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";
import { drew, played, undealt } from "./scene.js";
import { describe } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene @typedef {import("./scene.js").Snapshot} Snapshot */

const TRICK_MS = 1100;
const THINKING_MS = 550;
// With several cards to wait for, each comes sooner.
const THINKING_OF_MANY_MS = 300;
// For all the cards of a deal, and of the draw after a trick.
const DEAL_MS = 540;
const DRAW_MS = 320;

export class Motion {
  /** @type {Scene | null} */
  scene = null;
  #frame;

  /** @param {import("../../table/frame.js").TableFrame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  get #now() {
    return /** @type {Scene} */ (this.scene);
  }

  /** @param {Scene} scene */
  change(scene) {
    this.scene = scene;
    glide(this.#frame.root, () => this.#frame.draw());
  }

  /** @param {import("./scene.js").Play} play */
  putDown(play) {
    if (this.#now.trick.some(({ card }) => card === play.card)) return;
    this.change(played(this.#now, play));
    sound("card");
  }

  /** @param {Snapshot} snapshot */
  async play(snapshot) {
    const { root, playback, shared } = this.#frame;
    const { tempo } = playback;
    const { view, seats, lesson } = snapshot;
    for (const event of snapshot.events) {
      // A person across a network has taken their time already.
      if (
        event.type === "played" &&
        event.seat !== view.seat &&
        (shared || seats[event.seat].level)
      ) {
        this.#frame.draw();
        const pause = seats.length > 2 ? THINKING_OF_MANY_MS : THINKING_MS;
        await tempo.pause(lesson && snapshot.moves <= lesson.length ? 2 * pause : pause);
      }
      const words = describe(event, snapshot);
      if (words && root.isConnected) announce(words);
      if (event.type === "dealt") {
        await this.#deal(view, event.order);
      } else if (event.type === "played") {
        this.putDown(event);
        await tempo.flight();
      } else if (event.type === "took") {
        this.change({ ...this.#now, taken: event });
        await tempo.pause(TRICK_MS);
        sweep(
          root.querySelectorAll(".trick .play"),
          root.querySelector(`[data-pile="${event.seat}"]`),
        );
        sound("gather");
        await tempo.flight();
        this.change({ ...this.#now, view, trick: [], taken: null });
      } else {
        this.change(drew(this.#now, event));
        sound("draw");
        await tempo.pause(DRAW_MS / seats.length);
      }
    }
  }

  /** @param {import("./scene.js").View} view @param {number[]} order */
  async #deal(view, order) {
    const own = [...view.hand];
    this.scene = undealt(view);
    this.#frame.draw();
    for (const seat of order) {
      await this.#frame.playback.tempo.pause(DEAL_MS / order.length);
      this.change(drew(this.#now, { seat, card: (seat === view.seat && own.shift()) || null }));
      sound("draw");
    }
  }
}
