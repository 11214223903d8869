// Keeps an engine's text, and the chat that the reader does not want, out of the comment.

import type { Folded, Speaker } from "#wasm/sgf_review.js";
import { button } from "../../elements/controls.js";
import { element, setShown, setText } from "../../ui/dom.js";
import type { Context } from "./context.js";

const CHAT_CHOICES = { all: "reviewChatAll", some: "reviewChatSome", none: "reviewChatNone" } as const;
/** Those who said most are listed. */
const MAX_NAMES = 200;

function chatChoices({ words, choices }: Context, speakers: Speaker[], changed: () => void): HTMLElement {
  const labelled = (input: HTMLInputElement, ...text: (Node | string)[]) => element("label", {}, input, ...text);
  const ways = (["all", "none", "some"] as const).map((way) => {
    const input = element("input", { type: "radio", name: "chat", value: way });
    input.checked = choices.chat === way;
    input.onchange = () => {
      choices.chat = way;
      changed();
    };
    return labelled(input, words.t(CHAT_CHOICES[way]));
  });
  const byShare = speakers.toSorted((a, b) => Number(b.isPlayer) - Number(a.isPlayer) || b.lines - a.lines);
  const names = byShare.slice(0, MAX_NAMES).map(({ name, lines, isPlayer }) => {
    const input = element("input", { type: "checkbox" });
    input.checked = isPlayer || choices.chosenNames.has(name);
    input.disabled = isPlayer;
    input.onchange = () => {
      if (input.checked) choices.chosenNames.add(name);
      else choices.chosenNames.delete(name);
      (ways[2]?.control as HTMLInputElement).checked = true;
      choices.chat = "some";
      changed();
    };
    return labelled(input, element("bdi", {}, name), " ", element("small", {}, String(lines)));
  });
  const group = element("div", { role: "radiogroup", "aria-label": words.t("reviewChat") }, ...ways);
  return element("div", { class: "chat" }, group, element("div", { class: "names" }, ...names));
}

export function commentsPanel(context: Context, dialogParent: Element) {
  const { viewer, record, words, choices } = context;
  let speakers = record.speakers();
  /** The comment is asked for more than once in a step. */
  let last: (Folded & { comment: string }) | undefined;

  const machineText = element("p", { class: "machine", dir: "auto" });
  const engine = button(
    () => {
      choices.showsEngineText = !choices.showsEngineText;
      showEngineText();
    },
    "",
    words.t("reviewEngineText"),
  );
  const chat = button(
    () => {
      const changed = () => {
        last = undefined;
        viewer.restyle();
      };
      viewer.openDialog(dialogParent, words.t("reviewChat"), chatChoices(context, speakers, changed));
    },
    "",
    words.t("reviewChat"),
  );
  chat.ariaHasPopup = "dialog";
  const panel = element("div", { class: "folded" }, chat, engine, machineText);

  function showEngineText(): void {
    const isOpen = choices.showsEngineText && !engine.hidden;
    if (engine.ariaExpanded !== String(isOpen)) engine.ariaExpanded = String(isOpen);
    setShown(machineText, isOpen);
    if (isOpen) setText(machineText, last?.machine ?? "");
  }

  function audience(): string[] | undefined {
    if (choices.chat === "all") return undefined;
    const chosen = speakers.filter(({ name, isPlayer }) => isPlayer || choices.chosenNames.has(name));
    return choices.chat === "some" ? chosen.map(({ name }) => name) : [];
  }

  function fold(comment: string): Folded {
    if (last?.comment !== comment)
      last = { comment, ...(comment ? record.fold(comment, audience()) : { kept: "", machine: "", isJudged: false }) };
    return last;
  }

  return {
    panel,
    fold,
    landmarks: () => record.landmarks(viewer.game.path, audience()),
    recordChanged() {
      speakers = record.speakers();
      last = undefined;
    },
    update(isOpen: boolean) {
      const hasText = isOpen && fold(viewer.state?.node.comment.trim() ?? "").machine;
      // The keys must keep working when the button that had the focus goes.
      if (!hasText && !engine.hidden && engine.matches(":focus"))
        panel.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
      setShown(engine, hasText);
      setShown(chat, speakers.length);
      setShown(panel, hasText || speakers.length);
      showEngineText();
    },
  };
}
