/** The Briscola table with a person across it. */
import { html, nothing } from "lit-html";
import { reasonFor } from "../decks/names.js";
import { tool } from "../games/briscola/cloth.js";
import { briscola } from "../games/briscola/index.js";
import { BriscolaTable } from "../games/briscola/table.js";
import { about, t } from "../i18n/index.js";
import { confirm, openDialog } from "../shell/dialog.js";
import { announce, notify } from "../shell/notices.js";
import { setTitle } from "../shell/paint.js";
import { replace } from "../shell/router.js";
import { settings } from "../store/settings.js";
import { afterwards, fingerprintItem } from "../table/afterwards.js";
import { button, nicknameField } from "./lobby.js";
import { chooseReaction, showReaction } from "./reactions.js";

/** @typedef {import("./visit.js").State} State */

/** A clock for a move stays out of sight until this little is left. */
const HURRY_SECONDS = 45;
/** The state that came before these has already said all there is to say. */
const OVERTAKEN = ["stale", "game-over"];

export class OnlineTable {
  #visit;
  #exits;
  #table;
  #announced = "";

  /** @param {HTMLElement} root @param {import("./visit.js").Visit} visit @param {import("./screen.js").Exits} exits */
  constructor(root, visit, exits) {
    this.#visit = visit;
    this.#exits = exits;
    this.#table = new BriscolaTable(root, {
      play: (card) => visit.send("play", { card }),
      dress: () => this.#dress(),
    });
    this.#table.show(this.#state);
  }

  get #state() {
    return /** @type {State} */ (this.#visit.state);
  }

  get #other() {
    return this.#state.players[1 - this.#state.seat];
  }

  get #name() {
    return this.#other.name || t("online.opponent");
  }

  /** Within a sentence. */
  get #called() {
    return this.#other.name || t("online.the-opponent");
  }

  /** @param {State} state @param {boolean} resumed */
  show(state, resumed) {
    this.#table.show(state);
    // A card sent as the line went down is either in this state or never arrived.
    if (resumed && !state.events.length) this.#table.takeBack();
  }

  /** @param {{seat: number, reaction: string}} said */
  reaction({ seat, reaction }) {
    showReaction(reaction, seat === this.#state.seat ? null : this.#name);
  }

  /** @param {{code: string, request: string}} error */
  refused(error) {
    if (!OVERTAKEN.includes(error.code)) notify(reasonFor(error, settings().deck));
    if (error.request === "play") this.#table.takeBack();
  }

  draw() {
    this.#table.draw();
    if (document.hidden && this.#state.view.playable.length) setTitle(t("play.your-turn"));
    // Spoken once, and not at every second of its countdown.
    const { kind = "", text = "" } = this.#alert() ?? {};
    if (kind && kind !== this.#announced) announce(text);
    this.#announced = kind;
  }

  close() {
    this.#table.close();
  }

  /** @returns {{kind: string, text: string, action?: unknown} | null} */
  #alert() {
    const visit = this.#visit;
    const { seat, result } = this.#state;
    if (result) return null;
    if (!visit.live) return { kind: "down", text: t("online.reconnecting") };
    const name = this.#called;
    const [mine, theirs] = [visit.secondsLeft(seat), visit.secondsLeft(1 - seat)];
    const why = about(this.#other.present ? "online.is-idle" : "online.is-away", { name });
    if (theirs === 0) {
      const action = button(t("online.claim"), () => visit.send("claim"), "primary");
      return { kind: "claim", text: why, action };
    }
    if (theirs !== null && (!this.#other.present || theirs <= HURRY_SECONDS)) {
      return { kind: why, text: `${why} ${t("online.claim-in", { count: theirs })}` };
    }
    if (mine === null || mine > HURRY_SECONDS) return null;
    return {
      kind: "hurry",
      text: t(mine ? "online.hurry" : "online.overdue", { name, count: mine }),
    };
  }

  /** @returns {import("../games/briscola/table.js").Dress} */
  #dress() {
    const visit = this.#visit;
    const { seat, view, match, result, fingerprint } = this.#state;
    const [mine, theirs] = [match.scores[seat], match.scores[1 - seat]];
    const scored = match.number > 1 || result;
    const alert = this.#alert();
    const playOn = result || (visit.live && (this.#other.present || view.turn === seat));
    /** @type {import("../shell/dialog.js").MenuItem[]} */
    const whileDown = [
      { label: t("online.computer"), icon: "cards", run: this.#exits.playComputer },
    ];
    return {
      opponent: this.#name,
      called: this.#called,
      caption: this.#other.present ? undefined : t("online.away"),
      ownCaption: scored ? t("briscola.match-score", { mine, theirs }) : undefined,
      fingerprint,
      phase: visit.live ? undefined : "waiting",
      status: playOn ? undefined : t("online.paused"),
      extra:
        alert && html`<div class="online-alert paper"><p>${alert.text}</p>${alert.action}</div>`,
      tools: [
        tool("smile", t("online.react"), () => chooseReaction(visit), !visit.live),
        tool("flag", t("online.resign"), () => this.#resign(), !visit.live),
      ],
      menu: () => [
        { label: t("online.your-nickname"), icon: "friends", run: () => this.#rename() },
        fingerprintItem(fingerprint),
        ...(visit.live ? [] : whileDown),
      ],
      ending: result
        ? this.#ending(t("briscola.match-result", { mine, theirs }))
        : { actions: nothing },
    };
  }

  /** @param {string} score */
  #ending(score) {
    const visit = this.#visit;
    const { seat, players, record, claimed } = this.#state;
    const [name, other] = [this.#called, this.#other];
    const who = record.forfeit === seat ? "you" : "they";
    const how =
      record.forfeit === null
        ? ""
        : about(`online.${who}-${claimed ? "timed-out" : "resigned"}`, { name });
    const asked = players[seat].rematch;
    const [, news] =
      /** @type {const} */ ([
        [!visit.live, "online.reconnecting"],
        [other.left, "online.has-left"],
        [!other.present, "online.is-away"],
        [other.rematch, "online.wants-rematch"],
      ]).find(([applies]) => applies) ?? [];
    const findAnother = () => {
      visit.leave();
      replace("#/online");
    };
    const next = other.left
      ? button(t("online.find-another"), findAnother, "primary large")
      : html`<button class="button primary large" aria-disabled=${asked || !visit.live}
          @click=${() => asked || visit.send("rematch")}>${t(asked ? "online.rematch-asked" : "online.rematch")}</button>`;
    return {
      note: html`${how && html`${how}<br>`}${score}<b class="online-news" role="status">${news && about(news, { name })}</b>`,
      actions: html`${next}
        <div class="actions">
          ${other.left ? nothing : button(t("online.react"), () => chooseReaction(visit))}
          ${button(t("online.leave"), this.#exits.cancel)}
        </div>
        ${afterwards(briscola, record.id)}`,
    };
  }

  async #resign() {
    const deal = this.#state.match.number;
    const agreed = await confirm({
      title: t("briscola.give-up-title"),
      text: about("online.resign-text", { name: this.#called }),
      yes: t("online.resign"),
      no: t("play.keep-playing"),
    });
    if (agreed) this.#visit.send("resign", { deal });
  }

  async #rename() {
    await openDialog(
      () => t("online.your-nickname"),
      ({ close }) => html`${nicknameField()}${button(t("online.done"), () => close(), "primary")}`,
    ).closed;
    this.#visit.rename();
  }
}
