/** The Briscola board. It shows what it is told and reports a tap. */
import { cardName } from "../../decks/names.js";
import { about, t } from "../../i18n/index.js";
import { announce } from "../../shell/notices.js";
import { focusCards, passFocusOn } from "../../shell/paint.js";
import { sound } from "../../shell/sound.js";
import { waitingText } from "../../shell/status.js";
import { DOUBLE_TAP_MS } from "../../shell/taps.js";
import { changeSettings, settings } from "../../store/settings.js";
import { called } from "../../table/seats.js";
import { Advice } from "./advice.js";
import { Count } from "./count.js";
import { showLastTrick } from "./last-trick.js";
import { Motion } from "./motion.js";
import { played, sceneOf } from "./scene.js";
import { partnersHand, Signs } from "./signs.js";
import { template } from "./template.js";
import { tracker } from "./tracker.js";
import { describeTable, trickTaken } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene @typedef {import("./scene.js").Snapshot} Snapshot */

export class BriscolaBoard {
  /** The card that a second tap would play. @type {string | null} */
  #raised = null;
  /** The card last pressed. @type {string | null} */
  #pressed = null;
  /** The card tapped, until the host has spoken of it. @type {string | null} */
  #sent = null;
  #playedAt = Number.NEGATIVE_INFINITY;
  #skippedAt = Number.NEGATIVE_INFINITY;
  /** @type {(() => void) | undefined} */
  #withdrawRefusal;
  #frame;
  #motion;
  #advice;
  #signs = new Signs(() => this.#frame.draw());
  #count = new Count(() => this.#frame.draw());

  /** @param {import("../../table/frame.js").TableFrame} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#motion = new Motion(frame);
    this.#advice = new Advice(frame);
    /** @type {import("../../shell/keys.js").Key[]} */
    this.keys = [
      {
        keys: ["1", "2", "3"],
        label: "briscola.key-card",
        run: (key) => this.#tapPlace(Number(key) - 1),
      },
      { keys: ["L"], label: "briscola.last-trick", run: () => this.#showLastTrick() },
      { keys: ["S"], label: "play.key-say", run: () => this.#sayTable() },
      ...(frame.props.coach ? [{ keys: ["H"], label: "coach.hint", run: () => this.#hint() }] : []),
    ];
  }

  get #snapshot() {
    return /** @type {Snapshot} */ (this.#frame.playback.shown);
  }

  get accepting() {
    return this.#frame.onTurn && !this.#sent;
  }

  reset() {
    this.#motion.scene = this.#sent = this.#raised = this.#pressed = null;
  }

  /** @param {import("../../hosts/host.js").Snapshot} snapshot */
  play(snapshot) {
    return this.#motion.play(/** @type {Snapshot} */ (snapshot));
  }

  /** @param {import("../../hosts/host.js").Snapshot} snapshot */
  settle({ view, result, events, lesson }) {
    this.#signs.notice(view, Boolean(lesson && !this.#frame.host.notes.taught));
    if (result && events.length)
      this.#count.begin(/** @type {import("./types.js").Ending} */ (result));
    if (result || !view.playable.includes(this.#sent)) this.#sent = null;
    if (!view.hand.includes(this.#raised)) this.#raised = null;
    const scene = sceneOf(view, this.#motion.scene);
    // A card that is on its way to the host stays where the player put it.
    this.#motion.change(this.#sent ? played(scene, { seat: view.seat, card: this.#sent }) : scene);
  }

  /** @param {import("../../hosts/host.js").Snapshot} snapshot */
  caughtUp({ events }) {
    // Before the page's first touch the focus would show as a ring, like a card already chosen.
    const touched = navigator.userActivation?.hasBeenActive ?? true;
    if (events.length && touched) focusCards(this.#frame.root);
    if (!this.accepting) return;
    if (events.length) announce(t("play.your-turn"));
    this.#advice.teach(this.#snapshot);
  }

  /** @returns {import("../../shell/dialog.js").MenuItem[]} */
  menu() {
    const { coach, tools } = this.#frame.props;
    if (!coach) return tools?.().filter(({ rare, off }) => rare && !off) ?? [];
    const { tracker } = settings();
    const label = t(tracker ? "coach.hide-tracker" : "coach.show-tracker");
    return [{ label, icon: "eye", run: () => changeSettings({ tracker: !tracker }) }];
  }

  /** @param {import("../../hosts/host.js").Snapshot} snapshot */
  result(snapshot) {
    return this.#count.template(/** @type {Snapshot} */ (snapshot), this.#frame.shared);
  }

  template() {
    const { scene } = this.#motion;
    const { props, over, shared } = this.#frame;
    const snapshot = this.#snapshot;
    if (!scene) return undefined;
    return template(scene, {
      snapshot,
      shared,
      seat: props.seat,
      deck: settings().deck,
      showPoints: !settings().hidePoints || over,
      status: this.#status(scene),
      raised: this.#raised,
      pressed: this.#pressed,
      advice: this.accepting ? this.#advice.for(snapshot) : undefined,
      accepting: this.accepting,
      inert: over,
      sign: this.#signs.making,
      press: (card) => {
        this.#pressed = card;
        this.#frame.draw();
      },
      tap: (card) => this.#tap(card),
      swipe: (card) => this.accepting && this.#send(card),
      extra:
        props.banner?.() ?? (props.coach && settings().tracker ? tracker(scene.view) : undefined),
      tools: this.#tools(scene),
    });
  }

  /** @param {Scene} scene @returns {import("../../table/frame.js").Tool[]} */
  #tools({ view }) {
    const { props, deal } = this.#frame;
    // A lesson's words need the room.
    if (this.#snapshot.lesson && !this.#frame.host.notes.taught) return [];
    /** @type {(import("../../table/frame.js").Tool | false | undefined)[]} */
    const own = [
      {
        icon: "eye",
        label: t("briscola.last-trick"),
        run: () => this.#showLastTrick(),
        off: !view.last_trick,
      },
      props.coach && {
        icon: "hint",
        label: t("coach.hint"),
        run: () => this.#hint(),
        off: !this.accepting,
      },
      props.deals && { icon: "cards", label: t("briscola.new-deal"), run: deal, rare: true },
    ];
    return [...own.filter((tool) => !!tool), ...(props.tools?.() ?? [])];
  }

  /** @param {Scene} scene */
  #status({ taken, trick, turn, view }) {
    const { state } = this.#frame.host;
    if (taken) return trickTaken(taken, this.#snapshot);
    if (state !== "ready") return state === "loading" ? waitingText() : t("play.paused");
    if (this.accepting && this.#raised) return t("briscola.tap-again");
    if (this.accepting) return t(trick.length ? "briscola.your-reply" : "briscola.your-lead");
    if (turn === null || turn === view.seat) return "";
    const waits = this.#frame.shared && !this.#snapshot.seats[turn].level;
    return about(waits ? "play.hand-over" : "play.their-turn", {
      name: called(this.#snapshot, turn),
    });
  }

  #hint() {
    if (this.accepting) this.#advice.ask(this.#snapshot);
  }

  #showLastTrick() {
    const { scene } = this.#motion;
    if (scene) showLastTrick(scene.view, this.#snapshot, this.#frame.shared);
  }

  #sayTable() {
    if (!this.#motion.scene) return;
    announce(
      `${describeTable(this.#snapshot, this.#frame.shared)} ${partnersHand(this.#snapshot.view)}`,
    );
  }

  /** @param {number} place */
  #tapPlace(place) {
    const { scene } = this.#motion;
    const card = scene?.hands[scene.view.seat][place];
    if (card) this.#tap(card);
  }

  /** No card is played until all before it has been shown. An earlier tap only shortens a pause. @param {string} card */
  #tap(card) {
    const now = performance.now();
    if (now - this.#skippedAt < DOUBLE_TAP_MS) return;
    if (!this.accepting) {
      if (now - this.#playedAt < DOUBLE_TAP_MS || !this.#frame.playback.playing) return;
      this.#skippedAt = now;
      return this.#frame.playback.skipPause();
    }
    if (settings().confirmCard && this.#raised !== card) {
      this.#raised = card;
      announce(`${cardName(card, settings().deck)}. ${t("briscola.tap-again")}`);
      return this.#frame.draw();
    }
    this.#playedAt = now;
    this.#send(card);
  }

  /** The card goes down without waiting for an answer, and comes back if it is refused. @param {string} card */
  async #send(card) {
    this.#raised = this.#pressed = null;
    this.#sent = card;
    this.#withdrawRefusal?.();
    passFocusOn(this.#frame.root, `[data-card="${card}"]`);
    this.#motion.putDown({ seat: this.#snapshot.seat, card });
    try {
      await this.#frame.host.act(card);
    } catch (error) {
      sound("refused");
      this.#withdrawRefusal = this.#frame.failed(error);
      this.#sent = null;
      if (!this.#frame.playback.playing) this.settle({ ...this.#snapshot, events: [] });
    }
  }
}
