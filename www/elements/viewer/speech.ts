// What is said, and written above the comment, about a node.

import { withoutMarkdown } from "../../core/markdown.js";
import { join, placeName, sideOf } from "../words.js";
import type { Controller, State } from "./controller.js";

/** Such as "Black 33, C2". */
export function moveInWords(
  { node: { move, displayNumber }, depth }: State,
  { t, session }: Pick<Controller, "t" | "session">,
): string {
  if (!move) return depth ? t("setup") : t("start");
  return join([t(`${sideOf(move.color)}Move`, displayNumber), placeName(move, session, t)]);
}

export function remarks(viewer: Controller, { node }: State): string[] {
  const { t } = viewer;
  const annotations = viewer.hooks.some((hooks) => hooks.hidesAnnotations?.(node)) ? [] : node.annotations;
  const words = annotations.map(({ id, emphasized }) => t(id) + (emphasized ? "!" : ""));
  if (node.value !== null && !viewer.hidesResult)
    words.push(t(node.value < 0 ? "whiteEstimate" : "blackEstimate", Math.abs(node.value)));
  if (node.tried) words.push(t("tried"));
  return words;
}

export function commentOf(viewer: Controller, { node }: State): string {
  if (viewer.mode.attempt !== undefined) return "";
  const comment = viewer.mode.comment?.() ?? node.comment.trim();
  return viewer.hooks.reduce((text, hooks) => hooks.filterComment?.(text) ?? text, comment);
}

/** Tells a screen reader of each step: one short line, then the comment. */
export function announceSteps(viewer: Controller): void {
  viewer.addHooks({
    update(state, before) {
      // An edit to this node is no step.
      if (!before || (state.revision !== before.revision && state.depth === before.depth)) return;
      const { t } = viewer;
      const { move, name } = state.node;
      const side = move?.color === "B" ? "black" : "white";
      const taken = move && state.depth === before.depth + 1 && state.captures[side] - before.captures[side];
      const forks = state.choices.count + state.choices.alternatives.length;
      const line = join([
        moveInWords(state, viewer),
        taken && t("takes", taken),
        ...remarks(viewer, state),
        forks && t("variationCount", forks),
      ]);
      viewer.say(
        join([viewer.mode.attempt === undefined && line, name, withoutMarkdown(commentOf(viewer, state))], ". "),
      );
    },
  });
}
