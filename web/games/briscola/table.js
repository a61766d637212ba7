/** The Briscola table. It shows what it is told and reports a tap; it cannot tell who is telling. */
import { html, nothing } from "lit-html";
import { cardName, reasonFor } from "../../decks/names.js";
import { about, t } from "../../i18n/index.js";
import { bar } from "../../shell/bar.js";
import { setKeys } from "../../shell/keys.js";
import { announce, notify } from "../../shell/notices.js";
import { paint } from "../../shell/paint.js";
import { sound } from "../../shell/sound.js";
import { DOUBLE_TAP_MS } from "../../shell/taps.js";
import { settings } from "../../store/settings.js";
import { cloth, tool } from "./cloth.js";
import { dealResult, showLastTrick } from "./looking-back.js";
import { Playback } from "./playback.js";
import { describeTable, trickTaken } from "./words.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./playback.js").State} State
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
 * @property {() => import("../../shell/dialog.js").MenuItem[]} [menu]
 * @property {string} [title]
 * @property {string} [up] the bar's link is Back, to this route
 * @property {{title?: string, note?: unknown, actions: unknown}} ending for the result panel
 *
 * @typedef {object} Host
 * @property {(card: string) => Promise<unknown> | void} play a rejection puts the card back
 * @property {(shown: import("./scene.js").View | undefined) => Dress} dress
 * @property {number} [thinking] a pause in ms before the other's card, which a person does not need
 * @property {import("../../shell/keys.js").Key[]} [keys]
 */

export class BriscolaTable {
  /** The card that a second tap would play. @type {string | null} */
  #raised = null;
  #lastPlayAt = Number.NEGATIVE_INFINITY;
  /** @type {ReturnType<typeof notify>} */
  #withdrawRefusal;
  #root;
  #host;
  #playback;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.#root = root;
    this.#host = host;
    this.#playback = new Playback(root, {
      draw: () => this.draw(),
      opponent: () => this.#opponent(),
      thinking: host.thinking ?? 0,
    });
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
    this.#playback.close();
  }

  /** @param {State} state */
  show(state) {
    this.#playback.show(state);
  }

  /** Resolves when all that the table was told has been played out. */
  caughtUp() {
    return this.#playback.caughtUp;
  }

  /** Puts back a card that was sent and never answered, as when a connection drops. */
  takeBack() {
    this.#playback.takeBack();
  }

  /** Whether a tap would play. */
  get accepting() {
    return this.#playback.accepting;
  }

  /** Whether the result is on show. */
  get over() {
    return this.#playback.result !== null;
  }

  get #scene() {
    return this.#playback.scene;
  }

  draw() {
    const { scene, latest, result, closed } = this.#playback;
    if (closed) return;
    if (!scene?.mine.includes(this.#raised)) this.#raised = null;
    const dress = this.#host.dress(scene?.view);
    const yours = this.accepting ? "your-turn" : "waiting";
    const phase = this.over ? "over" : (dress.phase ?? (scene || latest ? yours : "loading"));
    paint(
      this.#root,
      html`<main class="table-screen" data-phase=${phase}>
        ${bar({ title: dress.title ?? t("briscola.name"), game: "briscola", menu: dress.menu, up: dress.up })}
        ${scene ? cloth(scene, this.#look(scene, dress)) : html`<div class="cloth felt"><p class="status">${t("play.shuffling")}</p></div>`}
        ${scene && this.over ? dealResult(result, scene.view.seat, dress) : nothing}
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
      turn: scene.taken || this.over ? null : this.#playback.sent ? 1 - view.seat : view.turn,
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
    const view = this.#playback.latest?.view;
    if (!card || !view || !this.#scene || this.over) return;
    const doubled = performance.now() - this.#lastPlayAt < DOUBLE_TAP_MS;
    if (doubled && !this.accepting) return;
    // No card is played in reply to a lead that has not been shown yet.
    const seen = view.trick.every((lead) => this.#scene?.trick.some((p) => p.card === lead.card));
    const online = this.#host.dress(view).phase !== "waiting";
    const allowed = view.playable.includes(card) && !this.#playback.sent && seen && online;
    this.#playback.hurry();
    if (!allowed || (settings().confirmCard && this.#raised !== card)) {
      this.#raised = this.#raised === card ? null : card;
      if (allowed) announce(`${cardName(card, settings().deck)}. ${t("briscola.tap-again")}`);
      return this.draw();
    }
    this.#raised = null;
    this.#lastPlayAt = performance.now();
    this.#withdrawRefusal?.();
    this.#playback.send({ seat: view.seat, card });
    Promise.resolve(this.#host.play(card)).catch((error) => {
      sound("refused");
      this.#withdrawRefusal = notify(reasonFor(error, settings().deck));
      this.takeBack();
    });
  }
}
