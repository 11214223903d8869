// Solving a problem. The core knows the conventions; this asks it, and paces the replies.

import type { Verdict } from "#wasm/sgf_viewer.js";
import { discardTriedMoves, recordSummary } from "../../core/game.js";
import { Problem, VARIETIES } from "../../core/problem.js";
import type { Collection, Game, Point } from "../../core/types.js";
import { button } from "../../elements/controls.js";
import type { Controller, Mode } from "../../elements/viewer/controller.js";
import { neighbour, openGame, openNeighbour, positionInList } from "../../elements/viewer/games-panel.js";
import { join, placeName, sideOf } from "../../elements/words.js";
import { element, fill, setAttribute, setEnabled, setShown, setText } from "../../ui/dom.js";
import { isPrinting, watchPage } from "../../ui/environment.js";
import { problemList } from "./list.js";
import { Progress, type Result } from "./progress.js";

const REPLY_MILLISECONDS = 350;

const wordsOf = (text: string) => text.toLowerCase().replace(/[\s.!。]+$/, "");

export function problemMode(viewer: Controller): Mode {
  const { labels, session, board } = viewer;
  const status = element("p", { class: "status" });
  const closing = element("p");
  const hintRing = element("div", { class: "highlight" });
  let problem: Problem;
  let currentGame: Game | undefined;
  let timer = 0;
  let verdict: Verdict | undefined;
  let progress: Progress;
  let isRecorded = false;
  /** Whether this problem was the last of the missed ones, and is now solved. */
  let hasClearedMissed = false;
  let hadTriedMoves = false;
  let unwatch: (() => void) | undefined;

  /** Only the first outcome counts: a problem that needed a second try, or help, was missed. */
  function recordResult(result: Result): void {
    if (isRecorded) return;
    isRecorded = true;
    const { index } = positionInList(viewer);
    const wasMissed = progress.resultOf(index) === "wrong";
    // An outcome with no verdict only takes a miss back, or the problem would come round for ever.
    if (result !== "untried" || wasMissed) progress.recordResult(index, result);
    hasClearedMissed = wasMissed && !progress.missed;
  }

  function judge(): boolean {
    verdict = problem.verdict(mode.attempt !== undefined);
    if (!verdict) return false;
    recordResult(verdict === "unmarked" ? "untried" : verdict);
    // The move that decided it has been announced already, and must still be heard.
    const said = mode.attempt === undefined && viewer.announcer.textContent;
    viewer.update();
    viewer.say(join([viewer.t(verdict), said, closing.textContent], ". "));
    if (verdict !== "unmarked") session.emit("sgf-verdict", { correct: verdict === "correct" });
    return true;
  }

  function cancelReply(): void {
    clearTimeout(timer);
    timer = 0;
    board.pin(hintRing);
  }

  function reply(): void {
    cancelReply();
    problem.reply();
    judge();
  }

  function restart(isTesting: boolean): void {
    cancelReply();
    mode.attempt = verdict = undefined;
    mode.isTesting = isTesting;
    // Retry clears this attempt, but not at the cost of earlier work.
    if (!problem.task.hasMoves && !hadTriedMoves) discardTriedMoves(viewer.game);
    if (isTesting) problem.restart();
    else problem.showSolution();
    viewer.reset();
    if (isTesting) viewer.say(status.textContent);
    else viewer.game.next();
    board.box.focus({ preventScroll: true });
  }

  const retry = labels.textButton("retry", () => restart(true));
  const solution = labels.textButton("solution", () => {
    recordResult("wrong");
    restart(false);
  });
  const pass = labels.textButton("pass", () => mode.play(null));
  const goToNext = () => {
    // The button is about to go.
    board.box.focus({ preventScroll: true });
    openNeighbour(viewer, 1);
  };
  const next = labels.textButton("nextProblem", goToNext);
  const missed = button(() => {
    progress.isMissedOnly = true;
    goToNext();
  });
  const hint = labels.textButton("hint", () => {
    if (timer) reply();
    if (verdict) return;
    const move = problem.hint();
    if (move) recordResult("wrong");
    const words = move?.point
      ? viewer.t("hintAt", placeName(move, session, viewer.t))
      : viewer.t(move ? "hintPass" : "hintRetry");
    board.pin(hintRing, move?.point);
    setText(status, words);
    viewer.say(words);
  });

  const mode: Mode = {
    isTesting: true,
    begin() {
      mode.attempt = verdict = undefined;
      mode.isTesting = true;
      const page = (viewer.game === currentGame && mode.book?.page) || 0;
      const { path } = viewer.game;
      const collection = session.file?.collection as Collection;
      // A crop that names its corners would not follow a turn.
      const step = session.options.crop?.includes(":") ? VARIETIES / 2 : 1;
      const variety = viewer.variesProblems ? Math.floor((Math.random() * VARIETIES) / step) * step : 0;
      currentGame = viewer.game;
      hadTriedMoves = recordSummary(currentGame).hasTriedMoves;
      problem = new Problem(currentGame, page, variety);
      mode.book = problem.task.pages > 1 ? { page, pages: problem.task.pages, path } : undefined;
      if (progress?.collection !== collection) {
        progress = new Progress(session, collection);
        mode.list = problemList(viewer, progress);
      }
      isRecorded = hasClearedMissed = false;
      const first = progress.arrange(positionInList(viewer).count);
      if (first && session.setting("gameIndex") === null) openGame(viewer, first);
      fill(viewer.task, [
        status,
        closing,
        element("div", { class: "chips" }, retry, hint, pass, solution, next, missed),
      ]);
    },
    end: () => problem?.free(),
    reset() {
      progress.load();
      unwatch?.();
      // Paper gets the question, and not the answer.
      if (session.host.isConnected) unwatch = watchPage(() => isPrinting && problem.task.hasMoves && retry.click());
    },
    comment() {
      const comment = problem.comment();
      // Many a problem's comment only says whose turn it is.
      return wordsOf(comment) === wordsOf(status.textContent) ? "" : comment;
    },
    turnAt: (depth) => (problem.task.hasMoves && depth === problem.task.startDepth ? problem.task.solver : undefined),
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
      const { t } = viewer;
      const { solver, startDepth, hasMoves } = problem.task;
      const isOpen = mode.isTesting && !verdict;
      board.pin(hintRing);
      setText(status, verdict ? t(verdict) : mode.isTesting ? t(`${sideOf(hasMoves ? solver : toPlay)}ToPlay`) : "");
      setAttribute(status, "data-verdict", verdict ?? "");
      setEnabled(retry, !isOpen || depth > startDepth);
      // They make room on a phone for the way on, and for the comment.
      if (!isOpen && [hint, pass].some((button) => button.matches(":focus"))) board.box.focus({ preventScroll: true });
      setShown(hint, isOpen && hasMoves);
      setShown(pass, isOpen && !viewer.isReadonly);
      setShown(solution, mode.isTesting && hasMoves);
      const isOver = !(isOpen && hasMoves);
      const { count } = positionInList(viewer);
      const solved = progress.count("correct");
      const isLast = neighbour(viewer, 1) === undefined || (hasClearedMissed && solved === count);
      const score = isLast && isRecorded && solved + progress.missed > 0 && t("solved", solved, count);
      setText(closing, isOver && count > 1 ? join([hasClearedMissed && t("noneMissed"), score], " · ") : "");
      setShown(next, isOver && !isLast);
      setShown(missed, isOver && isLast && progress.missed && count > 1);
      setText(missed, t("missed", progress.missed));
    },
    stop() {
      cancelReply();
      unwatch?.();
    },
  };
  return mode;
}
