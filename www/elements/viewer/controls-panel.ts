// The buttons under the board.
import { summary } from "#wasm/constants.js";
import { element, fill, setEnabled, setShown } from "../../ui/dom.js";
import { ICONS, icon } from "../../ui/icons.js";
import { attachMenu } from "../../ui/menu.js";
import type { Controller, State } from "./controller.js";
import { sliderParts } from "./slider.js";

const isAtEnd = ({ depth, line, isStray }: State) => depth === line.length - 1 && !isStray;

function autoplayButton(viewer: Controller): HTMLElement {
  let timer = 0;
  let isStepping = false;
  const toggle = viewer.labels.iconButton(ICONS.autoplay, "autoplay", () => (timer ? stop() : start()));

  function show(): void {
    toggle.ariaPressed = String(timer > 0);
    fill(toggle, [icon(timer ? ICONS.pause : ICONS.autoplay)]);
  }
  function step(): void {
    // Each wait is set afresh, so that a new speed applies at once.
    timer = window.setTimeout(step, 1000 / (viewer.preferences.speed ?? 1));
    isStepping = true;
    viewer.step(1);
    isStepping = false;
    if (isAtEnd(viewer.state as State)) stop();
  }
  function start(): void {
    if (isAtEnd(viewer.state as State)) viewer.game.first();
    step();
    show();
  }
  function stop(): void {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    show();
  }
  toggle.ariaPressed = "false";
  // Any other step means that the reader has taken over.
  viewer.addHooks({ stop, update: (_, before) => before && !isStepping && !viewer.isRevising && stop() });
  return toggle;
}

function menuParts(viewer: Controller): HTMLElement[] {
  const toggle = viewer.labels.iconButton(ICONS.menu, "menu", () => {});
  const { menu, dismiss } = attachMenu(toggle, () =>
    viewer.commands.map(({ label, run, isChecked, value }) => ({
      text: viewer.labels.text(label),
      action: () => run(viewer),
      isChecked: isChecked?.(viewer),
      value: value && (() => value(viewer)),
    })),
  );
  viewer.addHooks({ stop: dismiss });
  return [toggle, menu];
}

export function controlsPanel(viewer: Controller): HTMLElement {
  const { labels } = viewer;
  const step = (name: "first" | "previous" | "next" | "last", count: number) =>
    labels.iconButton(ICONS[name], name, () => viewer.step(count));
  const first = step("first", -Infinity);
  const previous = step("previous", -1);
  const next = step("next", 1);
  const last = step("last", Infinity);
  const jump = (name: "previousLandmark" | "nextLandmark", direction: 1 | -1) =>
    labels.iconButton(ICONS[name], name, () => viewer.goToLandmark(direction));
  const jumpBack = jump("previousLandmark", -1);
  const jumpOn = jump("nextLandmark", 1);
  previous.classList.add("wide");
  next.classList.add("wide");

  const panel = element(
    "div",
    { part: "controls" },
    element("div", { class: "row" }, jumpBack, ...sliderParts(viewer), jumpOn),
    element("div", { class: "row" }, autoplayButton(viewer), first, previous, next, last, ...menuParts(viewer)),
  );
  viewer.addHooks({
    reset: () => setShown(panel, !viewer.mode.isTesting),
    update(state, before) {
      const { line, depth } = state;
      const isNewLine = line !== before?.line;
      if (isNewLine) {
        const hasLandmarks = line.some((bits) => bits & summary.LANDMARK);
        for (const button of [jumpBack, jumpOn]) button.classList.toggle("absent", !hasLandmarks);
      }
      const isAtEitherEnd = (at: number) => at === 0 || at === line.length - 1;
      if (!isNewLine && !isAtEitherEnd(depth) && !isAtEitherEnd(before.depth)) return;
      for (const button of [first, previous, jumpBack]) setEnabled(button, depth);
      for (const button of [next, last, jumpOn]) setEnabled(button, !isAtEnd(state));
    },
  });
  return panel;
}
