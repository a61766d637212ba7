/** `#/machiavelli/puzzle/NAME`: lay your whole hand. NAME is "daily", a grade, or a link's token. */
import { t } from "../../../i18n/index.js";
import { setKeys } from "../../../shell/keys.js";
import { paint } from "../../../shell/paint.js";
import { replace } from "../../../shell/router.js";
import { sound } from "../../../shell/sound.js";
import { HiddenResult } from "../../../table/hidden-result.js";
import { focusResult } from "../../../table/result.js";
import { Board } from "../board/board.js";
import { Hints } from "../hints.js";
import { boardPage, lookingScene, note, waitingPage } from "../page.js";
import { fresh, keep, kept, kindOf } from "./attempt.js";
import { PuzzleEditor } from "./editor.js";
import { share, solvedPanel } from "./outcome.js";
import { countSolved, GRADES } from "./record.js";

const UP = "#/machiavelli/puzzles";
// A longer gap between two moves is a break, and not thinking.
const LONGEST_THOUGHT_S = 600;

/** @type {import("../../../shell/router.js").Mount} */
export function mount(root, name = "") {
  const kind = kindOf(name);
  /** @type {import("./attempt.js").Attempt} */
  let attempt;
  /** @type {unknown} */
  let failure;
  let since = 0;

  const editor = new PuzzleEditor(({ draft, solved }) => {
    const justSolved = solved && !attempt.solved;
    if (justSolved) countSolved(kind === "daily" ? attempt.origin : null);
    save({ draft, solved });
    draw();
    if (solved) focusResult(root);
    if (justSolved) sound("won");
  });
  const board = new Board(editor);
  const hints = new Hints(board, {
    view: () => (editor.state && !editor.state.solved ? editor.state.view : null),
    advise() {
      save({ hinted: true });
      return editor.advise();
    },
    follow: editor.follow,
    draw,
    puzzle: true,
  });
  const hiddenResult = new HiddenResult(root, draw);

  /** @param {Partial<import("./attempt.js").Attempt>} changes */
  function save(changes) {
    const now = performance.now() / 1000;
    const spent = since && !attempt.solved ? Math.min(now - since, LONGEST_THOUGHT_S) : 0;
    since = now;
    attempt = { ...attempt, ...changes, seconds: attempt.seconds + spent };
    keep(name, attempt);
  }

  /** @param {import("./attempt.js").Attempt} chosen */
  function open(chosen) {
    attempt = chosen;
    since = 0;
    board.reset();
    return editor.open(chosen.puzzle, chosen.draft);
  }

  /** @param {import("./attempt.js").Attempt | null} earlier */
  async function begin(earlier) {
    try {
      // A kept puzzle that the engine will not have is damaged, and is made again.
      await (earlier ? open(earlier) : Promise.reject()).catch(async () => open(await fresh(name)));
    } catch (error) {
      failure = error;
      draw();
    }
  }

  function another() {
    if (GRADES.includes(kind)) begin(null);
    else replace(`#/machiavelli/puzzle/${editor.state?.grade}`);
  }

  /** @returns {import("../../../shell/dialog.js").MenuItem[]} */
  const menu = () => [
    { label: t("puzzle.another"), icon: "puzzle", run: another },
    { label: t("share.title"), icon: "share", run: () => share(attempt) },
  ];

  function draw() {
    if (!root.isConnected) return;
    const title = t("puzzle.one");
    if (!editor.state || failure) return paint(root, waitingPage(title, UP, failure));
    const { view, solved, grade } = editor.state;
    const phase = solved ? "over" : hints.showing ? "waiting" : "your-turn";
    const panel = hiddenResult.panel(solved, (look) =>
      solvedPanel(attempt, kind === "daily", another, look),
    );
    paint(root, boardPage(board, { title, up: UP, menu }, phase, panel));
    const source = { daily: t("puzzle.daily"), link: t("puzzle.from-friend") }[kind];
    board.show({
      view,
      mode: solved ? "watch" : "play",
      inert: solved,
      idle: t("puzzle.left", { count: view.hand.length }),
      head: note([source, t(`level.${grade}`)].filter(Boolean).join(" · "), t("puzzle.goal")),
      actions: [...board.undoTools(view.steps > 0), hints.tool()],
      ...hints.scene(),
      ...lookingScene(hiddenResult),
    });
  }

  setKeys([...board.keys(), ...hints.keys()]);
  begin(kept(name));
  return {
    draw,
    close() {
      if (editor.state) save({});
      board.close();
    },
  };
}
