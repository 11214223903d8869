// Solving a problem. The core knows the conventions; this asks it, and paces the replies.
import { Motion, ProblemCall } from "#wasm/sgf_viewer.js";
import { toCoordinates } from "../core/boundary.js";
import { samePoint } from "../core/figure.js";
import { go, navigate } from "../core/game.js";
import type { Color, Point } from "../core/types.js";
import { colorName, join, placeName } from "../elements/words.js";
import { element, fill, setAttribute, setEnabled, setShown, setText } from "../page/dom.js";
import type { Controller, Mode, State } from "./controller.js";
import { openGame } from "./games-panel.js";
import { followChoice } from "./view-mode.js";

const REPLY_MILLISECONDS = 350;
/** In the order of the core's `Attempt` and `Verdict`. */
const [REFUSED, FOLLOWED] = [0, 1];
const VERDICTS = [undefined, "correct", "wrong", "unmarked"] as const;

export function problemMode(viewer: Controller, panel: HTMLElement): Mode {
  const { labels, session, board } = viewer;
  const ask = (call: ProblemCall, x = 0, y = 0) => navigate(viewer.game, (handle) => handle.problem(call, x, y));
  const status = element("p", { class: "status" });
  const hintRing = element("div", { class: "highlight" });
  let [startDepth, timer] = [0, 0];
  let solver: Color = "B";
  let verdict: (typeof VERDICTS)[number];

  function judge(): boolean {
    verdict = VERDICTS[ask(ProblemCall.Verdict, Number(mode.attempt !== undefined))];
    if (!verdict) return false;
    // The move that decided it has been announced already, and must still be heard.
    const said = mode.attempt === undefined && viewer.announcer.textContent;
    viewer.update();
    viewer.say(join([viewer.t(verdict), said], ". "));
    if (verdict !== "unmarked") session.emit("sgf-verdict", { correct: verdict === "correct" });
    return true;
  }

  function reply(): void {
    mode.stop?.();
    ask(ProblemCall.Reply, Math.random() * 1e6);
    judge();
  }

  function restart(isTesting: boolean): void {
    mode.stop?.();
    mode.attempt = verdict = undefined;
    mode.isTesting = isTesting;
    if (isTesting) go(viewer.game, Motion.ToDepth, startDepth);
    else ask(ProblemCall.ShowSolution);
    viewer.reset();
    if (isTesting) viewer.say(status.textContent);
    else viewer.game.next();
    board.box.focus({ preventScroll: true });
  }

  const retry = labels.textButton("retry", () => restart(true));
  const solution = labels.textButton("solution", () => restart(false));
  const pass = labels.textButton("pass", () => mode.play(null));
  const next = labels.textButton("nextProblem", () => openGame(viewer, session.gameIndex + 1));
  const hint = labels.textButton("hint", () => {
    if (timer) reply();
    if (verdict) return;
    const best = ask(ProblemCall.Hint);
    const move = best < -1 ? undefined : { color: solver, point: best < 0 ? null : { x: best & 255, y: best >> 8 } };
    const words = `${viewer.t("hint")}: ${move ? placeName(move, viewer.game, viewer.t) : viewer.t("retry")}`;
    board.pin(hintRing, move?.point);
    setText(status, words);
    viewer.say(words);
  });

  const mode: Mode = {
    isTesting: true,
    begin() {
      mode.attempt = verdict = undefined;
      mode.isTesting = true;
      startDepth = ask(ProblemCall.Start);
      solver = ask(ProblemCall.Solver) ? "W" : "B";
      fill(panel, [status, element("div", { class: "chips" }, retry, hint, pass, solution, next)]);
    },
    play(point: Point | null) {
      if (!mode.isTesting) {
        const state = viewer.state as State;
        const only = state.node.children.length === 1 && state.node.children[0]?.move;
        return followChoice(state, point) || (Boolean(only && samePoint(only.point, point)) && viewer.game.next());
      }
      // A quick solver need not wait for the pause.
      if (timer) reply();
      if (verdict) return true;
      const outcome = ask(ProblemCall.Attempt, ...toCoordinates(point));
      if (outcome === REFUSED) return false;
      if (outcome !== FOLLOWED) mode.attempt = point;
      if (!judge()) timer = window.setTimeout(reply, REPLY_MILLISECONDS);
      return true;
    },
    update({ depth, node }, before) {
      // The page has moved the game, so what was decided no longer holds.
      if (before && depth !== before.depth && verdict) {
        mode.attempt = verdict = undefined;
        viewer.restyle();
      }
      const { t } = viewer;
      const isOpen = mode.isTesting && !verdict;
      board.pin(hintRing);
      setText(status, verdict ? t(verdict) : mode.isTesting ? t("toPlay", colorName(solver, t)) : "");
      setAttribute(status, "data-verdict", verdict ?? "");
      setEnabled(retry, !isOpen || depth > startDepth);
      setEnabled(hint, isOpen);
      setEnabled(pass, isOpen);
      const hasAnswers = depth > startDepth || node.children.length;
      setShown(pass, mode.isTesting);
      for (const button of [hint, solution]) setShown(button, mode.isTesting && hasAnswers);
      setShown(next, !(isOpen && hasAnswers) && session.gameIndex + 1 < (session.collection?.length ?? 0));
    },
    stop() {
      clearTimeout(timer);
      timer = 0;
      board.pin(hintRing);
    },
  };
  return mode;
}
