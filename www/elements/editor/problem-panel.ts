// Making a problem: marking its lines, and trying it as the student will.

import { isMarkedRight } from "../../core/editing/game.js";
import { element, setAttribute, setEnabled } from "../../ui/dom.js";
import type { Editor } from "./editor.js";
import { addProblem } from "./problem-set.js";

function startTrial(editor: Editor): void {
  editor.pathBeforeTrial = editor.game.path;
  editor.session.host.setAttribute("mode", "problem");
  editor.board.box.focus({ preventScroll: true });
}

export function stopTrial(editor: Editor): void {
  editor.session.host.removeAttribute("mode");
  editor.board.box.focus({ preventScroll: true });
}

export function problemPanel(editor: Editor): Node[] {
  const { labels } = editor;
  const create = labels.textButton("newProblem", () => editor.catchErrors(() => addProblem(editor)));
  const verdict = (key: "markRight" | "markWrong", isRight: boolean) => {
    const wanted = isRight ? "correct" : "wrong";
    const toggle = labels.textButton(
      key,
      () => {
        const isMarked = isMarkedRight(editor.game) === isRight;
        editor.game.setVerdict(isMarked ? null : wanted);
        editor.say(editor.t(isMarked ? "deleted" : key));
      },
      wanted,
    );
    editor.toolListeners.push(({ node, game }) => {
      setAttribute(toggle, "aria-pressed", isMarkedRight(game) === isRight);
      setEnabled(toggle, node.move);
    });
    return toggle;
  };
  const trial = labels.textButton("tryIt", () => startTrial(editor), "primary");
  editor.toolListeners.push(({ line }) => setEnabled(trial, line.length > 1));
  return [
    element("div", { class: "options even" }, verdict("markRight", true), verdict("markWrong", false), trial),
    element("div", { class: "options even" }, create),
    labels.bind(element("p", { class: "hint" }), "problemHint"),
  ];
}
