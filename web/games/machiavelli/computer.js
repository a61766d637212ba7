/** The Machiavelli table with the computer across it. */
import { html, nothing } from "lit-html";
import { withCardNames } from "../../decks/names.js";
import { about, t } from "../../i18n/index.js";
import { bar } from "../../shell/bar.js";
import { setKeys } from "../../shell/keys.js";
import { announce } from "../../shell/notices.js";
import { paint } from "../../shell/paint.js";
import { sound } from "../../shell/sound.js";
import { engineIsReady } from "../../shell/status.js";
import { DOUBLE_TAP_MS } from "../../shell/taps.js";
import { outcome } from "../../store/tally.js";
import { afterwards, fingerprintItem } from "../../table/afterwards.js";
import { focusResult } from "../../table/result.js";
import { Aside } from "./aside.js";
import { Board } from "./board/board.js";
import { tool } from "./board/cloth.js";
import { marking } from "./board/scene.js";
import { DECK } from "./board/words.js";
import { head, seal } from "./head.js";
import { Hints } from "./hints.js";
import { machiavelli } from "./index.js";
import { Playback } from "./playback.js";
import { handResult, matchScore } from "./result.js";
import "./table.css";

/**
 * @typedef {import("./playback.js").GameView} GameView
 * @typedef {import("../../table/sitting.js").Reply} Reply
 */

/** What to tell a player who has nothing selected and nothing to put right. @param {GameView} view */
function prompt({ laid, steps, moves, stock, idle, they_laid, hand, drawn }) {
  if (laid) return t("machiavelli.laid", { count: laid });
  if (idle) return t("machiavelli.last-chance");
  if (they_laid.length && !steps) return t("machiavelli.they-laid", { count: they_laid.length });
  if (moves < 2) return t("machiavelli.first-turn");
  const copy = stock > 0 && hand.find(({ id }) => id === drawn);
  if (copy) return withCardNames("machiavelli.after-draw", copy, DECK);
  return t(stock ? "machiavelli.lay-or-draw" : "machiavelli.lay-or-pass");
}

/** @param {GameView} view */
const marksOf = ({ they_laid, they_moved, drawn }) =>
  new Map([
    ...marking(they_moved, "moved"),
    ...marking(they_laid, "laid"),
    ...marking(drawn === null ? [] : [drawn], "drawn"),
  ]);

/**
 * @param {HTMLElement} root
 * @param {import("../../table/sitting.js").Sitting} sitting
 * @param {import("../../table/screen.js").Controls} controls
 * @returns {import("../../table/screen.js").Table}
 */
export function computerTable(root, sitting, controls) {
  let closed = false;
  let passing = false;
  /** While this view is on the table, a card is on its way to the hand. @type {GameView | undefined} */
  let drawsFrom;
  /** Until then a tap on Pass is the second half of one that has been taken. */
  let echoUntil = 0;

  const board = new Board({
    move: (move) => sitting.send("machiavelli.move", { move }),
    targets: (cards) => sitting.ask("machiavelli.targets", { cards }),
    keepOrder: (order) => sitting.note({ order }),
    skip() {
      echoUntil = 0;
      playback.skip();
    },
  });
  const playback = new Playback({
    draw,
    reveal: (card) => board.reveal(card),
    newCards: () => board.reset(sitting.saved?.order),
    caughtUp({ view, result, events }) {
      if (result) {
        focusResult(root);
        sound(outcome(result, view.seat));
      } else if (events.length && view.turn === view.seat) {
        sound("turn");
        announce(prompt(view));
      }
    },
  });
  const hints = new Hints(board, {
    view: () => (onTurn() ? playback.view : null),
    advise() {
      sitting.note({ hinted: true });
      return sitting.ask("machiavelli.hint");
    },
    async follow(plan) {
      await sitting.send("machiavelli.follow", { plan });
      // Pass has just appeared where this button was.
      echoUntil = performance.now() + DOUBLE_TAP_MS;
    },
    draw,
  });
  const aside = new Aside(root, draw);

  function onTurn() {
    const { view, playing } = playback;
    return Boolean(view) && !playing && !passing && view?.turn === view?.seat;
  }

  async function pass() {
    if (performance.now() < echoUntil || hints.showing) return;
    if (!onTurn()) return playback.skip();
    passing = true;
    echoUntil = performance.now() + DOUBLE_TAP_MS;
    drawsFrom = playback.view?.pass_draws ? playback.view : undefined;
    board.calm();
    draw();
    const refusal = await sitting.send("machiavelli.pass").catch((error) => error);
    passing = false;
    if (!refusal) return void (playback.playing || draw());
    drawsFrom = undefined;
    draw();
    echoUntil = 0;
    board.refuse(refusal);
  }

  const nextHand = () => controls.deal();
  const newMatch = () => controls.deal({ newMatch: true });

  /** @returns {import("../../shell/dialog.js").MenuItem[]} */
  function menu() {
    const sealed = playback.reply ? [fingerprintItem(playback.reply.fingerprint)] : [];
    if (controls.side) return sealed;
    return [
      { label: t("machiavelli.new-hand"), icon: "cards", run: nextHand },
      { label: t("play.new-match"), icon: "plus", run: newMatch },
      { label: t("play.change-level"), icon: "flag", run: controls.leave },
      { label: t("puzzle.title"), icon: "puzzle", href: "#/machiavelli/puzzles" },
      { label: t("solve.title"), icon: "search", href: "#/machiavelli/solve" },
      ...sealed,
    ];
  }

  /** @param {Reply} reply */
  function ending({ result, match, view }) {
    const { side } = controls;
    if (side) return { note: side.note(result), actions: side.actions };
    return {
      note: matchScore(match, view.seat),
      actions: html`<button class="button primary large" @click=${nextHand}>${t("machiavelli.next-hand")}</button>
        <div class="actions">
          <button class="button" @click=${newMatch}>${t("play.new-match")}</button>
          <button class="button" @click=${controls.leave}>${t("play.change-level")}</button>
        </div>
        ${afterwards(machiavelli, sitting.saved?.sitting.record.id ?? "")}`,
    };
  }

  /** @param {GameView} view */
  function status(view) {
    if (!engineIsReady()) return t("play.shuffling");
    if (onTurn()) return prompt(view);
    if (view === drawsFrom) return t("machiavelli.you-draw");
    const theirs = view.turn === 1 - view.seat;
    return (
      playback.caption || (theirs ? about("play.their-turn", { name: t("play.the-computer") }) : "")
    );
  }

  function draw() {
    if (closed) return;
    const { view, reply } = playback;
    const { side } = controls;
    const over = Boolean(reply?.result);
    const yours = onTurn() && !hints.showing ? "your-turn" : "waiting";
    const phase = over ? "over" : view && engineIsReady() ? yours : "loading";
    paint(
      root,
      html`<main class="table-screen" data-phase=${phase}>
        ${bar({ title: side?.title ?? t("machiavelli.name"), game: "machiavelli", menu, up: side && "#/machiavelli" })}
        ${view ? board.element : html`<p class="centred">${t("play.shuffling")}</p>`}
        ${aside.panel(over, (look) => reply && handResult(reply.result, reply.view.seat, ending(reply), look))}
      </main>`,
    );
    if (!view || !reply) return;
    board.show({
      view,
      seat: view.seat,
      mode: onTurn() ? "play" : "wait",
      unsettled: view.turn !== view.seat && view.moves > 0,
      inert: over,
      incoming: view === drawsFrom,
      marks: marksOf(view),
      idle: status(view),
      head: head(view, reply.match, sitting.saved?.sitting.level ?? "medium"),
      corner: view.table.length || reply.at_stake ? nothing : seal(reply.fingerprint),
      actions: [
        ...board.undoTools(onTurn() && view.steps > 0),
        hints.tool(),
        tool("check", t("machiavelli.pass"), pass, { primary: true, off: !onTurn() }),
      ],
      ...hints.scene(),
      ...aside.scene(),
    });
  }

  setKeys([
    { keys: ["P"], label: "machiavelli.key-pass", run: pass },
    ...board.keys(),
    ...hints.keys(),
    ...(controls.side ? [] : [{ keys: ["N"], label: "machiavelli.new-hand", run: nextHand }]),
  ]);

  return {
    show: (reply) => playback.add(reply),
    draw,
    close() {
      closed = true;
      playback.close();
      board.close();
    },
  };
}
