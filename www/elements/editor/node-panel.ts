// What is written about the node at the cursor: its comment, its name and the judgements on it.
import { isMarkedRight, withoutVerdict, withVerdictOf } from "../../core/editing/game.js";
import type { GameNode } from "../../core/types.js";
import { element, setAttribute, setEnabled, setShown, setText } from "../../ui/dom.js";
import { moveInWords } from "../viewer/speech.js";
import type { Editor } from "./editor.js";

type Field = HTMLInputElement | HTMLTextAreaElement;
type AnnotationId = GameNode["annotations"][number]["id"];

const MOVE_SIGNS = { TE: "!", IT: "!?", DO: "?!", BM: "?" } as const;
const POSITIONS = ["GB", "GW", "DM", "UC"] as const;
/** `FG`'s flags for "as the program usually draws it". */
const USUAL_FIGURE = "32768";

/** A run of typing, as the history knows it. */
type Typing = { field: Field; game: unknown; node: number };

/** Whether the next step to undo or redo is what was typed in this field, at this node. */
export function isTypingNext(editor: Editor, way: "undo" | "redo", field: unknown): boolean {
  const run = editor.file?.document.nextRun(way) as Typing | undefined;
  return Boolean(run && run.field === field && run.game === editor.game && run.node === editor.nodeId);
}

/** Keeps a field and a text of the record the same. A run of typing in it is one undo step. */
function bindField<Target extends Field>(
  editor: Editor,
  field: Target,
  read: () => string,
  write: (text: string) => void,
): Target {
  let typing: Typing | undefined;
  let isTyping = false;
  let isComposing = false;
  let node = -1;
  const save = () => {
    // What an input method was composing belongs to the node that the field last showed.
    if (!editor.state || node !== editor.nodeId) return;
    isTyping = true;
    typing ??= { field, game: editor.game, node };
    editor.catchErrors(() => editor.document.step(() => write(field.value), typing));
    isTyping = false;
  };
  field.addEventListener("input", save);
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => (isComposing = false));
  field.addEventListener("blur", () => (typing = undefined));
  editor.addHooks({
    update(_, before) {
      const isSameNode = before && node === editor.nodeId;
      if (!isSameNode) typing = undefined;
      node = editor.nodeId;
      // Setting the value moves the caret, and ends a composition.
      if (isTyping || (isComposing && isSameNode)) return;
      const text = read();
      if (field.value !== text) field.value = text;
    },
  });
  return field;
}

export function nodePanel(editor: Editor): HTMLElement {
  const { labels } = editor;
  const node = () => editor.state?.node as GameNode;
  const has = (id: AnnotationId) => node().annotations.some((annotation) => annotation.id === id);
  const toggle = (id: AnnotationId) => editor.game.setAnnotation(id, !has(id));
  const textField = (key: "nodeName" | "figureName") =>
    labels.bind(element("input", { type: "text", dir: "auto" }), key, "aria-label", "placeholder");
  const checkbox = (key: "HO" | "figureBreak", change: (isOn: boolean) => void) => {
    const box = element("input", { type: "checkbox" });
    box.onchange = () => change(box.checked);
    return [box, element("label", { class: "check" }, box, labels.bind(element("span"), key))] as const;
  };

  /** The comment whose sign the box leaves out. A word that is still being typed must not become that sign. */
  let signed = "";
  let typed: { node: number; words: string; comment: string } | undefined;
  const comment = bindField(
    editor,
    labels.bind(element("textarea", { dir: "auto", rows: 3 }), "comment", "aria-label", "placeholder"),
    () => {
      if (typed?.node === editor.nodeId && typed.comment === node().comment) return typed.words;
      typed = undefined;
      signed = node().comment;
      return withoutVerdict(signed);
    },
    (words) => {
      editor.game.setComment(withVerdictOf(signed, words));
      typed = { node: editor.nodeId, words, comment: editor.game.node.comment };
    },
  );
  const name = bindField(
    editor,
    textField("nodeName"),
    () => node().name,
    (text) => editor.game.setProperty("N", text ? [text] : []),
  );
  const figure = () => /^(?:(-?\d+):)?(.*)/s.exec(editor.game.property("FG")[0] ?? "") ?? [];
  const figureName = bindField(
    editor,
    textField("figureName"),
    () => figure()[2] ?? "",
    (text) => editor.game.setProperty("FG", [[figure()[1] ?? USUAL_FIGURE, text]]),
  );
  const signs = (Object.keys(MOVE_SIGNS) as (keyof typeof MOVE_SIGNS)[]).map(
    (id) => [id, labels.iconButton(element("b", {}, MOVE_SIGNS[id]), id, () => toggle(id))] as const,
  );
  const options = POSITIONS.map((id) => labels.bind(element("option", { value: id }), id));
  const position = element("select", {}, labels.bind(element("option", { value: "" }), "position"), ...options);
  labels.bind(position, "position", "aria-label");
  position.onchange = () => toggle((position.value as AnnotationId) || POSITIONS.find(has));
  const [keyMoment, keyMomentLabel] = checkbox("HO", () => toggle("HO"));
  const [isFigure, figureLabel] = checkbox("figureBreak", (isOn) => editor.game.setProperty("FG", isOn ? [""] : []));

  const move = element("strong");
  const more = element(
    "details",
    {},
    labels.bind(element("summary"), "nodeMore"),
    element("div", { class: "options" }, name, position, keyMomentLabel, figureLabel, figureName),
  );
  const heading = element("div", { class: "row heading" }, move, ...signs.map(([, sign]) => sign));
  const panel = labels.bind(
    element("div", { part: "comment", class: "node", role: "group" }, heading, comment, more),
    "thisMove",
    "aria-label",
  );

  editor.addHooks({
    update(state) {
      const isRight = isMarkedRight(state.game);
      const verdict = isRight !== undefined && editor.t(isRight ? "markRight" : "markWrong");
      setText(move, [moveInWords(state, editor), verdict, state.node.name].filter(Boolean).join(" · "));
      for (const [id, sign] of signs) {
        setAttribute(sign, "aria-pressed", has(id));
        setEnabled(sign, state.node.move);
      }
      position.value = POSITIONS.find(has) ?? "";
      keyMoment.checked = has("HO");
      isFigure.checked = editor.game.property("FG").length > 0;
      setShown(figureName, isFigure.checked);
    },
  });
  return panel;
}
