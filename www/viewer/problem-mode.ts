// Solving a problem. The core knows the conventions; this asks it, and paces the replies.
import { discardTriedMoves } from "../core/game.js";
import type { Verdict } from "../core/plain.js";
import { Problem } from "../core/problem.js";
import type { Game, Point } from "../core/types.js";
import { colorName, join, placeName } from "../elements/words.js";
import { element, fill, setAttribute, setEnabled, setShown, setText } from "../page/dom.js";
import type { Controller, Mode } from "./controller.js";
import { openGame, placeInList } from "./games-panel.js";

const REPLY_MILLISECONDS = 350;

export function problemMode(viewer: Controller, panel: HTMLElement): Mode {
  const { labels, session, board } = viewer;
  const status = element("p", { class: "status" });
  const hintRing = element("div", { class: "highlight" });
  let problem: Problem;
  let begun: Game | undefined;
  let timer = 0;
  let verdict: Verdict | undefined;

  function judge(): boolean {
    verdict = problem.verdict(mode.attempt !== undefined);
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
    problem.reply();
    judge();
  }

  function restart(isTesting: boolean): void {
    mode.stop?.();
    mode.attempt = verdict = undefined;
    mode.isTesting = isTesting;
    if (!problem.task.hasMoves) discardTriedMoves(viewer.game);
    if (isTesting) problem.restart();
    else problem.showSolution();
    viewer.reset();
    if (isTesting) viewer.say(status.textContent);
    else viewer.game.next();
    board.box.focus({ preventScroll: true });
  }

  const retry = labels.textButton("retry", () => restart(true));
  const solution = labels.textButton("solution", () => restart(false));
  const pass = labels.textButton("pass", () => mode.play(null));
  const next = labels.textButton("nextProblem", () => {
    // The button is about to go.
    board.box.focus({ preventScroll: true });
    openGame(viewer, placeInList(viewer).index + 1);
  });
  const hint = labels.textButton("hint", () => {
    if (timer) reply();
    if (verdict) return;
    const move = problem.hint();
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
      const page = (viewer.game === begun && mode.book?.page) || 0;
      // Moves that were tried on a bare position are not its answers.
      if (problem && !problem.task.hasMoves) discardTriedMoves(viewer.game);
      problem?.free();
      begun = viewer.game;
      problem = new Problem(begun, page);
      mode.book = problem.task.pages > 1 ? { page, pages: problem.task.pages } : undefined;
      fill(panel, [status, element("div", { class: "chips" }, retry, hint, pass, solution, next)]);
    },
    comment: () => problem.comment(),
    play(point: Point | null) {
      if (!problem.task.hasMoves) return viewer.game.play(point);
      if (!mode.isTesting) return viewer.reading.followPoint(point);
      // A quick solver need not wait for the pause.
      if (timer) reply();
      if (verdict) return true;
      const outcome = problem.attempt(point);
      if (outcome === "refused") return false;
      if (outcome === "unlisted") mode.attempt = { color: problem.task.solver, point };
      if (!judge()) timer = window.setTimeout(reply, REPLY_MILLISECONDS);
      return true;
    },
    update({ depth, toPlay }, before) {
      // The page has moved the game, so what was decided no longer holds.
      if (before && depth !== before.depth && verdict) {
        mode.attempt = verdict = undefined;
        viewer.restyle();
      }
      const [{ t }, { solver, startDepth, hasMoves }, { index, count }] = [viewer, problem.task, placeInList(viewer)];
      const isOpen = mode.isTesting && !verdict;
      board.pin(hintRing);
      setText(
        status,
        verdict ? t(verdict) : mode.isTesting ? t("toPlay", colorName(hasMoves ? solver : toPlay, t)) : "",
      );
      setAttribute(status, "data-verdict", verdict ?? "");
      setEnabled(retry, !isOpen || depth > startDepth);
      setEnabled(hint, isOpen);
      setEnabled(pass, isOpen);
      setShown(pass, mode.isTesting);
      for (const button of [hint, solution]) setShown(button, mode.isTesting && hasMoves);
      setShown(next, !(isOpen && hasMoves) && index + 1 < count);
    },
    stop() {
      clearTimeout(timer);
      timer = 0;
      board.pin(hintRing);
    },
  };
  return mode;
}
