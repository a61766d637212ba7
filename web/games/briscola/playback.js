/** Plays out what the Briscola table is told, an event at a time, at a pace that can be followed. */
import { t } from "../../i18n/index.js";
import { glide, sweep, Tempo } from "../../shell/motion.js";
import { announce } from "../../shell/notices.js";
import { focusCards } from "../../shell/paint.js";
import { sound } from "../../shell/sound.js";
import { outcome } from "../../store/tally.js";
import { focusResult } from "../../table/result.js";
import { drew, played, sceneOf, undealt } from "./scene.js";
import { describe } from "./words.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").View} View
 * @typedef {{view: View, events: any[], result: any}} State
 *
 * @typedef {object} Stage
 * @property {() => void} draw
 * @property {() => string} opponent within a sentence
 * @property {number} thinking a pause in ms before the other's card
 */

const TRICK_MS = 1100;

export class Playback {
  /** The last that was told, which may be ahead of the scene. @type {State | null} */
  latest = null;
  /** @type {Scene | null} */
  scene = null;
  /** Once it is on show. @type {any} */
  result = null;
  /** The card tapped, until the engine has spoken of it. @type {string | null} */
  sent = null;
  /** Resolves when all that was told has been played out. */
  caughtUp = Promise.resolve();
  closed = false;
  /** @type {State[]} */
  #pending = [];
  #playing = false;
  #tempo = new Tempo();
  #root;
  #stage;

  /** @param {HTMLElement} root @param {Stage} stage */
  constructor(root, stage) {
    this.#root = root;
    this.#stage = stage;
  }

  close() {
    this.closed = true;
    this.#tempo.hurry();
  }

  /** Whether the scene has caught up, and it is the player's turn. */
  get accepting() {
    return !this.#playing && !this.sent && Boolean(this.scene?.view.playable.length);
  }

  /** Events are played out, in order; a state with none is simply drawn. @param {State} state */
  show(state) {
    const follows = state.view.moves === (this.latest?.view.moves ?? Number.NaN) + 1;
    const dealt = state.events[0]?.type === "dealt";
    this.latest = state;
    if (dealt) {
      this.#pending = [];
      this.#tempo.hurry();
    }
    if (!this.scene && !dealt) return this.#settle(state);
    // After a gap the events would not fit what is on the table.
    this.#pending.push(follows || dealt ? state : { ...state, events: [] });
    if (!this.#playing) this.caughtUp = this.#playOut();
  }

  /** Skips the pauses of what is being played out. */
  hurry() {
    if (this.#playing) this.#tempo.hurry();
  }

  /** The player's own card goes down without waiting for an answer. @param {import("./scene.js").Play} play */
  send(play) {
    this.sent = play.card;
    if (!this.#playing) this.#play(play);
  }

  takeBack() {
    this.sent = null;
    if (this.latest) this.show({ ...this.latest, events: [] });
  }

  /** @param {Scene} scene */
  #change(scene) {
    this.scene = scene;
    if (!this.closed) glide(this.#root, () => this.#stage.draw());
  }

  /** @param {import("./scene.js").Play} play */
  #play(play) {
    this.#change(played(/** @type {Scene} */ (this.scene), play));
    sound("card");
  }

  /** @param {State} state */
  #settle({ view, result }) {
    if (result || !view.hand.includes(this.sent ?? "")) this.sent = null;
    const ends = result && !this.result;
    this.result = result ?? null;
    const scene = sceneOf(view, this.scene);
    // A card tapped while the last trick was being cleared goes down now.
    const early = this.sent && view.playable.includes(this.sent);
    this.#change(early ? played(scene, { seat: view.seat, card: String(this.sent) }) : scene);
    if (!ends || this.closed) return;
    focusResult(this.#root);
    sound(outcome(result, view.seat));
  }

  async #playOut() {
    this.#playing = true;
    for (let state = this.#pending.shift(); state && !this.closed; state = this.#pending.shift()) {
      if (state.events.some((event) => event.type === "dealt" || event.card === this.sent)) {
        this.#tempo.hurried = false;
      }
      for (const event of state.events) await this.#playEvent(event, state.view);
      this.#playing = this.#pending.length > 0;
      this.#settle(state);
      // Before the page's first touch the focus would show as a ring, like a card already chosen.
      const touched = navigator.userActivation?.hasBeenActive ?? true;
      if (state.events[0]?.type === "dealt" && touched) focusCards(this.#root);
      if (this.accepting && state.events.length) announce(t("play.your-turn"));
    }
    this.#playing = false;
    this.#tempo.hurried = false;
  }

  /** @param {any} event @param {View} after */
  async #playEvent(event, after) {
    const tempo = this.#tempo;
    const scene = () => /** @type {Scene} */ (this.scene);
    const own = event.seat === after.seat;
    if (event.type === "played" && !own) {
      this.#stage.draw();
      await tempo.pause(this.#stage.thinking);
    }
    const words = describe(event, after, this.#stage.opponent());
    if (words && !this.closed) announce(words);
    if (event.type === "dealt") {
      await this.#deal(after);
    } else if (event.type === "played") {
      if (!scene().trick.some(({ card }) => card === event.card)) this.#play(event);
      if (own) this.sent = null;
      await tempo.flight();
    } else if (event.type === "took") {
      this.#change({ ...scene(), taken: event });
      await tempo.pause(TRICK_MS);
      sweep(
        this.#root.querySelectorAll(".trick .play"),
        this.#root.querySelector(`[data-pile="${event.seat}"]`),
      );
      sound("gather");
      await tempo.flight();
      this.#change({ ...scene(), view: after, trick: [], taken: null });
    } else if (event.type === "drew") {
      this.#change(drew(scene(), event));
      sound("draw");
      await tempo.pause(160);
    }
  }

  /** @param {View} view */
  async #deal(view) {
    this.result = this.sent = null;
    this.scene = undealt(view);
    this.#stage.draw();
    for (const card of view.hand) {
      for (const draw of [
        { seat: 1 - view.seat, card: null },
        { seat: view.seat, card },
      ]) {
        await this.#tempo.pause(90);
        this.#change(drew(this.scene, draw));
        sound("draw");
      }
    }
  }
}
