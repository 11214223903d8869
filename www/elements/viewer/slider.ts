// The slider, with a tick at each comment and fork, and the move's number beside it.
import { summary } from "#wasm/constants.js";
import { element, setText, svgElement } from "../../ui/dom.js";
import type { Controller } from "./controller.js";
import { moveInWords } from "./speech.js";

/** Ticks closer than this share a place. */
const TICK_SLOTS = 300;
/** With more ticks than this, they are drawn finer. */
const CROWDED = 50;

const SLIDE_PIXELS = 8;

/** Whether a finger has gone sideways, and so is not scrolling the page. */
export function isSlide(start: PointerEvent, now: PointerEvent): boolean {
  return Math.abs(now.clientX - start.clientX) > Math.max(SLIDE_PIXELS, Math.abs(now.clientY - start.clientY));
}

/** The places of the line's comments, and of its forks. */
function tickSlots(line: Uint32Array): Set<number>[] {
  const comments = new Set<number>();
  const forks = new Set<number>();
  line.forEach((bits, depth) => {
    if (!(bits & summary.LANDMARK)) return;
    (bits & summary.FORK ? forks : comments).add(Math.round((depth / (line.length - 1 || 1)) * TICK_SLOTS));
  });
  return [comments, forks];
}

export function sliderParts(viewer: Controller): HTMLElement[] {
  const input = viewer.labels.bind(element("input", { type: "range", min: 0 }), "slider", "aria-label");
  // Two paths, because an element for each tick would slow every frame.
  const paths = [svgElement("path"), svgElement("path", { class: "fork" })];
  const ticks = svgElement(
    "svg",
    { class: "ticks", viewBox: `0 0 ${TICK_SLOTS} 8`, preserveAspectRatio: "none", "aria-hidden": true },
    ...paths,
  );
  const counter = element("span", { class: "counter", "aria-hidden": true });
  // Dragging back out of a variation changes the line. Its length must wait, or the thumb would mean another move.
  let isDragging = false;
  /** A finger that may be scrolling the page. The browser moves the thumb to it all the same. */
  let touch: PointerEvent | undefined;
  let depthAtTouch: number | undefined;

  function showDepth(): void {
    if (!viewer.state) return;
    if (!isDragging) input.max = String(viewer.state.line.length - 1);
    input.valueAsNumber = viewer.state.depth;
  }
  function acceptTouch(): void {
    if (touch && depthAtTouch !== undefined) viewer.reading.goToDepth(depthAtTouch);
    touch = undefined;
  }
  function release(): void {
    isDragging = false;
    touch = undefined;
    showDepth();
  }
  input.oninput = () => {
    if (!touch) return viewer.reading.goToDepth(input.valueAsNumber);
    depthAtTouch = input.valueAsNumber;
    showDepth();
  };
  input.onpointerdown = (event) => {
    isDragging = true;
    touch = event.pointerType === "mouse" ? undefined : event;
    depthAtTouch = undefined;
  };
  input.onpointermove = (event) => touch && isSlide(touch, event) && acceptTouch();
  input.onpointerup = () => {
    acceptTouch();
    release();
  };
  input.onchange = release;
  input.onblur = release;
  // A scroll cancels the pointer, but the browser goes on moving the thumb until the finger lifts.
  for (const type of ["touchend", "touchcancel"]) input.addEventListener(type, release);

  viewer.addHooks({
    update(state, before) {
      if (state.line !== before?.line) {
        const slots = tickSlots(state.line).map((set) => [...set]);
        for (const [index, path] of paths.entries()) {
          path.setAttribute("d", slots[index]?.map((slot) => `M${slot} 0v${4 + 4 * index}`).join("") ?? "");
        }
        ticks.classList.toggle("crowded", slots.flat().length > CROWDED);
        if (!isDragging) input.max = String(state.line.length - 1);
      }
      input.valueAsNumber = state.depth;
      input.setAttribute("aria-valuetext", moveInWords(state, viewer));
      setText(counter, String(state.node.displayNumber));
    },
  });
  return [element("div", { class: "slider" }, ticks, input), counter];
}
