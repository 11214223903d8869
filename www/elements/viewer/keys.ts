import type { Controller } from "./controller.js";

const ACTIONS: Record<string, (viewer: Controller, isShifted: boolean) => unknown> = {
  ArrowLeft: (viewer, isShifted) => (isShifted ? viewer.goToLandmark(-1) : viewer.step(-1)),
  ArrowRight: (viewer, isShifted) => (isShifted ? viewer.goToLandmark(1) : viewer.step(1)),
  ArrowUp: ({ reading }) => reading.switchVariation(-1),
  ArrowDown: ({ reading }) => reading.switchVariation(1),
  Home: (viewer) => viewer.step(-Infinity),
  End: (viewer) => viewer.step(Infinity),
  PageUp: ({ reading }) => reading.skipMoves(-10),
  PageDown: (viewer) => {
    viewer.leaveStrayMove();
    viewer.reading.skipMoves(10);
  },
  Escape: (viewer) => viewer.backToGame(),
};

export function isTextField(target: EventTarget | undefined | null): boolean {
  return Boolean((target as Element | null)?.matches?.("textarea,input:not([type=range],[type=checkbox])"));
}

/** The keys that work wherever in the viewer the focus is. */
export function handleKeyDown(viewer: Controller, event: KeyboardEvent): void {
  const { state } = viewer;
  const target = event.target as HTMLElement;
  if (!state || viewer.mode.isTesting || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog,[popover]")) return;
  const action = ACTIONS[event.key] ?? viewer.commands.find(({ key }) => key === event.key)?.run;
  if (!action || isTextField(target) || target.matches("select")) return;
  if (event.key === "Escape" && !state.isOffMainLine) return;
  // A long comment needs these to scroll, and a slider moves with them.
  const usesVerticalKeys = target.matches("[part=comment]") && target.scrollHeight > target.clientHeight;
  if (usesVerticalKeys ? /Up|Down/.test(event.key) : target.matches("input") && /Arrow(Up|Down)/.test(event.key))
    return;
  event.preventDefault();
  action(viewer, event.shiftKey);
}
