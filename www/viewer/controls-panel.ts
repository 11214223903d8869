// The slider and the buttons under the board.
import { Motion } from "#wasm/sgf_viewer.js";
import { go } from "../core/game.js";
import { element, fill, setAttribute, setEnabled, setShown, setText } from "../page/dom.js";
import { ICONS, icon } from "../page/icons.js";
import { COMMENTED, type Controller, FORK, type State } from "./controller.js";
import { menuPanel } from "./menu-panel.js";
import { goToLandmark } from "./moves.js";
import { moveInWords } from "./speech.js";

const AUTOPLAY_MILLISECONDS = 1000;
/** Ticks closer than this share a place. */
const TICK_PLACES = 300;
/** With more ticks than this, they are drawn finer. */
const CROWDED = 50;

function ticksOf(line: Uint32Array): HTMLElement[] {
  const places: number[] = [];
  line.forEach((summary, depth) => {
    const place = Math.round((depth / (line.length - 1 || 1)) * TICK_PLACES);
    if (summary & (COMMENTED | FORK)) places[place] = (places[place] ?? 0) | summary;
  });
  return places.flatMap((summary, place) => {
    const tick = element("i", { class: summary & FORK ? "fork" : "" });
    tick.style.left = `${(place / TICK_PLACES) * 100}%`;
    return tick;
  });
}

function autoplayButton(viewer: Controller): HTMLElement {
  let timer = 0;
  let isStepping = false;
  const toggle = viewer.labels.iconButton("autoplay", "autoplay", () => (timer ? stop() : start()));

  function show(): void {
    toggle.ariaPressed = String(timer > 0);
    fill(toggle, [icon(timer ? ICONS.pause : ICONS.autoplay)]);
  }
  function step(): void {
    isStepping = true;
    viewer.game.next();
    isStepping = false;
    if (!viewer.state?.node.children.length) stop();
  }
  function start(): void {
    if (!viewer.state?.node.children.length) viewer.game.first();
    timer = window.setInterval(step, AUTOPLAY_MILLISECONDS);
    show();
    step();
  }
  function stop(): void {
    clearInterval(timer);
    timer = 0;
    show();
  }
  show();
  // Any other step means that the reader has taken over.
  viewer.panels.push({ stop, update: (_, before) => timer && before && !isStepping && stop() });
  return toggle;
}

export function controlsPanel(viewer: Controller): HTMLElement {
  const { labels } = viewer;
  const step = (name: "first" | "previous" | "next" | "last") =>
    labels.iconButton(name, name, () => viewer.game[name === "previous" ? "prev" : name]());
  const [first, previous, next, last] = [step("first"), step("previous"), step("next"), step("last")];
  const jump = (name: "previousLandmark" | "nextLandmark", direction: 1 | -1) =>
    labels.iconButton(name, name, () => goToLandmark(viewer.state as State, direction));
  const [jumpBack, jumpOn] = [jump("previousLandmark", -1), jump("nextLandmark", 1)];
  const slider = labels.named(element("input", { type: "range", min: 0 }), "slider");
  const ticks = element("div", { class: "ticks" });
  const counter = element("span", { class: "counter", "aria-hidden": true });
  slider.oninput = () => go(viewer.game, Motion.ToDepth, slider.valueAsNumber);
  previous.classList.add("wide");
  next.classList.add("wide");

  const panel = element(
    "div",
    { part: "controls" },
    element("div", { class: "row" }, jumpBack, element("div", { class: "slider" }, ticks, slider), counter, jumpOn),
    element("div", { class: "row" }, autoplayButton(viewer), first, previous, next, last, ...menuPanel(viewer)),
  );
  viewer.panels.push({
    reset: () => setShown(panel, viewer.shows("controls") && !viewer.mode.isTesting),
    update(state, before) {
      const { line, depth, node } = state;
      if (line !== before?.line) {
        const marks = ticksOf(line);
        fill(ticks, marks);
        ticks.classList.toggle("crowded", marks.length > CROWDED);
        slider.max = String(line.length - 1);
        for (const button of [jumpBack, jumpOn]) button.classList.toggle("absent", !marks.length);
      }
      slider.valueAsNumber = depth;
      setAttribute(slider, "aria-valuetext", moveInWords(state, viewer.t));
      setText(counter, String(node.displayNumber));
      for (const button of [first, previous, jumpBack]) setEnabled(button, depth);
      for (const button of [next, last, jumpOn]) setEnabled(button, node.children.length);
    },
  });
  return panel;
}
