/** `#/machiavelli/tutorial`: eight small hands to lay, each with one new idea. */
import { call } from "../../engine/client.js";
import { t } from "../../i18n/index.js";
import { playAtOnce } from "../../lobby/at-once.js";
import { setKeys } from "../../shell/keys.js";
import { announce } from "../../shell/notices.js";
import { paint } from "../../shell/paint.js";
import { sound } from "../../shell/sound.js";
import { Board } from "./board/board.js";
import { copiesIn, idsOf, marking, namesOf } from "./board/scene.js";
import { tool } from "./board/template.js";
import { boardPage, note, waitingPage } from "./page.js";
import { PuzzleEditor } from "./puzzles/editor.js";

const UP = "#/machiavelli";

/**
 * `first` are the cards to point at. The lesson's second half begins once the two cards of `pair`
 * have been parted or brought together, or once Pass has brought the card that it `draws`.
 */
const LESSONS = [
  { name: "set", table: [], hand: "7C 7H 7S", first: "7C 7H 7S" },
  { name: "add", table: ["7C 7H 7S", "4H 5H 6H"], hand: "3H 7D", first: "3H 7D" },
  {
    name: "take",
    table: ["7C 7D 7H 7S", "3H 4H 5H 6H"],
    hand: "8S 9S",
    first: "7S",
    pair: "7C 7S",
  },
  { name: "double", table: ["7C 7H 7S", "4D 5D 6D 7D 8D"], hand: "6D", first: "" },
  { name: "split", table: ["4S 5S 6S 7S 8S 9S"], hand: "6S", first: "7S", pair: "5S 7S" },
  { name: "join", table: ["3H 4H 5H", "6H 7H 8H"], hand: "8C 8S", first: "", pair: "5H 6H" },
  { name: "pass", table: ["7C 7H 7S", "4D 5D 6D"], hand: "QS KS", first: "", draws: "AS" },
  { name: "alone", table: ["5C 5D 5H 5S", "9H TH JH QH"], hand: "6C 7C QD QS", first: "" },
];

/** @param {string[]} melds @param {string} pair */
const together = (melds, pair) =>
  melds.some((meld) => pair.split(" ").every((card) => meld.includes(card)));

/** @type {import("../../shell/router.js").Mount} */
export function mount(root) {
  let at = 0;
  /** The cards before the draw, which are no puzzle yet. @type {import("./board/scene.js").View | null} */
  let stuck = null;
  /** @type {unknown} */
  let failure;
  let busy = false;

  const editor = new PuzzleEditor(({ solved }) => {
    stuck = null;
    draw();
    if (!solved) return;
    sound(at === LESSONS.length - 1 ? "won" : "turn");
    announce(text());
  });
  const board = new Board(editor);

  /** @param {number} number @param {string[]} [drawn] */
  async function open(number, drawn = []) {
    if (busy) return;
    busy = true;
    const { table, hand, draws } = LESSONS[number];
    const cards = {
      table: table.map((meld) => meld.split(" ")),
      hand: [...hand.split(" "), ...drawn],
    };
    try {
      // One question first, so that the words and the cards change together.
      const { view } = await call("machiavelli.solve", cards);
      if (number !== at) board.reset();
      at = number;
      stuck = view;
      if (!draws || drawn.length) await editor.open(cards);
      announce(text());
    } catch (error) {
      failure = error;
    }
    busy = false;
    draw();
  }

  function text() {
    const { name, table, pair, draws } = LESSONS[at];
    const { solved, view } = editor.state ?? {};
    if (stuck) return t(`lesson.${name}`);
    if (solved) return t(`lesson.${name}-done`);
    const melds = view?.table.map(({ cards }) => namesOf(cards).join(" ")) ?? table;
    const further = draws || (pair && together(melds, pair) !== together(table, pair));
    return t(further ? `lesson.${name}-then` : `lesson.${name}`);
  }

  function pass() {
    const { draws } = LESSONS[at];
    if (stuck && draws) open(at, [draws]);
  }

  /** The one large button: Pass when that is the lesson, and otherwise the way on. */
  function mainTool() {
    if (stuck) return tool("check", t("machiavelli.pass"), pass, { primary: true });
    const last = at === LESSONS.length - 1;
    const onward = () => (last ? playAtOnce("machiavelli") : open(at + 1));
    const off = !editor.state?.solved;
    return tool("next", t(last ? "play.play" : "coach.next"), onward, { primary: true, off });
  }

  function draw() {
    if (!root.isConnected) return;
    const title = t("tutorial.title");
    const view = stuck ?? editor.state?.view;
    if (!view || failure) return paint(root, waitingPage(title, UP, failure));
    const { first, draws } = LESSONS[at];
    const playing = !stuck && !editor.state?.solved;
    /** @param {string} cards */
    const named = (cards) => idsOf(copiesIn(view).filter(({ card }) => cards.includes(card)));
    paint(root, boardPage(board, { title, up: UP }, playing ? "your-turn" : "waiting"));
    board.show({
      view,
      mode: playing ? "play" : "watch",
      marks: new Map([
        ...marking(view.steps ? [] : named(first), "advised"),
        ...marking(named(draws ?? ""), "drawn"),
      ]),
      idle: playing ? t("puzzle.left", { count: view.hand.length }) : "",
      head: note(t("lesson.number", { at: at + 1, of: LESSONS.length }), text(), "lesson"),
      actions: [...board.undoTools(playing && view.steps > 0), mainTool()],
    });
  }

  setKeys([{ keys: ["P"], label: "machiavelli.key-pass", run: pass }, ...board.keys()]);
  open(0);
  return { draw, close: () => board.close() };
}
