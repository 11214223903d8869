// Guessing each move of a game.
import { samePoint } from "../../core/figure.js";
import type { Point } from "../../core/types.js";
import type { Controller, Mode } from "../../elements/viewer/controller.js";
import { join, sideOf } from "../../elements/words.js";
import { element, fill, setAttribute, setEnabled, setText } from "../../ui/dom.js";

export function guessMode(viewer: Controller): Mode {
  const { labels, board } = viewer;
  const status = element("p", { class: "status" });
  const rating = element("p");
  const score = element("p");
  const miss = element("div", { class: "highlight miss" });
  let correctGuesses = 0;
  let guesses = 0;
  let start = "0";
  let lastVerdict: "correct" | "wrong" | undefined;

  function clearScore(): void {
    correctGuesses = 0;
    guesses = 0;
    lastVerdict = undefined;
  }

  /** Steps over setup and passes, which nobody could guess. */
  function skipToGuess(): void {
    const { game } = viewer;
    while (!game.node.children[0]?.move?.point && game.enterVariation(0));
  }

  function reveal(outcome: typeof lastVerdict): void {
    lastVerdict = outcome;
    viewer.game.enterVariation(0);
    skipToGuess();
  }

  const skip = labels.textButton("skip", () => reveal(undefined));
  const retry = labels.textButton("retry", () => {
    clearScore();
    viewer.game.goTo(start);
    viewer.update();
  });

  return {
    isTesting: true,
    begin() {
      clearScore();
      skipToGuess();
      start = viewer.game.path;
      fill(viewer.task, [status, rating, score, element("div", { class: "chips" }, skip, retry)]);
    },
    play(point: Point | null) {
      const answer = viewer.game.node.children[0]?.move;
      if (!answer) return true;
      const correct = samePoint(answer.point, point);
      // A move that nobody could play is no guess.
      if (!correct && point && viewer.game.legality(point) !== "legal") return false;
      const rated = join(
        viewer.hooks.map((hooks) => hooks.rateMove?.(point)),
        ". ",
      );
      guesses++;
      correctGuesses += Number(correct);
      reveal(correct ? "correct" : "wrong");
      setText(rating, rated);
      board.pin(miss, correct ? undefined : point);
      viewer.say(
        join([viewer.t(correct ? "correct" : "wrong"), rated, viewer.announcer.textContent, score.textContent], ". "),
      );
      viewer.session.emit("sgf-verdict", { correct });
      return true;
    },
    update({ node, toPlay }) {
      const { t } = viewer;
      if (!viewer.isRevising) {
        board.pin(miss);
        setText(rating, "");
      }
      setText(
        status,
        join(
          [lastVerdict && t(lastVerdict), node.children.length ? t(`${sideOf(toPlay)}ToPlay`) : t("unmarked")],
          " · ",
        ),
      );
      setAttribute(status, "data-verdict", lastVerdict ?? "");
      setText(score, t("score", correctGuesses, guesses));
      setEnabled(skip, node.children.length);
    },
    stop: () => board.pin(miss),
  };
}
