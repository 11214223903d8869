// Going from one mistake to the next.
import { element, setEnabled, setShown } from "../../ui/dom.js";
import { iconButton } from "./buttons.js";
import type { Context, LinePosition, ReaderChoices } from "./context.js";
import { hasLosses } from "./summary.js";

export function mistakesPanel({ viewer, words, choices, signal }: Context) {
  let position: LinePosition | undefined;
  /** The depths of the chosen side's mistakes. */
  let depths: number[] = [];

  function go(direction: 1 | -1): void {
    const here = position?.depth ?? 0;
    const depth = direction > 0 ? depths.find((depth) => depth > here) : depths.findLast((depth) => depth < here);
    if (depth === undefined) viewer.tell(words.t("reviewNoMistake"));
    else viewer.reading.goToDepth(depth);
  }

  const previous = iconButton("previous", words.t("reviewPreviousMistake"), () => go(-1));
  const next = iconButton("next", words.t("reviewNextMistake"), () => go(1));
  previous.title += " (Shift+M)";
  next.title += " (M)";
  previous.ariaKeyShortcuts = "Shift+M";
  next.ariaKeyShortcuts = "M";

  const names = { both: "reviewBoth", B: "reviewBlacks", W: "reviewWhites" } as const;
  const options = Object.entries(names).map(([value, key]) => element("option", { value }, words.t(key)));
  const whose = element("select", { "aria-label": words.t("reviewWhose") }, ...options);
  whose.value = choices.mistakesOf;
  const panel = element("div", { class: "row mistakes" }, previous, whose, next);

  function findMistakes(): void {
    const { mistakesOf } = choices;
    const steps = position?.line.steps ?? [];
    const wanted = steps.filter(({ loss, move }) => loss?.isMistake && [move?.color, "both"].includes(mistakesOf));
    depths = wanted.map(({ depth }) => depth);
    setShown(panel, position && [position.mainLine, position.line].some(hasLosses));
  }

  function enable(): void {
    const here = position?.depth ?? 0;
    setEnabled(previous, (depths[0] ?? Infinity) < here);
    setEnabled(next, (depths.at(-1) ?? 0) > here);
  }

  whose.onchange = () => {
    choices.mistakesOf = whose.value as ReaderChoices["mistakesOf"];
    findMistakes();
    enable();
  };
  // Its arrows and letters are its own.
  whose.onkeydown = (event) => event.stopPropagation();

  const pressed = (event: Event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target, defaultPrevented } = event as KeyboardEvent;
    if (key.toLowerCase() !== "m" || altKey || ctrlKey || metaKey || defaultPrevented || !position) return;
    if ((target as Element).closest("dialog,[popover],textarea,input:not([type=range])")) return;
    event.preventDefault();
    go(shiftKey ? -1 : 1);
  };
  viewer.session.host.shadowRoot?.addEventListener("keydown", pressed, { signal });

  return {
    panel,
    update(now: LinePosition | undefined) {
      const isNewLine = now && now.line !== position?.line;
      position = now;
      if (isNewLine) findMistakes();
      enable();
    },
  };
}
