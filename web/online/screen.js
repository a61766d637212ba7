/** Every online route. Each starts a visit or picks up the one under way, and shows where it is. */

import { refreshShareUrl } from "../config.js";
import { t } from "../i18n/index.js";
import { notify } from "../shell/notices.js";
import { paint } from "../shell/paint.js";
import { goUp, replace } from "../shell/router.js";
import { settings } from "../store/settings.js";
import { playAtOnce } from "../table/at-once.js";
import { clearNotice, watchFromAfar } from "./background.js";
import { codeForm, wishFromTyped } from "./code.js";
import { invitation } from "./invitation.js";
import { busyElsewhere, connecting, lobby, searching, trouble, waitingForHost } from "./lobby.js";
import { savedSeat, setSeatAside } from "./seat.js";
import { OnlineTable } from "./table.js";
import { Visit } from "./visit.js";
import "./online.css";

/**
 * @typedef {import("./visit.js").Wish} Wish
 * @typedef {{cancel(): void, retry(): void, stepAway(): void, playComputer(): void}} Exits
 */

/** @type {Visit | null} */
let current = null;

/** @param {Wish} wish @param {Wish} [instead] */
function visitFor(wish, instead) {
  const same = wish.room
    ? current?.wish.room === wish.room
    : current?.wish.type === "search" && wish.type === "search";
  if (current && same && !current.ended) return current;
  current?.end();
  current = new Visit(wish, instead);
  return current;
}

/** The visit that a route calls for, or null when the player has something to say first. @param {string} route @param {string} room */
function arrive(route, room) {
  const seat = savedSeat();
  /** @type {Wish} */
  const back = { type: "join", room: seat?.room };
  if (route === "table") return seat && visitFor(back);
  if (route === "code") return null;
  if (route === "join") {
    const busy = seat?.stage === "playing" && seat.room !== room;
    // A link that is only being fetched ahead, or previewed, must not take the seat.
    return busy || document.hidden ? null : visitFor({ type: "join", room });
  }
  /** @type {Wish} */
  const wish = { type: route === "online" ? "search" : "invite" };
  const resume = seat?.stage === "playing" || (seat?.stage === "hosting" && route === "invite");
  return resume ? visitFor(back, wish) : visitFor(wish);
}

class OnlineScreen {
  /** @type {Visit | null} */
  #visit = null;
  /** @type {OnlineTable | null} */
  #table = null;
  #keepSearching = false;
  #stop = new AbortController();
  #clock = setInterval(() => this.draw(), 1000);
  #root;
  #route;
  #room;

  /** @type {Exits} */
  #exits = {
    cancel: () => {
      if (!this.#visit?.ended) this.#visit?.leave();
      goUp("#/briscola");
    },
    retry: () => this.#visit && this.#follow(visitFor(this.#visit.wish)),
    stepAway: () => {
      this.#setAside();
      goUp("#/briscola");
    },
    playComputer: () => {
      this.#setAside();
      playAtOnce("briscola");
    },
  };

  #setAside() {
    this.#keepSearching = this.#visit?.live ?? false;
    if (!this.#keepSearching) this.#visit?.end();
    setSeatAside(savedSeat()?.room, true);
  }

  /** @param {HTMLElement} root @param {string} route @param {string} room */
  constructor(root, route, room) {
    this.#root = root;
    this.#route = route;
    this.#room = room;
    clearNotice();
    refreshShareUrl().then(() => this.draw());
    const start = () => this.#visit || this.#follow(arrive(route, room));
    document.addEventListener("visibilitychange", start, { signal: this.#stop.signal });
    start();
  }

  /** @param {Visit | null} visit */
  #follow(visit) {
    this.#table?.close();
    this.#table = null;
    this.#visit = visit;
    if (visit) {
      setSeatAside(visit.wish.room, false);
      visit.watcher = {
        changed: () => this.draw(),
        state: (state, resumed) => this.#table?.show(state, resumed),
        reaction: (reaction) => this.#table?.reaction(reaction),
        refused: (error) => this.#table?.refused(error),
      };
    }
    this.draw();
  }

  draw() {
    if (this.#stop.signal.aborted) return;
    const visit = this.#visit;
    if (!visit && this.#route === "table") return this.#moveOn("#/briscola");
    // Given up by the player, who is on the way out.
    if (visit?.ended && !visit.trouble) return;
    if (visit?.state && !visit.ended) {
      if (this.#route !== "table") return this.#sitDown(visit.state);
      this.#table ??= new OnlineTable(this.#root, visit, this.#exits);
      return this.#table.draw();
    }
    this.#table?.close();
    this.#table = null;
    paint(this.#root, lobby(this.#route, this.#panel(visit)));
  }

  /** @param {import("./visit.js").State} state */
  #sitDown({ view, result }) {
    // A link leads straight to the cards, past every field that asks for a nickname.
    const unasked = this.#route === "join" && !view.moves && !result && !settings().nickname;
    if (unasked) notify(t("online.nameless"), { outlasts: 1 });
    this.#moveOn("#/table");
  }

  /** @param {string} hash */
  #moveOn(hash) {
    this.#stop.abort();
    replace(hash);
  }

  /** @param {Visit | null} visit */
  #panel(visit) {
    const exits = this.#exits;
    if (this.#route === "code" && !visit?.waiting && visit?.trouble !== "no-relay") {
      return codeForm(visit, (typed) => this.#follow(visitFor(wishFromTyped(typed))));
    }
    if (!visit) {
      const join = () => this.#follow(visitFor({ type: "join", room: this.#room }));
      return document.hidden ? connecting(exits) : busyElsewhere(join);
    }
    // An invitation stays on show through a break, as it is still good.
    const invited = visit.waiting?.code && !visit.ended;
    if (invited) return (visit.waiting?.seat === 0 ? invitation : waitingForHost)(visit, exits);
    if (visit.trouble) return trouble(visit, exits);
    return visit.wish.type === "search" ? searching(visit, exits) : connecting(exits);
  }

  close() {
    this.#stop.abort();
    clearInterval(this.#clock);
    this.#table?.close();
    const visit = this.#visit;
    if (!visit || visit.ended) return;
    if (visit.state) {
      if (visit.state.result && this.#route === "table") return visit.end();
    } else if (visit.waiting?.code) setSeatAside(visit.wish.room, true);
    else if (!this.#keepSearching) return visit.end();
    watchFromAfar(visit);
  }
}

/** @type {import("../shell/router.js").Mount} */
export const mount = (root, route, room = "") =>
  new OnlineScreen(root, route.toLowerCase(), room.toLowerCase());
