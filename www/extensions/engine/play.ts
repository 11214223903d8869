// "Play on from here": the reader takes the side whose turn it is, and the engine answers each move.
import { moveNumberOf } from "../../core/game.js";
import type { Evaluation, Point } from "../../core/types.js";
import { endActivity } from "../../elements/viewer/activity.js";
import type { Mode } from "../../elements/viewer/controller.js";
import { join } from "../../elements/words.js";
import { element, fill, setEnabled, setText } from "../../ui/dom.js";
import { Words } from "../review/words.js";
import type { Viewer } from "./context.js";

/** `think` gives nothing if it was stopped, or has failed. */
export function playMode(viewer: Viewer, think: (signal: AbortSignal) => Promise<Evaluation | undefined>): Mode {
  const { labels, game } = viewer;
  const start = { path: game.path, moveNumber: moveNumberOf(game) };
  const side = game.position.toPlay;
  const status = element("p", { class: "status" });
  let thinking: AbortController | undefined;
  let news = "";

  function show(): void {
    const { t } = viewer;
    setText(
      status,
      thinking ? t("engineThinking") : join([news, t(side === "B" ? "engineYouAreBlack" : "engineYouAreWhite")], " "),
    );
    setEnabled(takeBack, moveNumberOf(game) > start.moveNumber);
    setEnabled(pass, !thinking);
  }

  function stopThinking(): void {
    thinking?.abort();
    thinking = undefined;
    news = "";
  }

  async function reply(): Promise<void> {
    const own = new AbortController();
    const hasPassed = game.node.move?.point === null;
    thinking = own;
    show();
    const evaluation = await think(own.signal);
    if (own.signal.aborted) return;
    thinking = undefined;
    const move = evaluation?.candidates[0]?.move;
    if (move) game.play(move.point);
    if (move && !move.point) {
      const lead = new Words(viewer.session).lead(evaluation.blackLead ?? 0);
      news = hasPassed ? viewer.t("engineGameOver", `${lead}.`) : viewer.t("enginePassed");
      viewer.say(news);
    }
    show();
  }

  function play(point: Point | null): boolean {
    if (thinking) return true;
    // The reader has stepped to the engine's turn.
    if (game.position.toPlay === side && !game.play(point)) return false;
    reply();
    return true;
  }

  const pass = labels.textButton("pass", () => play(null));
  const takeBack = labels.textButton("engineTakeBack", () => {
    while (game.prev() && game.position.toPlay !== side);
  });
  const stop = labels.textButton("engineStop", () => endActivity(viewer));

  return {
    isTesting: false,
    begin: () => fill(viewer.task, [status, element("div", { class: "chips" }, pass, takeBack, stop)]),
    play,
    update(state, before) {
      if (before && state.nodeId !== before.nodeId) stopThinking();
      show();
    },
    stop: stopThinking,
    end: stopThinking,
  };
}
