// A mode that the reader begins, such as practice. It lasts until it is ended, or the game or the `mode` changes.
import type { Controller, Mode } from "./controller.js";

function change<Key extends string>(viewer: Controller<Key>, activity?: Mode): void {
  viewer.mode.stop?.();
  viewer.beginMode(activity);
  viewer.reset();
  viewer.board.box.scrollIntoView({ block: "nearest" });
  // The button that was pressed has gone.
  viewer.board.box.focus({ preventScroll: true });
  viewer.say([...viewer.task.querySelectorAll("p")].map(({ textContent }) => textContent).join(". "));
}

export const beginActivity = <Key extends string>(viewer: Controller<Key>, mode: Mode) => change(viewer, mode);

export const endActivity = <Key extends string>(viewer: Controller<Key>) => change(viewer);
