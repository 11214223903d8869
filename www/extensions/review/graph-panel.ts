// The `graph` panel: the numbers, the chart, and the ways to a mistake and to a better move.

import type { Line, Step } from "#wasm/sgf_review.js";
import { isSlide } from "../../elements/viewer/slider.js";
import { join } from "../../elements/words.js";
import { element, fill, setAttribute, setShown } from "../../ui/dom.js";
import { labelledButton } from "./buttons.js";
import { candidatesPanel } from "./candidates.js";
import { chartParts } from "./chart.js";
import type { Context, LinePosition } from "./context.js";
import { mistakesPanel } from "./mistakes.js";
import { practiceButton } from "./practice.js";
import { Previewer } from "./previewer.js";
import { valueRow, verdictRow } from "./readout.js";
import { hasLosses, summary } from "./summary.js";
import { territoryPanel } from "./territory.js";

/** A press or a drag goes to the node under it. */
function followPointer(chart: HTMLElement, { viewer }: Context, length: () => number): void {
  // Dragging back out of a variation changes the line. Its length must wait, or the pointer would mean another move.
  let last = 0;
  const go = ({ clientX }: MouseEvent) => {
    const { left, width } = chart.getBoundingClientRect();
    viewer.reading.goToDepth(Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * last));
  };
  let press: { start: PointerEvent; isDrag: boolean } | undefined;
  chart.onpointerdown = (event) => {
    if (event.button) return;
    last = length() - 1;
    // A finger may be about to scroll the page.
    press = { start: event, isDrag: event.pointerType === "mouse" };
    chart.setPointerCapture(event.pointerId);
    if (press.isDrag) go(event);
  };
  chart.onpointermove = (event) => {
    if (!press) return;
    press.isDrag ||= isSlide(press.start, event);
    if (press.isDrag) go(event);
  };
  chart.onpointerup = chart.onpointercancel = (event) => {
    if (press && event.type === "pointerup") go(event);
    press = undefined;
  };
}

export function graphPanel(context: Context) {
  const { viewer, words } = context;
  const title = words.t("reviewGraph");
  const previewer = new Previewer(context);
  const marker = element("div", { class: "marker" });
  const chart = element("div", {
    class: "chart",
    role: "slider",
    tabindex: 0,
    "aria-label": title,
    "aria-valuemin": 0,
  });
  const values = valueRow(context);
  const verdict = verdictRow(context, previewer, () => chart.focus({ preventScroll: true }));
  const mistakes = mistakesPanel(context);
  const candidates = candidatesPanel(context, previewer);
  const territory = territoryPanel(context);
  const practice = practiceButton(context);
  let line: Line | undefined;
  let mainLine: Line | undefined;

  const summaryButton = labelledButton("summary", words.t("reviewSummary"), () => {
    const goTo = ({ path }: Step) => {
      viewer.dialog?.close();
      viewer.game.goTo(path);
      viewer.board.box.scrollIntoView({ block: "nearest" });
    };
    if (mainLine) viewer.openDialog(panel, summaryButton.title, summary(mainLine, viewer.game.info, words, goTo));
  });
  const tools = element("div", { class: "row tools" }, mistakes.panel, candidates.toggle, summaryButton);
  const more = element("div", { class: "row tools more" }, practice.button, territory.toggle);
  const rough = element("p", { class: "source rough" }, words.t("reviewRough"));
  const parts = [values.row, chart, verdict.row, tools, more, candidates.list, territory.estimate, rough];
  const panel = element("div", { part: "graph", role: "group", "aria-label": title, hidden: "" }, ...parts);
  values.row.title = words.t("reviewKey");
  followPointer(chart, context, () => line?.length ?? 1);

  return {
    panel,
    previewer,
    territory,
    /** Without a position, its keys and its discs are out of use. Gives what a screen reader should hear. */
    update(position: LinePosition | undefined): string {
      previewer.clear();
      mistakes.update(position);
      candidates.update(position);
      territory.update(position);
      practice.update(position);
      if (!position) return "";
      if (position.line !== line) {
        ({ line, mainLine } = position);
        fill(chart, [...chartParts(line.plot, words), marker]);
        chart.ariaValueMax = String(line.length - 1);
        setShown(
          rough,
          mainLine.sources.some(([, fewestVisits]) => fewestVisits === 1),
        );
        setShown(summaryButton, hasLosses(mainLine));
        setShown(verdict.row, hasLosses(mainLine) || hasLosses(line));
      }
      const step = position.byDepth.get(position.depth);
      values.update(position, step);
      verdict.update(position, step);
      marker.style.translate = `${(position.depth / (line.length - 1 || 1)) * 100}%`;
      const better = step?.better && words.better(step.better.move);
      const facts = join([step?.loss && words.loss(step.loss), better, words.value(step)], ". ");
      setAttribute(chart, "aria-valuenow", position.depth);
      setAttribute(chart, "aria-valuetext", `${words.t("reviewMove", viewer.state?.node.moveNumber ?? 0)}. ${facts}`);
      return step ? facts : "";
    },
  };
}
