// "Play on from here": the reader takes the side whose turn it is, and the engine answers each move.
import { moveNumberOf } from "../../core/game.js";
import type { Evaluation, Point } from "../../core/types.js";
import type { Editor } from "../../elements/editor/editor.js";
import { endActivity } from "../../elements/viewer/activity.js";
import type { Mode } from "../../elements/viewer/controller.js";
import { join } from "../../elements/words.js";
import { element, fill, setEnabled, setText } from "../../ui/dom.js";
import { Words } from "../review/words.js";
import type { Viewer } from "./context.js";

/** Plays in an editor, so that a move comes before those that were taken back, and after the record's own. */
function recorder(editor: Editor): (point: Point | null) => boolean {
  const { game, document } = editor;
  const ownChildren = new Map<number, number>();
  return (point) =>
    document.step(() => {
      const { nodeId } = editor;
      const { children } = game.node;
      const own = ownChildren.get(nodeId) ?? children.length;
      ownChildren.set(nodeId, own);
      if (!game.play(point)) return false;
      const played = JSON.stringify(game.node.move);
      const known = children.findIndex(({ move }) => JSON.stringify(move) === played);
      const place = known < 0 ? children.length : known;
      if (place > own) game.shiftVariation(own - place);
      return true;
    });
}

/** `think` gives nothing if it was stopped, or has failed. */
export function playMode(viewer: Viewer, think: (signal: AbortSignal) => Promise<Evaluation | undefined>): Mode {
  const { labels, game } = viewer;
  const isEditor = viewer.session.host.localName === "sgf-editor";
  const place = isEditor ? recorder(viewer as unknown as Editor) : (point: Point | null) => game.play(point);
  const firstMove = moveNumberOf(game);
  const status = element("p", { class: "status" });
  /** That of the reader's last move. */
  let side = game.position.toPlay;
  let thinking: AbortController | undefined;
  let news = "";
  let isOver = false;

  const hasPassed = () => game.node.move?.point === null;

  function show(): void {
    const { t } = viewer;
    // A reader who steps to the other side's turn changes sides.
    const turn = !isOver && t(game.position.toPlay === "B" ? "engineYouAreBlack" : "engineYouAreWhite");
    setText(status, thinking ? t("engineThinking") : join([news, turn], " "));
    setEnabled(takeBack, moveNumberOf(game) > firstMove);
    setEnabled(pass, !thinking && !isOver);
  }

  function stopThinking(): void {
    thinking?.abort();
    thinking = undefined;
    news = "";
    isOver = false;
  }

  /** After two passes, the engine only gives its estimate. */
  async function reply(isSecondPass: boolean): Promise<void> {
    const own = new AbortController();
    const readerPassed = hasPassed();
    thinking = own;
    show();
    const evaluation = await think(own.signal);
    if (own.signal.aborted) return;
    thinking = undefined;
    const move = evaluation?.candidates[0]?.move;
    if (move && !isSecondPass) place(move.point);
    if (evaluation && hasPassed()) {
      const lead = new Words(viewer.session).lead(evaluation.blackLead ?? 0);
      isOver = readerPassed;
      news = isOver ? viewer.t("engineGameOver", lead) : viewer.t("enginePassed");
      viewer.say(news);
    }
    show();
  }

  function play(point: Point | null): boolean {
    if (thinking) return true;
    const isSecondPass = point === null && hasPassed();
    const { toPlay } = game.position;
    if (!place(point)) return false;
    side = toPlay;
    reply(isSecondPass);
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
