import type { Controller } from "./controller.js";

/**
 * Keeps a panel as tall as it has been for this file at this width. A page that is scrolled to its end moves when it
 * gets shorter, and would take the buttons from under the reader's thumb.
 */
export function neverShrink(viewer: Controller, panel: HTMLElement): void {
  let width = 0;
  let settings: unknown[] = [];
  const keep = (height: number) => panel.style.setProperty("--tallest-yet", `${height}px`);
  const observer = new ResizeObserver(([entry]) => {
    const size = (entry as ResizeObserverEntry).contentRect;
    // After this frame, because an observer may not resize what it observes.
    if (width && size.width !== width) requestAnimationFrame(() => keep(0));
    else keep(size.height);
    width = size.width;
  });
  viewer.addHooks({
    reset() {
      const { session } = viewer;
      const current = [session.file, session.setting("panels"), session.setting("mode")];
      if (current.some((setting, index) => setting !== settings[index])) keep(0);
      settings = current;
      if (panel.isConnected) observer.observe(panel);
    },
    stop: () => observer.disconnect(),
  });
}
