/** The Briscola table. It plays out what it is told and reports a tap; it cannot tell who is telling. */
import { html, nothing } from "lit-html";
import { cardName, reasonFor } from "../cards/names.js";
import { about, t } from "../i18n/index.js";
import { focusResult } from "../play/result.js";
import { bar } from "../shell/bar.js";
import { setKeys } from "../shell/keys.js";
import { glide, sweep, Tempo } from "../shell/motion.js";
import { announce, notify } from "../shell/notices.js";
import { focusCards, paint } from "../shell/paint.js";
import { sound } from "../shell/sound.js";
import { DOUBLE_TAP_MS } from "../shell/taps.js";
import { settings } from "../store/settings.js";
import { outcome } from "../store/tally.js";
import { cloth, tool } from "./cloth.js";
import { dealResult, showLastTrick } from "./looking-back.js";
import { drew, played, sceneOf, undealt } from "./scene.js";
import { describe, describeTable, trickTaken } from "./words.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{view: import("./scene.js").View, events: any[], result: any}} State
 *
 * @typedef {object} Dress what surrounds the cards, asked for at every drawing
 * @property {string} opponent
 * @property {string} [called] the opponent within a sentence, if that differs
 * @property {string} [caption] beside the opponent's name
 * @property {string} [ownCaption]
 * @property {"loading" | "waiting"} [phase] holds back `your-turn`; "waiting" also holds back taps
 * @property {string} [status] in place of the table's own line
 * @property {string} [advised] a card to light up
 * @property {string} [advice] the coach's words for it
 * @property {string} [fingerprint] of the deck, on show until the first card is played
 * @property {unknown} [tools] made with `tool`, after Last trick
 * @property {unknown} [extra] a row under the opponent's cards
 * @property {() => import("../shell/dialog.js").MenuItem[]} [menu]
 * @property {string} [title]
 * @property {string} [up] the bar's link is Back, to this route
 * @property {{title?: string, note?: unknown, actions: unknown}} ending for the result panel
 *
 * @typedef {object} Host
 * @property {(card: string) => Promise<unknown> | void} play a rejection puts the card back
 * @property {(shown: import("./scene.js").View | undefined) => Dress} dress
 * @property {number} [thinking] a pause in ms before the other's card, which a person does not need
 * @property {import("../shell/keys.js").Key[]} [keys]
 */

const TRICK_MS = 1100;

export class BriscolaTable {
  /** @type {State | null} */
  #latest = null;
  /** @type {State[]} */
  #pending = [];
  /** @type {Scene | null} */
  #scene = null;
  /** @type {any} */
  #result = null;
  /** The card tapped, until the engine has spoken of it. @type {string | null} */
  #sent = null;
  /** @type {string | null} */
  #raised = null;
  #lastPlayAt = Number.NEGATIVE_INFINITY;
  #playing = false;
  #playback = Promise.resolve();
  #closed = false;
  #tempo = new Tempo();
  #root;
  #host;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.#root = root;
    this.#host = host;
    setKeys([
      {
        keys: ["1", "2", "3"],
        label: "briscola.key-card",
        run: (key) => this.#tap(this.#scene?.mine[Number(key) - 1]),
      },
      { keys: ["L"], label: "briscola.last-trick", run: () => this.#showLastTrick() },
      { keys: ["S"], label: "play.key-say", run: () => this.#sayTable() },
      ...(host.keys ?? []),
    ]);
  }

  close() {
    this.#closed = true;
    this.#tempo.hurry();
  }

  /** Events are played out, in order; a state with none is simply drawn. @param {State} state */
  show(state) {
    const follows = state.view.moves === (this.#latest?.view.moves ?? Number.NaN) + 1;
    const dealt = state.events[0]?.type === "dealt";
    this.#latest = state;
    if (dealt) {
      this.#pending = [];
      this.#tempo.hurry();
    }
    if (!this.#scene && !dealt) return this.#settle(state);
    // After a gap the events would not fit what is on the table.
    this.#pending.push(follows || dealt ? state : { ...state, events: [] });
    if (!this.#playing) this.#playback = this.#playOut();
  }

  /** Resolves when all that the table was told has been played out. */
  caughtUp() {
    return this.#playback;
  }

  /** Puts back a card that was sent and never answered, as when a connection drops. */
  takeBack() {
    this.#sent = null;
    if (this.#latest) this.show({ ...this.#latest, events: [] });
  }

  /** Whether the table has caught up, and it is the player's turn. */
  get accepting() {
    return !this.#playing && !this.#sent && Boolean(this.#scene?.view.playable.length);
  }

  /** Whether the result is on show. */
  get over() {
    return this.#result !== null;
  }

  draw() {
    if (this.#closed) return;
    const scene = this.#scene;
    const dress = this.#host.dress(scene?.view);
    const yours = this.accepting ? "your-turn" : "waiting";
    const phase = this.over ? "over" : (dress.phase ?? (scene || this.#latest ? yours : "loading"));
    paint(
      this.#root,
      html`<main class="table-screen" data-phase=${phase}>
        ${bar({ title: dress.title ?? t("briscola.name"), game: "briscola", menu: dress.menu, up: dress.up })}
        ${scene ? cloth(scene, this.#look(scene, dress)) : html`<div class="cloth felt"><p class="status">${t("play.shuffling")}</p></div>`}
        ${scene && this.over ? dealResult(this.#result, scene.view.seat, dress) : nothing}
      </main>`,
    );
  }

  /** @param {Scene} scene @param {Dress} dress @returns {import("./cloth.js").Look} */
  #look(scene, dress) {
    const { view } = scene;
    return {
      ...dress,
      deck: settings().deck,
      showPoints: !settings().hidePoints || this.over,
      turn: scene.taken || this.over ? null : this.#sent ? 1 - view.seat : view.turn,
      status: this.#status(scene, dress),
      raised: this.#raised,
      accepting: this.accepting,
      inert: this.over,
      tap: (card) => this.#tap(card),
      tools: [
        tool("eye", t("briscola.last-trick"), () => this.#showLastTrick(), !view.last_trick),
        dress.tools,
      ],
    };
  }

  /** @param {Scene} scene @param {Dress} dress */
  #status(scene, { status, opponent, called = opponent, phase }) {
    if (scene.taken) return trickTaken(scene.taken, scene.view.seat, called);
    if (status) return status;
    if (phase === "loading") return t("play.shuffling");
    if (this.accepting && this.#raised) return t("briscola.tap-again");
    if (this.accepting) return t(scene.trick.length ? "briscola.your-reply" : "briscola.your-lead");
    const theirs =
      scene.view.turn === 1 - scene.view.seat &&
      !scene.trick.some(({ seat }) => seat !== scene.view.seat);
    return theirs ? about("play.their-turn", { name: called }) : "";
  }

  #opponent() {
    const { opponent, called } = this.#host.dress(this.#scene?.view);
    return called ?? opponent;
  }

  #showLastTrick() {
    if (this.#scene) showLastTrick(this.#scene.view, this.#opponent());
  }

  #sayTable() {
    if (this.#scene) announce(describeTable(this.#scene.view, this.#opponent()));
  }

  /** @param {string | null} [card] */
  #tap(card) {
    const view = this.#latest?.view;
    if (!card || !view || !this.#scene || this.over) return;
    const doubled = performance.now() - this.#lastPlayAt < DOUBLE_TAP_MS;
    if (doubled && !this.accepting) return;
    // No card is played in reply to a lead that has not been shown yet.
    const seen = view.trick.every((lead) => this.#scene?.trick.some((p) => p.card === lead.card));
    const online = this.#host.dress(view).phase !== "waiting";
    const allowed = view.playable.includes(card) && !this.#sent && seen && online;
    if (this.#playing) this.#tempo.hurry();
    if (!allowed || (settings().confirmCard && this.#raised !== card)) {
      this.#raised = this.#raised === card ? null : card;
      if (allowed) announce(`${cardName(card, settings().deck)}. ${t("briscola.tap-again")}`);
      return this.draw();
    }
    this.#sent = card;
    this.#raised = null;
    this.#lastPlayAt = performance.now();
    if (!this.#playing) this.#play({ seat: view.seat, card });
    Promise.resolve(this.#host.play(card)).catch((error) => {
      sound("refused");
      notify(reasonFor(error, settings().deck));
      this.takeBack();
    });
  }

  /** @param {Scene} scene */
  #change(scene) {
    this.#scene = scene;
    if (!this.#closed) glide(this.#root, () => this.draw());
  }

  /** @param {import("./scene.js").Play} play */
  #play(play) {
    this.#change(played(/** @type {Scene} */ (this.#scene), play));
    sound("card");
  }

  /** @param {State} state */
  #settle({ view, result }) {
    if (result || !view.hand.includes(this.#sent ?? "")) this.#sent = null;
    if (!view.hand.includes(this.#raised ?? "")) this.#raised = null;
    const ends = result && !this.over;
    this.#result = result ?? null;
    const scene = sceneOf(view, this.#scene);
    // A card tapped while the last trick was being cleared goes down now.
    const early = this.#sent && view.playable.includes(this.#sent);
    this.#change(early ? played(scene, { seat: view.seat, card: String(this.#sent) }) : scene);
    if (!ends || this.#closed) return;
    focusResult(this.#root);
    sound(outcome(result, view.seat));
  }

  async #playOut() {
    this.#playing = true;
    for (let state = this.#pending.shift(); state && !this.#closed; state = this.#pending.shift()) {
      if (state.events.some((event) => event.type === "dealt" || event.card === this.#sent)) {
        this.#tempo.hurried = false;
      }
      for (const event of state.events) await this.#playEvent(event, state.view);
      this.#playing = this.#pending.length > 0;
      this.#settle(state);
      if (state.events[0]?.type === "dealt") focusCards(this.#root);
      if (this.accepting && state.events.length) announce(t("play.your-turn"));
    }
    this.#playing = false;
    this.#tempo.hurried = false;
  }

  /** @param {any} event @param {import("./scene.js").View} after */
  async #playEvent(event, after) {
    const tempo = this.#tempo;
    const scene = () => /** @type {Scene} */ (this.#scene);
    const own = event.seat === after.seat;
    if (event.type === "played" && !own) {
      this.draw();
      await tempo.pause(this.#host.thinking ?? 0);
    }
    const words = describe(event, after, this.#opponent());
    if (words && !this.#closed) announce(words);
    if (event.type === "dealt") {
      await this.#deal(after);
    } else if (event.type === "played") {
      if (!scene().trick.some(({ card }) => card === event.card)) this.#play(event);
      if (own) this.#sent = null;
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

  /** @param {import("./scene.js").View} view */
  async #deal(view) {
    this.#result = this.#sent = this.#raised = null;
    this.#scene = undealt(view);
    this.draw();
    for (const card of view.hand) {
      for (const draw of [
        { seat: 1 - view.seat, card: null },
        { seat: view.seat, card },
      ]) {
        await this.#tempo.pause(90);
        this.#change(drew(this.#scene, draw));
        sound("draw");
      }
    }
  }
}
